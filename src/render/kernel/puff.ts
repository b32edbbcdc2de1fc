/** Soft particles: billboards for smoke, fire and glows. */
import { hazeAt } from "./air";
import { blendOver, throughHaze } from "./blending";
import {
  depthOf,
  firstPixel,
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
const RED: i32 = 0xff;
/** In a fine picture a large puff is so soft that its rows can share their shape: one more for each of this many pixels of radius. */
const PIXELS_PER_SHARED_ROW: f32 = 28;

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
  const left = firstPixel(centreColumn - radius, frameWidth);
  const right = firstPixel(centreColumn + radius, frameWidth);
  if (left === right) return;
  // It fades as it nears the camera, so that flying through smoke neither pops nor blinds.
  const strength = opacity * (trueRadius / radius) * min<f32>(1, (depth - radiusMetres) / (5 * radiusMetres));
  const haze = hazeAt(x, y, z);
  const coreColour = throughHaze(core, haze, isLight);
  const rimColour = throughHaze(rim, haze, isLight);
  const front = depth - radiusMetres;
  const texels = look === Look.Fire ? FIRE_BILLOW_TEXELS : BILLOW_TEXELS;
  const fray: f32 = 0.4 * age * age;
  const crispness: f32 = (5 - 3.4 * age) * (look === Look.Fire ? <f32>2 : <f32>1);

  const bottom = firstPixel(centreRow + radius, frameHeight);
  const band = 1 + min(<i32>(radius / PIXELS_PER_SHARED_ROW), frameHeight >> 8);
  for (let top = firstPixel(centreRow - radius, frameHeight); top < bottom; top += band) {
    const down = (<f32>top - centreRow) / radius;
    const halfWidth = radius * sqrt(abs(<f32>1 - down * down));
    const end = firstPixel(centreColumn + halfWidth, frameWidth);
    for (let column = firstPixel(centreColumn - halfWidth, frameWidth); column < end; column += 4) {
      const columns = sequence(<f32>column);
      const across = linear(columns, 1 / radius, -centreColumn / radius);
      const thickness = saturate(sub(splat(1 - down * down), mul(across, across)));
      let cover = mul(thickness, thickness);
      let tone = cover;
      if (!isLight) {
        const u = linear(across, texels, seed);
        const v = splat(down * texels + seed * 7 + age * ROLL_TEXELS);
        const billow = sampleTexture(grain, GRAIN_SIZE_BITS, u, v);
        const body = sub(thickness, saturate(linear(billow, -2, 1.2 + fray)));
        cover = saturate(mul(body, splat(crispness)));
        tone = saturate(add(linear(body, 1, -0.35 * down), linear(billow, 1.6, -0.7)));
      }
      cover = v128.and(mul(cover, splat(strength)), f32x4.lt(columns, splat(<f32>end)));
      if (!v128.any_true(cover)) continue;

      if (look === Look.Fire) tone = mul(f32x4.nearest(mul(tone, splat(FIRE_BANDS))), splat(1 / FIRE_BANDS));
      let colour = mix(rimColour, coreColour, tone);
      if (look === Look.Fire) {
        // Red comes first as things heat, so that fire passes from soot to yellow by way of red, not brown.
        const reddened = mix(rimColour, coreColour, saturate(mul(tone, splat(2.2))));
        colour = v128.bitselect(reddened, colour, i32x4.splat(RED));
      }
      for (let row = top; row < min(top + band, bottom); row++) {
        const pixel = <usize>(row * frameWidth + column) * 4;
        const behind = f32x4.div(splat(1), v128.load(frameDepthBuffer + pixel));
        blendOver(
          pixel,
          colour,
          mul(cover, saturate(linear(behind, 1 / radiusMetres, -front / radiusMetres))),
          isLight,
        );
      }
    }
  }
}
