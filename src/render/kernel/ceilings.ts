/**
 * Ceilings let the march skip ground that cannot show. Each is a coarse map whose cell holds the
 * greatest height in a window that starts at that cell and reaches WINDOW_CELLS + 1 cells east and south.
 */
import { eyeX, eyeZ } from "./level";
import { Step } from "./steps";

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

/**
 * A row that no ground between two steps can rise above, along any ray of a strip.
 * `outerRays` holds (x, z) of its first ray and of its last.
 */
export function highestRow(near: Step, far: Step, outerRays: v128): f32 {
  const nearCorners = f32x4.mul(outerRays, f32x4.splat(near.metres));
  const farCorners = f32x4.mul(outerRays, f32x4.splat(far.metres));
  let least = f32x4.pmin(nearCorners, farCorners);
  let most = f32x4.pmax(nearCorners, farCorners);
  least = f32x4.pmin(least, v128.shuffle<f32>(least, least, 2, 3, 0, 1));
  most = f32x4.pmax(most, v128.shuffle<f32>(most, most, 2, 3, 0, 1));
  const size = f32x4.sub(most, least);
  const margin = SAMPLE_REACH_CELLS * far.cellMetres;
  const sideMetres =
    f32x4.extract_lane(f32x4.pmax(size, v128.shuffle<f32>(size, size, 1, 0, 3, 2)), 0) + 2 * margin;

  const level = 32 - clz(<i32>((sideMetres * ceilingAt(0).cellsPerMetre) / WINDOW_CELLS));
  const ceiling = ceilingAt(min(level, lastLevel));
  const column = <i32>floor((eyeX + f32x4.extract_lane(least, 0) - margin) * ceiling.cellsPerMetre);
  const row = <i32>floor((eyeZ + f32x4.extract_lane(least, 1) - margin) * ceiling.cellsPerMetre);
  const cell = (row & (ceiling.cells - 1)) * ceiling.cells + (column & (ceiling.cells - 1));
  const height = <f32>load<u16>(ceiling.heights + <usize>cell * 2);
  const nearRow = near.zeroRow + height * near.rowsPerUnit;
  const farRow = far.zeroRow + height * far.rowsPerUnit;
  return f32x4.extract_lane(f32x4.pmin(f32x4.splat(nearRow), f32x4.splat(farRow)), 0);
}
