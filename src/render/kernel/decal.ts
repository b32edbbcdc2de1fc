/**
 * Screen-space decals and point lights. Each pixel's world position is reconstructed from the depth buffer,
 * so they follow slopes and are hidden by ridges with no geometry of their own.
 */
import { hazeAt } from "./air";
import { blendDown, throughHaze } from "./blending";
import {
  depthOf,
  effectRows,
  firstPixel,
  frameColours,
  frameDepthBuffer,
  frameFocal,
  frameHeight,
  frameWidth,
  NEAR_METRES,
  toView,
} from "./frame";
import { GRAIN_SIZE_BITS, grain } from "./grain";
import { add, linear, masked, mul, saturate, sequence, splat, sub } from "./simd";
import { sampleTexture } from "./texture";

/** A ring is clear within this share of its radius. */
const HOLE: f32 = 0.4;
/** The grain is read round a circle of this radius, and only this far along each ray, which draws it out in streaks. */
const ROUND_TEXELS: f32 = 16;
const RAY_TEXELS: f32 = 10;
/** Light brings a pixel that has this much green to its full colour, and a darker one part of the way. */
const FULLY_LIT: f32 = 64;

/** A ragged ring of dust or spray. Its streaks run outward as `flow` grows, by a radius for each 1. */
export function drawRing(
  x: f32,
  y: f32,
  z: f32,
  radiusMetres: f32,
  colour: u32,
  opacity: f32,
  flow: f32,
): void {
  drawDecal(x, y, z, radiusMetres, colour, opacity, flow, false);
}

/** The light of a fire on the ground and the models around it. */
export function drawLight(x: f32, y: f32, z: f32, radiusMetres: f32, colour: u32, strength: f32): void {
  drawDecal(x, y, z, radiusMetres, colour, strength, 0, true);
}

function drawDecal(
  x: f32,
  y: f32,
  z: f32,
  radiusMetres: f32,
  colour: u32,
  opacity: f32,
  flow: f32,
  isLight: bool,
): void {
  const view = toView(f32x4(x, y, z, 1));
  const depth = depthOf(view);
  const back = depth + radiusMetres;
  if (back < NEAR_METRES) return;
  const front = max(NEAR_METRES, depth - radiusMetres);
  const middleColumn = <f32>(frameWidth - 1) / 2;
  const middleRow = <f32>(frameHeight - 1) / 2;
  // Its middle and its radius, in pixels at one metre away.
  const centreX = f32x4.extract_lane(view, 0) - middleColumn * depth;
  const centreY = f32x4.extract_lane(view, 1) - middleRow * depth;
  const reach = radiusMetres * frameFocal;
  const left = firstPixel(middleColumn - farthest(reach - centreX, front, back), frameWidth);
  const right = firstPixel(middleColumn + farthest(reach + centreX, front, back), frameWidth);
  const top = firstPixel(middleRow - farthest(reach - centreY, front, back), frameHeight);
  const bottom = firstPixel(middleRow + farthest(reach + centreY, front, back), frameHeight);
  const hazed = throughHaze(colour, hazeAt(x, y, z), isLight);

  const atBack = splat(1 / back);
  const atFront = splat(1 / front);
  const perReach: f32 = 1 / reach;
  const perRadius: f32 = 1 / radiusMetres;
  for (let row = top; row < bottom; row += effectRows) {
    const lastRow = <usize>((min(effectRows, bottom - row) - 1) * frameWidth) * 4;
    for (let column = left; column < right; column += 4) {
      const pixel = <usize>(row * frameWidth + column) * 4;
      const inverseDepth = v128.load(frameDepthBuffer + pixel);
      if (!v128.any_true(v128.and(f32x4.gt(inverseDepth, atBack), f32x4.lt(inverseDepth, atFront)))) continue;

      // From its middle to each pixel, in radii.
      const metres = f32x4.div(splat(1), inverseDepth);
      const columns = sequence(<f32>column);
      const across = linear(mul(sub(columns, splat(middleColumn)), metres), perReach, -centreX * perReach);
      const down = linear(metres, (<f32>row - middleRow) * perReach, -centreY * perReach);
      const away = linear(metres, perRadius, -depth * perRadius);
      const squared = add(add(mul(across, across), mul(down, down)), mul(away, away));
      const isInside = v128.and(f32x4.lt(squared, splat(1)), f32x4.lt(columns, splat(<f32>right)));
      if (!v128.any_true(isInside)) continue;

      const cover = isLight ? lightCover(pixel, squared) : ringCover(across, away, squared, flow);
      blendDown(
        pixel,
        pixel + lastRow,
        hazed,
        v128.and(saturate(mul(cover, splat(opacity))), isInside),
        isLight,
      );
    }
  }
}

/** How far from the frame's middle an edge can show, between two depths. */
function farthest(edge: f32, front: f32, back: f32): f32 {
  return edge / (edge > 0 ? front : back);
}

function wrapped(value: f32, period: f32): f32 {
  return value - floor(value / period) * period;
}

function lightCover(pixel: usize, squared: v128): v128 {
  const green = f32x4.convert_i32x4_s(masked(i32x4.shr_u(v128.load(frameColours + pixel), 8), 255));
  const fade = sub(splat(1), f32x4.sqrt(squared));
  return mul(mul(fade, fade), saturate(mul(green, splat(1 / FULLY_LIT))));
}

function ringCover(across: v128, away: v128, squared: v128, flow: f32): v128 {
  const out = f32x4.sqrt(squared);
  const toCircle = f32x4.div(splat(ROUND_TEXELS), out);
  // The grain wraps, and a long flight's `flow` would outgrow the texture's coordinates.
  const shift = wrapped(flow * RAY_TEXELS, <f32>(1 << GRAIN_SIZE_BITS));
  const along = linear(out, RAY_TEXELS, -shift);
  const streaks = sampleTexture(
    grain,
    GRAIN_SIZE_BITS,
    add(mul(across, toCircle), along),
    add(mul(away, toCircle), along),
  );
  const band = saturate(linear(out, 1 / (1 - HOLE), -HOLE / (1 - HOLE)));
  // A cubic that peaks at 1, two thirds of the way out.
  const crest = mul(mul(band, band), linear(band, -6.75, 6.75));
  return mul(crest, saturate(linear(streaks, 2.6, -0.7)));
}
