/** Night vision: a post-process that amplifies the frame's brightness and tints it green. */
import { frameColours, frameHeight, frameWidth, OPAQUE } from "./frame";
import { add, masked, mix, mul, splat } from "./simd";

const DARK = 0xff041402;
const MIDDLE = 0xff38b838;
const BRIGHT = 0xffe0ffe0;

/** `gain` is what brings this light's mid grey to the screen's middle. */
export function applyNightVision(gain: f32): void {
  const end = frameColours + <usize>(frameWidth * frameHeight) * 4;
  for (let pixel = frameColours; pixel < end; pixel += 16) {
    const colour = v128.load(pixel);
    const redBlue = i32x4.extadd_pairwise_i16x8_u(masked(colour, 0x00ff00ff));
    const sum = i32x4.add(redBlue, masked(i32x4.shr_u(colour, 7), 0x1fe));
    const brightness = mul(f32x4.convert_i32x4_s(sum), splat(gain / 510));
    const low = mix(i32x4.splat(DARK), i32x4.splat(MIDDLE), f32x4.pmin(brightness, splat(1)));
    const high = f32x4.pmax(splat(0), f32x4.pmin(add(brightness, splat(-1)), splat(1)));
    v128.store(pixel, v128.or(mix(low, i32x4.splat(BRIGHT), high), i32x4.splat(OPAQUE)));
  }
}
