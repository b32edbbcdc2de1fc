/**
 * A maximum mipmap of the heights, with which the march skips hidden ground. A cell of each level holds the
 * greatest height in a window that starts at that cell and reaches WINDOW_CELLS + 1 cells east and south.
 */
import { add, masked, minLane, mul, rounded, splat, sub } from "./simd";
import { MAX_STEPS, Step, stepAt, stepCount } from "./steps";
import { cameraX, cameraZ, rayLength, rayX, rayZ, sidewaysOf } from "./upright-image";

const WINDOW_CELLS: f32 = 4;
const MAX_MIP_LEVELS = 12;
/** A sample is affected by ground up to this many of its own map's cells away, through bilinear filtering and mipmapping. */
const SAMPLE_REACH_CELLS: f32 = 2;

@unmanaged
class MaxMipLevel {
  heights: usize;
  cells: i32;
  cellsPerMetre: f32;
}

const table = memory.data(MAX_MIP_LEVELS * offsetof<MaxMipLevel>(), 16);
let lastMipLevel: i32 = 0;

function mipAt(mipLevel: i32): MaxMipLevel {
  return changetype<MaxMipLevel>(table + <usize>mipLevel * offsetof<MaxMipLevel>());
}

/** Set the levels in order from 0, each with cells twice as wide, up to one whose window is the whole world. */
export function setMaxMipLevel(mipLevel: i32, heights: usize, cells: i32, cellMetres: f32): void {
  const mip = mipAt(mipLevel);
  mip.heights = heights;
  mip.cells = cells;
  mip.cellsPerMetre = 1 / cellMetres;
  lastMipLevel = mipLevel;
}

/** Steps are tested against the mipmap, and skipped, this many at a time and for this many strips at once. */
export const RUN_STEPS = 8;
export const BOUNDED_STRIPS = 4;
const highestRows = memory.data((MAX_STEPS / RUN_STEPS + 1) * 4, 4);

/** A row that no ground in that run of steps can rise above, for the strips last passed to `boundRuns`. */
export function highestRowOf(run: i32): v128 {
  return v128.load32_splat(highestRows + <usize>run * 4);
}

/** Bounds each run for the strips from `firstStrip`, and returns how many runs begin within sight. */
export function boundRuns(firstStrip: i32, sightMetres: f32): i32 {
  const sideways = v128.shuffle<f32>(
    sidewaysOf(firstStrip),
    sidewaysOf(firstStrip + BOUNDED_STRIPS - 1),
    0,
    0,
    7,
    7,
  );
  const outerRays = v128.shuffle<f32>(rayX(sideways), rayZ(sideways), 0, 4, 3, 7);
  const endMetres = sightMetres / minLane(rayLength(sideways));
  let runs = 0;
  for (let first = 0; first < stepCount && stepAt(first).metres < endMetres; first += RUN_STEPS) {
    // The next run's first step is included, so that after a skip that step is hidden, and can anchor a span.
    const highest = highestRow(stepAt(first), stepAt(min(first + RUN_STEPS, stepCount - 1)), outerRays);
    v128.store32_lane(highestRows + <usize>runs * 4, highest, 0);
    runs++;
  }
  return runs;
}

/** `outerRays` holds (x, z) of the first ray and of the last. */
function highestRow(near: Step, far: Step, outerRays: v128): v128 {
  const nearCorners = mul(outerRays, splat(near.metres));
  const farCorners = mul(outerRays, splat(far.metres));
  let low = f32x4.pmin(nearCorners, farCorners);
  let high = f32x4.pmax(nearCorners, farCorners);
  const margin = splat(SAMPLE_REACH_CELLS * far.cellMetres);
  low = sub(f32x4.pmin(low, v128.shuffle<f32>(low, low, 2, 3, 0, 1)), margin);
  high = add(f32x4.pmax(high, v128.shuffle<f32>(high, high, 2, 3, 0, 1)), margin);

  const windows = f32x4.floor(mul(sub(high, low), splat(mipAt(0).cellsPerMetre / WINDOW_CELLS)));
  const sides = rounded(windows);
  const mipLevel = 32 - clz(i32x4.extract_lane(sides, 0) | i32x4.extract_lane(sides, 1));
  const mip = mipAt(min(mipLevel, lastMipLevel));
  const corner = f32x4.floor(mul(add(low, f32x4(cameraX, cameraZ, 0, 0)), splat(mip.cellsPerMetre)));
  const cells = masked(rounded(corner), mip.cells - 1);
  const cell = i32x4.extract_lane(cells, 1) * mip.cells + i32x4.extract_lane(cells, 0);
  const height = splat(<f32>load<u16>(mip.heights + <usize>cell * 2));
  return f32x4.pmin(
    add(mul(height, near.rowsPerUnit), near.zeroRow),
    add(mul(height, far.rowsPerUnit), far.zeroRow),
  );
}
