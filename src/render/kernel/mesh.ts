/**
 * Draws a mesh, laid out by ../raster/mesh.ts in rows of four floats: (vertex count, face count, is deep), the
 * vertices, and for each face (normal, corner count), (colour, finish) and its vertex indices, padded to a whole row.
 */
import { hazeAt, hazeColour, skylight, sunlight, sunward } from "./air";
import { atNearPlane, depthOf, NEAR_METRES, OPAQUE, toScreen, toView, transform } from "./frame";
import { includeInOutline, isOutlined, STENCIL_BIT } from "./outline";
import { corners, FillMode, fillPolygon, isFrontFacing, mayCoverPixel } from "./polygon";
import { add, mul, pack, splat, unpack } from "./simd";

enum Finish {
  Matte,
  Glow,
  Blur,
}

const MAX_VERTICES = 4096;
/** A face that looks straight down still gets this share of the sky's light, from the ground. */
const GROUND_BOUNCE: f32 = 0.55;

/** Lambert's law with a shoulder, as on the ground, so that faces square to the sun keep their colour. */
const SHOULDER: f32 = 0.48;

/** An outlined model takes this share of the haze, and its faces get at least this much light, even at night. */
const OUTLINED_HAZE_SHARE: f32 = 0.45;
const OUTLINED_LEAST_LIGHT: f32 = 0.6;

const viewPoints = heap.alloc(MAX_VERTICES * 16);
const screenPoints = heap.alloc(MAX_VERTICES * 16);
const modelToView = memory.data(64, 16);
let isClipped = false;
/** The share of a face's colour that reaches the camera, and what haze and flash add to it. */
let clearShare: f32 = 1;
let airlight: v128 = f32x4(0, 0, 0, 0);

/** `model` places the mesh in the world; it may scale, but evenly. `flash` whitens it, and `gain` dims it. */
export function drawMesh(mesh: usize, model: usize, sunShare: f32, gain: f32, flash: f32): void {
  const isDeep = load<f32>(mesh, 8) !== 0;
  mixAir(v128.load(model, 48), flash);
  const sun = inModelFrame(model, sunward);
  const up = inModelFrame(model, f32x4(0, 1, 0, 0));

  const alpha = i32x4.splat(isOutlined ? OPAQUE ^ STENCIL_BIT : OPAQUE);
  const ambient = isOutlined ? f32x4.pmax(skylight, splat(OUTLINED_LEAST_LIGHT)) : skylight;

  let face = project(mesh, model);
  for (let left = <i32>load<f32>(mesh, 4); left > 0; left--, face = nextFace(face)) {
    const count = gatherCorners(face);
    if (count < 3 || !mayCoverPixel(count) || !isFrontFacing(count)) continue;
    if (isOutlined)
      for (let corner = 0; corner < count; corner++)
        includeInOutline(v128.load(corners + <usize>corner * 16));
    if (isDeep) mixAir(transform(model, centreOf(mesh, face)), flash);
    const finish = <i32>load<f32>(face, 28);
    let light = splat(1);
    if (finish !== Finish.Glow) {
      const normal = v128.load(face);
      const openness: f32 = (1 + GROUND_BOUNCE + (1 - GROUND_BOUNCE) * dot(normal, up)) / 2;
      const cosine = (dot(normal, sun) + abs(dot(normal, sun))) / 2;
      const facing = sunShare * cosine * (<f32>1 - SHOULDER * cosine);
      light = add(mul(ambient, splat(openness)), mul(sunlight, splat(facing)));
    }
    const colour = pack(add(mul(mul(v128.load(face, 16), light), splat(gain * clearShare)), airlight));
    fillPolygon(
      count,
      finish === Finish.Blur ? FillMode.Translucent : FillMode.Solid,
      v128.bitselect(alpha, colour, i32x4.splat(OPAQUE)),
    );
  }
}

