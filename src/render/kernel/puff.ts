/** Soft particles: billboards for smoke, fire and glows. */
import { hazeAt } from "./air";
import { blendDown, blendOver, throughHaze } from "./blending";
import {
  depthOf,
  effectRows,
  firstPixels,
  frameDepthBuffer,
  frameFocal,
  frameHeight,
  frameWidth,
  NEAR_METRES,
  toView,
} from "./frame";
import { GRAIN_SIZE_BITS, grain } from "./grain";
import { add, linear, mix, mul, saturate, sequence, splat, sub } from "./simd";
import { sampleTexture } from "./texture";

enum Look {
  Matter = 0,
  Fire = 1,
  Glow = 2,
}

/** Anything smaller is drawn this large and fainter, so that it does not twinkle between pixels. */
const LEAST_RADIUS_PIXELS: f32 = 0.9;
/** A puff shows this many texels of grain from its centre to its rim. */
const BILLOW_TEXELS: f32 = 2.9;
const FIRE_BILLOW_TEXELS: f32 = 5;
/** Its billows roll upward by this many texels in its life. */
const ROLL_TEXELS: f32 = 2.5;
/** Fire steps from its rim to its core in this many hard bands, as if painted from a palette. */
const FIRE_BANDS: f32 = 4;
/** Less cover than this would change no pixel. */
const FAINTEST: f32 = 1 / 512;
const RED: i32 = 0xff;
/** In a fine picture a large puff is so soft that its rows can share their shape: one more for each of this many pixels of radius. */
const PIXELS_PER_SHARED_ROW: f32 = 28;
const PIXELS_PER_SHED_ROW: f32 = 6;

/**
 * A billowing ball, `core` coloured where it is thick and on top, and `rim` coloured elsewhere. It thins
 * out where it meets the ground or a model. `seed` picks its billows, which roll and fray as `age` goes from 0
 * to 1. A glow has none, and adds to the picture.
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
  age: f32,
  look: Look,
): void {
  const isLight = look === Look.Glow;
  const view = toView(f32x4(x, y, z, 1));
  const depth = depthOf(view);
  if (depth < NEAR_METRES + radiusMetres) return;
  const centreColumn = f32x4.extract_lane(view, 0) / depth;
  const centreRow = f32x4.extract_lane(view, 1) / depth;
  const trueRadius = (radiusMetres * frameFocal) / depth;
  const radius = max(trueRadius, LEAST_RADIUS_PIXELS);
  const box = firstPixels(
    add(f32x4(centreColumn, centreRow, centreColumn, centreRow), f32x4(-radius, -radius, radius, radius)),
  );
  const bottom = i32x4.extract_lane(box, 3);
  if (i32x4.extract_lane(box, 0) === i32x4.extract_lane(box, 2) || i32x4.extract_lane(box, 1) === bottom)
    return;
  // It fades as it nears the camera, so that flying through smoke neither pops nor blinds.
  const strength = opacity * (trueRadius / radius) * min<f32>(1, (depth - radiusMetres) / (5 * radiusMetres));
  const haze = hazeAt(x, y, z);
  const coreColour = throughHaze(core, haze, isLight);
  const rimColour = throughHaze(rim, haze, isLight);
  const front = depth - radiusMetres;
  const texels = look === Look.Fire ? FIRE_BILLOW_TEXELS : BILLOW_TEXELS;
  const fray: f32 = 0.4 * age * age;
  const crispness: f32 = (5 - 3.4 * age) * (look === Look.Fire ? <f32>2 : <f32>1);
  const perRadius: f32 = 1 / radius;
  const atFront = splat(1 / front);
  const atMiddle = splat(1 / depth);
  const rowBytes = <usize>frameWidth * 4;

  const sharedRows = 1 + min(<i32>(radius / PIXELS_PER_SHARED_ROW), frameHeight >> 8);
  const band = sharedRows * min(effectRows, 1 + <i32>(radius / PIXELS_PER_SHED_ROW));
  for (let top = i32x4.extract_lane(box, 1); top < bottom; top += band) {
    const down = (<f32>top - centreRow) * perRadius;
    const halfWidth = radius * sqrt(abs(<f32>1 - down * down));
    const chord = firstPixels(f32x4(centreColumn - halfWidth, 0, centreColumn + halfWidth, 0));
    const end = i32x4.extract_lane(chord, 2);
    const lastRow = <usize>(min(band, bottom - top) - 1) * rowBytes;
    const fullest = splat(1 - down * down);
    const v = splat(down * texels + seed * 7 + age * ROLL_TEXELS);
    for (let column = i32x4.extract_lane(chord, 0); column < end; column += 4) {
      const first = <usize>(top * frameWidth + column) * 4;
      let nearest = v128.load(frameDepthBuffer + first);
      let farthest = nearest;
      for (let pixel = first + rowBytes; pixel <= first + lastRow; pixel += rowBytes) {
        nearest = f32x4.pmax(nearest, v128.load(frameDepthBuffer + pixel));
        farthest = f32x4.pmin(farthest, v128.load(frameDepthBuffer + pixel));
      }
      if (i32x4.all_true(f32x4.ge(farthest, atFront))) continue;

      const columns = sequence(<f32>column);
      const across = mul(sub(columns, splat(centreColumn)), splat(perRadius));
      const thickness = saturate(sub(fullest, mul(across, across)));
      let cover = mul(thickness, thickness);
      let tone = cover;
      if (!isLight) {
        const billow = sampleTexture(grain, GRAIN_SIZE_BITS, linear(across, texels, seed), v);
        const body = sub(thickness, saturate(linear(billow, -2, 1.2 + fray)));
        cover = saturate(mul(body, splat(crispness)));
        tone = saturate(add(linear(body, 1, -0.35 * down), linear(billow, 1.6, -0.7)));
      }
      cover = v128.and(mul(cover, splat(strength)), f32x4.lt(columns, splat(<f32>end)));
      if (!v128.any_true(f32x4.gt(cover, splat(FAINTEST)))) continue;

      const colour =
        look === Look.Fire ? flameColour(rimColour, coreColour, tone) : mix(rimColour, coreColour, tone);
      if (i32x4.all_true(f32x4.le(nearest, atMiddle))) {
        blendDown(first, first + lastRow, colour, cover, isLight);
        continue;
      }
      for (let pixel = first; pixel <= first + lastRow; pixel += rowBytes) {
        const behind = f32x4.div(splat(1), v128.load(frameDepthBuffer + pixel));
        const softness = saturate(linear(behind, 1 / radiusMetres, -front / radiusMetres));
        blendOver(pixel, colour, mul(cover, softness), isLight);
      }
    }
  }
}

function flameColour(rim: v128, core: v128, heat: v128): v128 {
  const tone = mul(f32x4.nearest(mul(heat, splat(FIRE_BANDS))), splat(1 / FIRE_BANDS));
  // Red comes first as things heat, so that fire passes from soot to yellow by way of red, not brown.
  const reddened = mix(rim, core, saturate(mul(tone, splat(2.2))));
  return v128.bitselect(reddened, mix(rim, core, tone), i32x4.splat(RED));
}
