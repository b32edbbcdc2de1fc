/** Alpha and additive blending, for effects that are depth-tested but do not write depth. */
import { hazeColour } from "./air";
import { frameColours, frameWidth, OPAQUE } from "./frame";
import { dim, mix, splat, sub } from "./simd";

/** Blends `colour` into four pixels: additively if `isLight`, and otherwise by alpha. */
export function blendOver(pixel: usize, colour: v128, share: v128, isLight: bool): void {
  const old = v128.load(frameColours + pixel);
  const fresh = isLight ? i8x16.add_sat_u(old, mix(i32x4.splat(0), colour, share)) : mix(old, colour, share);
  v128.store(frameColours + pixel, v128.or(fresh, i32x4.splat(OPAQUE)));
}

/** The same down a few rows, with the colour's own part worked out once. */
export function blendDown(first: usize, last: usize, colour: v128, share: v128, isLight: bool): void {
  const added = v128.or(mix(i32x4.splat(0), colour, share), i32x4.splat(OPAQUE));
  const kept = isLight ? splat(1) : sub(splat(1), share);
  for (let pixel = frameColours + first; pixel <= frameColours + last; pixel += <usize>frameWidth * 4)
    v128.store(pixel, i8x16.add_sat_u(dim(v128.load(pixel), kept), added));
}

/** Blends one pixel by a weight from 0 to 256. A line's pixels are neighbours, and loading four would wait on each last store. */
export function blendPixel(pixel: usize, colour: u32, weight: u32): void {
  const old = load<u32>(frameColours + pixel);
  const redBlue = ((old & 0xff00ff) * (256 - weight) + (colour & 0xff00ff) * weight) & 0xff00ff00;
  const green = ((old & 0xff00) * (256 - weight) + (colour & 0xff00) * weight) & 0xff0000;
  store<u32>(frameColours + pixel, ((redBlue | green) >> 8) | OPAQUE);
}

export function throughHaze(colour: u32, haze: f32, isLight: bool): v128 {
  return mix(i32x4.splat(colour), isLight ? i32x4.splat(0) : hazeColour, splat(haze));
}
