/**
 * Ceilings let the march skip ground that cannot show. Each is a coarse map whose cell holds the
 * greatest height in a window that starts at that cell and reaches WINDOW_CELLS + 1 cells east and south.
 */
import { add, all, least, masked, mul, rounded, sub } from "./lanes";
import { eyeX, eyeZ, rayLength, rayX, rayZ, sidewaysOf } from "./level";
import { MAX_STEPS, Step, stepAt, stepCount } from "./steps";

const WINDOW_CELLS: f32 = 4;
const MAX_LEVELS = 12;
/** A sample feels the ground up to this many of its own map's cells away, through blending and shrinking. */
const SAMPLE_REACH_CELLS: f32 = 2;

@unmanaged
class Ceiling {
  heights: usize;
  cells: i32;
  cellsPerMetre: f32;
}

const table = memory.data(MAX_LEVELS * offsetof<Ceiling>(), 16);
let lastLevel: i32 = 0;

function ceilingAt(level: i32): Ceiling {
  return changetype<Ceiling>(table + <usize>level * offsetof<Ceiling>());
}

/** Set them in order from 0, each with cells twice as wide, up to one whose window is the whole world. */
export function setCeiling(level: i32, heights: usize, cells: i32, cellMetres: f32): void {
  const ceiling = ceilingAt(level);
  ceiling.heights = heights;
  ceiling.cells = cells;
  ceiling.cellsPerMetre = 1 / cellMetres;
  lastLevel = level;
}

/** Steps are tested against the ceilings, and skipped, this many at a time and for this many strips at once. */
export const RUN_STEPS = 8;
export const SURVEY_STRIPS = 4;
const highestRows = memory.data((MAX_STEPS / RUN_STEPS + 1) * 4, 4);

/** A row that no ground in that run of steps can rise above, for the strips last surveyed. */
export function highestRowOf(run: i32): v128 {
  return v128.load32_splat(highestRows + <usize>run * 4);
}

/** Surveys the strips that start at `firstStrip`, and returns how many runs begin within sight. */
export function surveyRuns(firstStrip: i32, sightMetres: f32): i32 {
  const sideways = v128.shuffle<f32>(
    sidewaysOf(firstStrip),
    sidewaysOf(firstStrip + SURVEY_STRIPS - 1),
    0,
    0,
    7,
    7,
  );
  const outerRays = v128.shuffle<f32>(rayX(sideways), rayZ(sideways), 0, 4, 3, 7);
  const endMetres = sightMetres / least(rayLength(sideways));
  let runs = 0;
  for (let first = 0; first < stepCount && stepAt(first).metres < endMetres; first += RUN_STEPS) {
    // The next run's first step is taken in, so that after a skip that step is hidden, and can anchor a span.
    const highest = highestRow(stepAt(first), stepAt(min(first + RUN_STEPS, stepCount - 1)), outerRays);
    v128.store32_lane(highestRows + <usize>runs * 4, highest, 0);
    runs++;
  }
  return runs;
}

/** `outerRays` holds (x, z) of the first ray and of the last. */
function highestRow(near: Step, far: Step, outerRays: v128): v128 {
  const nearCorners = mul(outerRays, all(near.metres));
  const farCorners = mul(outerRays, all(far.metres));
  let low = f32x4.pmin(nearCorners, farCorners);
  let high = f32x4.pmax(nearCorners, farCorners);
  const margin = all(SAMPLE_REACH_CELLS * far.cellMetres);
  low = sub(f32x4.pmin(low, v128.shuffle<f32>(low, low, 2, 3, 0, 1)), margin);
  high = add(f32x4.pmax(high, v128.shuffle<f32>(high, high, 2, 3, 0, 1)), margin);

  const windows = f32x4.floor(mul(sub(high, low), all(ceilingAt(0).cellsPerMetre / WINDOW_CELLS)));
  const sides = rounded(windows);
  const level = 32 - clz(i32x4.extract_lane(sides, 0) | i32x4.extract_lane(sides, 1));
  const ceiling = ceilingAt(min(level, lastLevel));
  const corner = f32x4.floor(mul(add(low, f32x4(eyeX, eyeZ, 0, 0)), all(ceiling.cellsPerMetre)));
  const cells = masked(rounded(corner), ceiling.cells - 1);
  const cell = i32x4.extract_lane(cells, 1) * ceiling.cells + i32x4.extract_lane(cells, 0);
  const height = all(<f32>load<u16>(ceiling.heights + <usize>cell * 2));
  return f32x4.pmin(
    add(mul(height, near.rowsPerUnit), near.zeroRow),
    add(mul(height, far.rowsPerUnit), far.zeroRow),
  );
}
