/** Smoke, fire and tracers: things that are tested against the frame's nearness but hide nothing. */
import { hazeAt, hazeColour } from "./air";
import {
  atNearPlane,
  depthOf,
  firstPixel,
  frameColours,
  frameFocal,
  frameHeight,
  frameNearnesses,
  frameWidth,
  NEAR_METRES,
  OPAQUE,
  toScreen,
  toView,
} from "./frame";
import { GRAIN_SIZE_BITS, grain } from "./ground";
import { add, all, counting, linear, mix, mul, saturate, sub } from "./lanes";
import { cloudShare } from "./sky";
import { sampleTexture } from "./texture";

/** Anything smaller is drawn this large and fainter, so that it does not twinkle between pixels. */
const LEAST_RADIUS_PIXELS: f32 = 0.9;
/** A puff shows this many texels of grain from its centre to its rim. */
const BILLOW_TEXELS: f32 = 3;

/** Lays `colour` over four pixels: light adds to them, and anything else covers them. */
function paint(pixel: usize, colour: v128, share: v128, isLight: bool): void {
  const old = v128.load(frameColours + pixel);
  const fresh = isLight ? i8x16.add_sat_u(old, mix(i32x4.splat(0), colour, share)) : mix(old, colour, share);
  v128.store(frameColours + pixel, v128.or(fresh, i32x4.splat(OPAQUE)));
}

function throughHaze(colour: u32, haze: f32, isLight: bool): v128 {
  return mix(i32x4.splat(colour), isLight ? i32x4.splat(0) : hazeColour, all(haze));
}

/**
 * A billowing ball, `core` coloured where it is thick and on top, and `rim` coloured elsewhere. It thins
 * out where it meets the ground or a model. `seed` picks its billows; light has none, and adds to the picture.
 */
export function drawPuff(
  x: f32,
  y: f32,
  z: f32,
  radiusMetres: f32,
  core: u32,
  rim: u32,
  opacity: f32,
  seed: f32,
  isLight: bool,
): void {
  const view = toView(f32x4(x, y, z, 1));
  const depth = depthOf(view);
  if (depth < NEAR_METRES + radiusMetres) return;
  const centreColumn = f32x4.extract_lane(view, 0) / depth;
  const centreRow = f32x4.extract_lane(view, 1) / depth;
  const trueRadius = (radiusMetres * frameFocal) / depth;
  const radius = max(trueRadius, LEAST_RADIUS_PIXELS);
  const left = firstPixel(centreColumn - radius, frameWidth);
  const right = firstPixel(centreColumn + radius, frameWidth);
  if (left === right) return;
  // It fades as it nears the eye, so that flying through smoke neither pops nor blinds.
  const strength = opacity * (trueRadius / radius) * min<f32>(1, (depth - radiusMetres) / (2 * radiusMetres));
  const haze = hazeAt(x, y, z);
  const coreColour = throughHaze(core, haze, isLight);
  const rimColour = throughHaze(rim, haze, isLight);
  const front = depth - radiusMetres;

  for (
    let row = firstPixel(centreRow - radius, frameHeight);
    row < firstPixel(centreRow + radius, frameHeight);
    row++
  ) {
    const down = (<f32>row - centreRow) / radius;
    const halfWidth = radius * sqrt(abs(<f32>1 - down * down));
    const end = firstPixel(centreColumn + halfWidth, frameWidth);
    for (let column = firstPixel(centreColumn - halfWidth, frameWidth); column < end; column += 4) {
      const pixel = <usize>(row * frameWidth + column) * 4;
      const columns = counting(<f32>column);
      const behind = f32x4.div(all(1), v128.load(frameNearnesses + pixel));
      const room = v128.and(
        saturate(linear(behind, 1 / radiusMetres, -front / radiusMetres)),
        f32x4.lt(columns, all(<f32>end)),
      );
      if (!v128.any_true(room)) continue;

      const across = linear(columns, 1 / radius, -centreColumn / radius);
      const thickness = saturate(sub(all(1 - down * down), mul(across, across)));
      let cover = mul(thickness, thickness);
      let tone = cover;
      if (!isLight) {
        const u = linear(across, BILLOW_TEXELS, seed);
        const billow = sampleTexture(grain, GRAIN_SIZE_BITS, u, all(down * BILLOW_TEXELS + seed * 7));
        const body = mul(thickness, linear(billow, 2.6, -0.35));
        cover = saturate(linear(body, 4.5, -0.8));
        tone = saturate(linear(body, 0.9, -0.1 - 0.4 * down));
      }
      paint(pixel, mix(rimColour, coreColour, tone), mul(mul(cover, room), all(strength)), isLight);
    }
  }
}

