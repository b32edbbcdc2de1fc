/** Alpha and additive blending, for effects that are depth-tested but do not write depth. */
import { hazeColour } from "./air";
import { frameColours, OPAQUE } from "./frame";
import { mix, splat } from "./simd";

/** Blends `colour` into four pixels: additively if `isLight`, and otherwise by alpha. */
export function blendOver(pixel: usize, colour: v128, share: v128, isLight: bool): void {
  const old = v128.load(frameColours + pixel);
  const fresh = isLight ? i8x16.add_sat_u(old, mix(i32x4.splat(0), colour, share)) : mix(old, colour, share);
  v128.store(frameColours + pixel, v128.or(fresh, i32x4.splat(OPAQUE)));
}

export function throughHaze(colour: u32, haze: f32, isLight: bool): v128 {
  return mix(i32x4.splat(colour), isLight ? i32x4.splat(0) : hazeColour, splat(haze));
}
