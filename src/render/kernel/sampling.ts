/** Samples the height and colour maps at four places at once. `x` and `z` are fixed-point cells, and wrap. */
import { blend, gather, masked, weightPair } from "./simd";
import { FRACTION_BITS, Step, WHOLE_CELL } from "./steps";

function cellsAt(step: Step, x: v128, z: v128): v128 {
  const column = v128.and(i32x4.shr_u(x, FRACTION_BITS), step.lastCell);
  const row = v128.and(i32x4.shr_u(z, FRACTION_BITS), step.lastCell);
  return i32x4.add(i32x4.mul(row, i32x4.splat(step.cellsPerRow)), column);
}

/** Heights are 16 bits, so one 32-bit load brings a cell and its eastern neighbour. */
export function heightsAt(step: Step, x: v128, z: v128): v128 {
  const offsets = i32x4.shl(cellsAt(step, x, z), 1);
  const northPairs = gather(offsets, step.heights);
  if (!step.isSmooth) return f32x4.convert_i32x4_s(masked(northPairs, 0xffff));

  const southPairs = gather(offsets, step.heights + <usize>step.cellsPerRow * 2);
  const eastward = weightPair(masked(x, WHOLE_CELL - 1), WHOLE_CELL);
  const north = i32x4.dot_i16x8_s(northPairs, eastward);
  const south = i32x4.dot_i16x8_s(southPairs, eastward);
  const rise = i32x4.mul(i32x4.shr_s(i32x4.sub(south, north), FRACTION_BITS), masked(z, WHOLE_CELL - 1));
  return f32x4.mul(f32x4.convert_i32x4_s(i32x4.add(north, rise)), f32x4.splat(1 / <f32>WHOLE_CELL));
}

export function coloursAt(step: Step, x: v128, z: v128): v128 {
  const offsets = i32x4.shl(cellsAt(step, x, z), 2);
  if (!step.isSmooth) return gather(offsets, step.colours);

  const eastward = masked(i32x4.shr_u(x, FRACTION_BITS - 8), 255);
  const north = blendPairs(offsets, step.colours, eastward);
  const south = blendPairs(offsets, step.colours + <usize>step.cellsPerRow * 4, eastward);
  return blend(north, south, masked(i32x4.shr_u(z, FRACTION_BITS - 8), 255));
}

/** Blends the pixel at each address with the one after it. */
function blendPairs(addresses: v128, offset: usize, weight: v128): v128 {
  let low = v128.load64_zero(offset + <usize>i32x4.extract_lane(addresses, 0));
  let high = v128.load64_zero(offset + <usize>i32x4.extract_lane(addresses, 2));
  low = v128.load64_lane(offset + <usize>i32x4.extract_lane(addresses, 1), low, 1);
  high = v128.load64_lane(offset + <usize>i32x4.extract_lane(addresses, 3), high, 1);
  return blend(v128.shuffle<i32>(low, high, 0, 2, 4, 6), v128.shuffle<i32>(low, high, 1, 3, 5, 7), weight);
}
