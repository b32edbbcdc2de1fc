/** The grain of the ground: detail finer than the maps' cells, which makes speed and height felt. */
import { add, all, brighten, linear, mul, saturate } from "./lanes";
import { sampleTexture } from "./texture";

export const GRAIN_SIZE_BITS = 8;
/** Both divide the world's width into whole textures, so that the grain does not jump at the seam. */
const FINE_TEXEL_METRES: f32 = 0.3125;
const COARSE_TEXEL_METRES: f32 = 2;

export let grain: usize = 0;
let strength: f32 = 0;

export function setGrain(texture: usize, contrast: f32): void {
  grain = texture;
  strength = contrast;
}

/** How much of a texture to show where a pixel covers `footprint` metres: none once it would shimmer. */
export function legibility(footprint: v128, texelMetres: f32): v128 {
  return saturate(linear(footprint, -0.4 / texelMetres, 1.2));
}

/** The height skews each layer a different way, so that cliffs get grain too and not streaks. */
export function withGrain(colour: v128, x: v128, y: v128, z: v128, footprint: v128): v128 {
  const coarseShare = legibility(footprint, COARSE_TEXEL_METRES);
  if (!v128.any_true(f32x4.gt(coarseShare, all(0)))) return colour;
  let gain = mul(layer(add(x, mul(y, all(1.7))), z, COARSE_TEXEL_METRES), coarseShare);

  const fineShare = legibility(footprint, FINE_TEXEL_METRES);
  if (v128.any_true(f32x4.gt(fineShare, all(0)))) {
    gain = add(gain, mul(layer(x, add(z, y), FINE_TEXEL_METRES), fineShare));
  }
  return brighten(colour, linear(gain, strength, 1));
}

function layer(u: v128, v: v128, texelMetres: f32): v128 {
  const scale = all(1 / texelMetres);
  return add(sampleTexture(grain, GRAIN_SIZE_BITS, mul(u, scale), mul(v, scale)), all(-0.5));
}
