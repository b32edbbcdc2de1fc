/** Tiling greyscale textures. Each word holds a texel and its three neighbours, so bilinear filtering takes one load. */
import { add, elements, gather, masked, mul, ROUNDER, splat, weightPair } from "./simd";

/** Samples a texture of 2^`sizeBits` texels a side at four places, giving 0 to 1. */
export function sampleTexture(texture: usize, sizeBits: i32, u: v128, v: v128): v128 {
  const across = add(mul(u, splat(128)), splat(ROUNDER));
  const down = add(mul(v, splat(128)), splat(ROUNDER));
  const last = (1 << sizeBits) - 1;
  const texels = v128.or(
    i32x4.shl(masked(i32x4.shr_u(down, 7), last), sizeBits),
    masked(i32x4.shr_u(across, 7), last),
  );
  // The bytes are north-west, north-east, south-west, south-east.
  const corners = gather(elements(texture, texels, 2));
  const southward = weightPair(masked(down, 127), 128);
  const west = i32x4.dot_i16x8_s(masked(corners, 0x00ff00ff), southward);
  const east = i32x4.dot_i16x8_s(i16x8.shr_u(corners, 8), southward);
  const value = i32x4.dot_i16x8_s(v128.or(west, i32x4.shl(east, 16)), weightPair(masked(across, 127), 128));
  return mul(f32x4.convert_i32x4_s(value), splat(1 / <f32>(255 * 128 * 128)));
}
