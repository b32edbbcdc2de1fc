/** Short names for SIMD idioms. A v128 holds four lanes: four floats, four integers or four pixels. */

export function splat(value: f32): v128 {
  return f32x4.splat(value);
}

export function add(a: v128, b: v128): v128 {
  return f32x4.add(a, b);
}

export function sub(a: v128, b: v128): v128 {
  return f32x4.sub(a, b);
}

export function mul(a: v128, b: v128): v128 {
  return f32x4.mul(a, b);
}

/** value × scale + offset */
export function linear(value: v128, scale: f32, offset: f32): v128 {
  return add(mul(value, splat(scale)), splat(offset));
}

/** Clamps to 0..1, and turns NaN into 0. */
export function saturate(value: v128): v128 {
  return f32x4.pmin(splat(1), f32x4.pmax(splat(0), value));
}

/** The smallest of the four lanes. */
export function minLane(values: v128): f32 {
  const pairs = f32x4.pmin(values, v128.shuffle<f32>(values, values, 2, 3, 0, 1));
  return f32x4.extract_lane(f32x4.pmin(pairs, v128.shuffle<f32>(pairs, pairs, 1, 0, 3, 2)), 0);
}

/** first, first + 1, first + 2, first + 3 */
export function sequence(first: f32): v128 {
  return add(splat(first), f32x4(0, 1, 2, 3));
}

/** Added to a float within ±2²², this leaves the nearest integer in its low 22 bits: the cheapest conversion. */
export const ROUNDER: f32 = 12582912;

export function rounded(value: v128): v128 {
  return i32x4.sub(add(value, splat(ROUNDER)), splat(ROUNDER));
}

export function masked(value: v128, bits: i32): v128 {
  return v128.and(value, i32x4.splat(bits));
}

/** The 32-bit words at four addresses, each moved on by `offset`. */
export function gather(addresses: v128, offset: usize = 0): v128 {
  let words = v128.load32_zero(offset + <usize>i32x4.extract_lane(addresses, 0));
  words = v128.load32_lane(offset + <usize>i32x4.extract_lane(addresses, 1), words, 1);
  words = v128.load32_lane(offset + <usize>i32x4.extract_lane(addresses, 2), words, 2);
  return v128.load32_lane(offset + <usize>i32x4.extract_lane(addresses, 3), words, 3);
}

/** The addresses of four elements of an array whose elements are 2^`sizeBits` bytes. */
export function elements(array: usize, indices: v128, sizeBits: i32): v128 {
  return i32x4.add(i32x4.splat(<i32>array), i32x4.shl(indices, sizeBits));
}

/** Two 16-bit weights in each lane, (whole - share, share), ready for a dot product with two neighbours. */
export function weightPair(share: v128, whole: i32): v128 {
  return v128.or(i32x4.shl(share, 16), i32x4.sub(i32x4.splat(whole), share));
}

/** Blends four pixels toward four others, each by its own weight from 0 to 256 in the low 16 bits. */
export function blend(from: v128, to: v128, weight: v128): v128 {
  const toWeight = inBothHalves(weight);
  const fromWeight = i16x8.sub(i16x8.splat(256), toWeight);
  const redBlue = i16x8.add(
    i16x8.mul(masked(from, 0x00ff00ff), fromWeight),
    i16x8.mul(masked(to, 0x00ff00ff), toWeight),
  );
  const greenAlpha = i16x8.add(
    i16x8.mul(i16x8.shr_u(from, 8), fromWeight),
    i16x8.mul(i16x8.shr_u(to, 8), toWeight),
  );
  return v128.or(i16x8.shr_u(redBlue, 8), masked(greenAlpha, 0xff00ff00));
}

/** `blend`, by shares from 0 to 1. */
export function mix(from: v128, to: v128, share: v128): v128 {
  return blend(from, to, add(mul(share, splat(256)), splat(ROUNDER)));
}

/** Four pixels times gains from 0 to 1, rounded to the nearest. */
export function dim(pixels: v128, gain: v128): v128 {
  const weight = inBothHalves(add(mul(gain, splat(256)), splat(ROUNDER)));
  const half = i16x8.splat(128);
  const redBlue = i16x8.add(i16x8.mul(masked(pixels, 0x00ff00ff), weight), half);
  const greenAlpha = i16x8.add(i16x8.mul(i16x8.shr_u(pixels, 8), weight), half);
  return v128.or(i16x8.shr_u(redBlue, 8), masked(greenAlpha, 0xff00ff00));
}

/** Four pixels times their gains plus four others times theirs, stopping at white. The gains add up to 2 at most. */
export function weigh(first: v128, firstGain: v128, second: v128, secondGain: v128): v128 {
  const a = inBothHalves(add(mul(firstGain, splat(128)), splat(ROUNDER)));
  const b = inBothHalves(add(mul(secondGain, splat(128)), splat(ROUNDER)));
  const redBlue = i16x8.add(
    i16x8.mul(masked(first, 0x00ff00ff), a),
    i16x8.mul(masked(second, 0x00ff00ff), b),
  );
  const greenAlpha = i16x8.add(i16x8.mul(i16x8.shr_u(first, 8), a), i16x8.mul(i16x8.shr_u(second, 8), b));
  return v128.or(
    i16x8.shr_u(i16x8.add_sat_u(redBlue, redBlue), 8),
    i16x8.shl(i16x8.shr_u(i16x8.add_sat_u(greenAlpha, greenAlpha), 8), 8),
  );
}

export function brighten(pixels: v128, gain: v128): v128 {
  return weigh(pixels, gain, i32x4.splat(0), splat(0));
}

/** Copies the low 16 bits of each lane into its high 16. */
function inBothHalves(lanes: v128): v128 {
  return v128.shuffle<u16>(lanes, lanes, 0, 0, 2, 2, 4, 4, 6, 6);
}

/** One pixel as floats (red, green, blue, alpha), and back. */
export function unpack(pixel: u32): v128 {
  return f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(i32x4.splat(pixel))));
}

/** Returns the pixel in all four lanes. */
export function pack(channels: v128): v128 {
  const whole = rounded(channels);
  const halves = i16x8.narrow_i32x4_s(whole, whole);
  return i8x16.narrow_i16x8_u(halves, halves);
}
