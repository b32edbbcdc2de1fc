/** Laying see-through colour over the frame, for things that are tested against its nearness but hide nothing. */
import { hazeColour } from "./air";
import { frameColours, OPAQUE } from "./frame";
import { all, mix } from "./lanes";

/** Lays `colour` over four pixels: light adds to them, and anything else covers them. */
export function paint(pixel: usize, colour: v128, share: v128, isLight: bool): void {
  const old = v128.load(frameColours + pixel);
  const fresh = isLight ? i8x16.add_sat_u(old, mix(i32x4.splat(0), colour, share)) : mix(old, colour, share);
  v128.store(frameColours + pixel, v128.or(fresh, i32x4.splat(OPAQUE)));
}

export function throughHaze(colour: u32, haze: f32, isLight: bool): v128 {
  return mix(i32x4.splat(colour), isLight ? i32x4.splat(0) : hazeColour, all(haze));
}
