/** Grain: a detail texture on the ground, finer than the map's cells. It gives a sense of speed and height. */

import { Rays, raysOf } from "./rays";
import { add, linear, mul, saturate, splat, sub } from "./simd";
import { sampleTexture } from "./texture";

export const GRAIN_SIZE_BITS = 8;
/** Both divide the world's width into whole textures, so that the grain does not jump at the seam. */
const FINE_TEXEL_METRES: f32 = 0.3125;
const COARSE_TEXEL_METRES: f32 = 2;

/** A texture is gone where one pixel covers this many of its texels. */
const FADED_TEXELS: f32 = 3;

const STRATUM_TEXELS: f32 = 1.1;
const STRATUM_RAMP: f32 = 4;
const STRATUM_SHIFT_TEXELS: f32 = 5.3;

export let grain: usize = 0;
let strength: f32 = 0;

export function setGrain(texture: usize, contrast: f32): void {
  grain = texture;
  strength = contrast;
}

/** How much of a texture to show where a pixel covers `footprint` metres: none once it would shimmer. */
export function textureFade(footprint: v128, texelMetres: f32): v128 {
  return saturate(linear(footprint, -1.2 / (FADED_TEXELS * texelMetres), 1.2));
}

export function grainRow(colourRow: usize, first: i32, end: i32): void {
  for (let strip = first; strip < end; strip++) {
    const rays = raysOf(strip);
    if (!shows(rays, colourRow + <usize>strip * 16, COARSE_TEXEL_METRES)) continue;
    addLayer(rays, COARSE_TEXEL_METRES);
  }
  for (let strip = first; strip < end; strip++) {
    const rays = raysOf(strip);
    if (!shows(rays, colourRow + <usize>strip * 16, FINE_TEXEL_METRES)) continue;
    addLayer(rays, FINE_TEXEL_METRES);
  }
}

/** Land has the top bit of its alpha set. */
function shows(rays: Rays, pixels: usize, texelMetres: f32): bool {
  return (
    i32x4.bitmask(
      v128.and(f32x4.lt(rays.footprint, splat(FADED_TEXELS * texelMetres)), v128.load(pixels)),
    ) !== 0
  );
}

/** Each band of height reads another part of the texture, so that cliffs get strata and not streaks. */
function addLayer(rays: Rays, texelMetres: f32): void {
  const scale = splat(1 / texelMetres);
  const strata = mul(rays.y, splat(1 / (STRATUM_TEXELS * texelMetres)));
  // A short ramp from each to the next keeps seams off gentle ground.
  const whole = f32x4.floor(strata);
  const stratum = add(whole, f32x4.pmin(mul(sub(strata, whole), splat(STRATUM_RAMP)), splat(1)));
  const u = add(mul(rays.x, scale), mul(stratum, splat(STRATUM_SHIFT_TEXELS)));
  const value = linear(sampleTexture(grain, GRAIN_SIZE_BITS, u, mul(rays.z, scale)), strength, -strength / 2);
  rays.gain = add(rays.gain, mul(value, textureFade(rays.footprint, texelMetres)));
}