/** A planar shadow: the matrix `flattened` projects the mesh onto the ground along the sun's rays. */
export function drawShadow(mesh: usize, flattened: usize, gain: f32): void {
  const haze = hazeAt(load<f32>(flattened, 48), load<f32>(flattened, 52), load<f32>(flattened, 56));
  const hazedGain = splat(gain + (<f32>1 - gain) * sqrt(haze));
  let face = project(mesh, flattened);
  for (let left = <i32>load<f32>(mesh, 4); left > 0; left--, face = nextFace(face)) {
    if (<i32>load<f32>(face, 28) === Finish.Blur) continue;
    const count = gatherCorners(face);
    if (count >= 3 && mayCoverPixel(count) && isFrontFacing(count))
      fillPolygon(count, FillMode.Shadow, hazedGain);
  }
}

/** Sets `clearShare` and `airlight` for what is at `place`. */
function mixAir(place: v128, flash: f32): void {
  const haze =
    (isOutlined ? OUTLINED_HAZE_SHARE : <f32>1) *
    hazeAt(f32x4.extract_lane(place, 0), f32x4.extract_lane(place, 1), f32x4.extract_lane(place, 2));
  clearShare = (1 - haze) * (1 - flash);
  airlight = add(
    mul(unpack(i32x4.extract_lane(hazeColour, 0)), splat(haze * (1 - flash))),
    splat(255 * flash),
  );
}

function centreOf(mesh: usize, face: usize): v128 {
  const count = cornerCount(face);
  let sum = splat(0);
  for (let corner = 0; corner < count; corner++)
    sum = add(sum, v128.load(mesh + vertexOffset(face, corner), 16));
  return f32x4.div(sum, splat(<f32>count));
}

function dot(a: v128, b: v128): f32 {
  const terms = mul(a, b);
  return f32x4.extract_lane(terms, 0) + f32x4.extract_lane(terms, 1) + f32x4.extract_lane(terms, 2);
}

function inModelFrame(model: usize, direction: v128): v128 {
  const xAxis = v128.load(model);
  const turned = f32x4(
    dot(xAxis, direction),
    dot(v128.load(model, 16), direction),
    dot(v128.load(model, 32), direction),
    0,
  );
  return f32x4.div(turned, splat(sqrt(dot(xAxis, xAxis))));
}

/** Projects every vertex, and returns the address of the first face. */
function project(mesh: usize, model: usize): usize {
  for (let column: usize = 0; column < 64; column += 16) {
    v128.store(modelToView + column, toView(v128.load(model + column)));
  }
  const bytes = <usize>(<i32>load<f32>(mesh)) * 16;
  let least = splat(Infinity);
  for (let offset: usize = 0; offset < bytes; offset += 16) {
    const point = transform(modelToView, v128.load(mesh + offset, 16));
    least = f32x4.pmin(least, point);
    v128.store(viewPoints + offset, point);
    v128.store(screenPoints + offset, toScreen(point));
  }
  isClipped = depthOf(least) < NEAR_METRES;
  return mesh + 16 + bytes;
}

function cornerCount(face: usize): i32 {
  return <i32>load<f32>(face, 12);
}

function nextFace(face: usize): usize {
  return face + 32 + <usize>((cornerCount(face) + 3) >> 2) * 16;
}

function vertexOffset(face: usize, corner: i32): usize {
  return <usize>load<u32>(face + <usize>corner * 4, 32) * 16;
}

/** Puts a face's screen points in `corners`, clipped to the near plane, and returns how many there are. */
function gatherCorners(face: usize): i32 {
  const count = cornerCount(face);
  if (!isClipped) {
    for (let corner = 0; corner < count; corner++) {
      v128.store(corners + <usize>corner * 16, v128.load(screenPoints + vertexOffset(face, corner)));
    }
    return count;
  }
  let kept: usize = 0;
  let from = v128.load(viewPoints + vertexOffset(face, count - 1));
  for (let corner = 0; corner < count; corner++) {
    const to = v128.load(viewPoints + vertexOffset(face, corner));
    const isInFront = depthOf(to) >= NEAR_METRES;
    if (isInFront !== depthOf(from) >= NEAR_METRES)
      v128.store(corners + 16 * kept++, toScreen(atNearPlane(from, to)));
    if (isInFront) v128.store(corners + 16 * kept++, toScreen(to));
    from = to;
  }
  return <i32>kept;
}