/** A line that fades from its head to its tail, and is never thinner than a pixel. */
export function drawStreak(
  headX: f32,
  headY: f32,
  headZ: f32,
  tailX: f32,
  tailY: f32,
  tailZ: f32,
  widthMetres: f32,
  colour: u32,
  opacity: f32,
): void {
  let headView = toView(f32x4(headX, headY, headZ, 1));
  let tailView = toView(f32x4(tailX, tailY, tailZ, 1));
  if (depthOf(headView) < NEAR_METRES && depthOf(tailView) < NEAR_METRES) return;
  if (depthOf(headView) < NEAR_METRES) headView = atNearPlane(headView, tailView);
  if (depthOf(tailView) < NEAR_METRES) tailView = atNearPlane(headView, tailView);
  const head = toScreen(headView);
  const way = sub(toScreen(tailView), head);
  const isSteep = abs(f32x4.extract_lane(way, 1)) > abs(f32x4.extract_lane(way, 0));
  const pixels = ceil(abs(isSteep ? f32x4.extract_lane(way, 1) : f32x4.extract_lane(way, 0))) + 1;
  const ink = throughHaze(colour, hazeAt(headX, headY, headZ), false);

  for (let along: f32 = 0; along < pixels && along < <f32>(frameWidth + frameHeight); along++) {
    const point = add(head, mul(way, all(along / pixels)));
    const nearness = f32x4.extract_lane(point, 2);
    const width = max(1, min(<i32>(widthMetres * frameFocal * nearness), frameHeight >> 6));
    const share = f32x4(opacity * (1 - along / pixels), 0, 0, 0);
    for (let offset = -(width >> 1); offset < width - (width >> 1); offset++) {
      const column = <i32>nearest(f32x4.extract_lane(point, 0)) + (isSteep ? offset : 0);
      const row = <i32>nearest(f32x4.extract_lane(point, 1)) + (isSteep ? 0 : offset);
      if (<u32>column >= <u32>frameWidth || <u32>row >= <u32>frameHeight) continue;
      const pixel = <usize>(row * frameWidth + column) * 4;
      if (nearness > load<f32>(frameNearnesses + pixel)) paint(pixel, ink, share, false);
    }
  }
}

/** One pixel in the unit direction (x, y, z), where the sky there is bare. */
export function drawStar(x: f32, y: f32, z: f32, brightness: f32): void {
  const view = toView(f32x4(x, y, z, 0));
  if (depthOf(view) <= 0) return;
  const column = <i32>nearest(f32x4.extract_lane(view, 0) / depthOf(view));
  const row = <i32>nearest(f32x4.extract_lane(view, 1) / depthOf(view));
  if (<u32>column >= <u32>frameWidth || <u32>row >= <u32>frameHeight) return;
  const pixel = <usize>(row * frameWidth + column) * 4;
  if (load<f32>(frameNearnesses + pixel) > 0) return;
  const level = sqrt(x * x + z * z);
  const share =
    brightness * (<f32>1 - f32x4.extract_lane(cloudShare(all(x / level), all(z / level), all(y / level)), 0));
  paint(pixel, i32x4.splat(-1), f32x4(share, 0, 0, 0), true);
}
