/** The distances at which every ray samples the ground, and the copy of the maps that each one reads. */
import { all, ROUNDER } from "./lanes";
import { eyeX, eyeY, eyeZ, focalPixels, horizonRow } from "./level";

/** Places on a map are fixed-point cells with this many bits of fraction. */
export const FRACTION_BITS = 10;
export const WHOLE_CELL = 1 << FRACTION_BITS;
export const UNITS_PER_METRE: f32 = 32;
export const MAX_STEPS = 2048;

@unmanaged
export class Step {
  // These depend on the eye. They are worked out once a frame for all rays, ready in all four lanes.
  reach: v128;
  originX: v128;
  originZ: v128;
  zeroRow: v128;
  rowsPerUnit: v128;

  /** Square maps with a spare row and column that repeat the first, so that neighbours need no wrapping. */
  lastCell: v128;
  heights: usize;
  colours: usize;
  cellsPerRow: i32;
  cellMetres: f32;
  /** Blend four cells, or take the nearest. */
  isSmooth: i32;
  metres: f32;
  nearness: f32;
  /** How much nearer the step before is. */
  nearnessGap: f32;
}

const STEP_BYTES = offsetof<Step>();
const table = heap.alloc(<usize>MAX_STEPS * STEP_BYTES);
export let stepCount: i32 = 0;

export function stepAt(index: i32): Step {
  return changetype<Step>(table + <usize>index * STEP_BYTES);
}

export function clearSteps(): void {
  stepCount = 0;
}

export function addStep(
  metres: f32,
  isSmooth: bool,
  cells: i32,
  cellMetres: f32,
  heights: usize,
  colours: usize,
): void {
  if (stepCount === MAX_STEPS) unreachable();
  const step = stepAt(stepCount);
  step.metres = metres;
  step.nearness = 1 / metres;
  step.nearnessGap = stepCount > 0 ? stepAt(stepCount - 1).nearness - step.nearness : 0;
  step.cellMetres = cellMetres;
  step.isSmooth = isSmooth;
  step.lastCell = i32x4.splat(cells - 1);
  step.cellsPerRow = cells + 1;
  step.heights = heights;
  step.colours = colours;
  stepCount++;
}

export function aimSteps(): void {
  for (let index = 0; index < stepCount; index++) {
    const step = stepAt(index);
    const perMetre = <f32>WHOLE_CELL / step.cellMetres;
    const toNearest: f32 = step.isSmooth ? 0 : <f32>WHOLE_CELL / 2;
    const rowsPerMetre = focalPixels * step.nearness;
    step.reach = all(step.metres * perMetre);
    step.originX = all(eyeX * perMetre + toNearest + ROUNDER);
    step.originZ = all(eyeZ * perMetre + toNearest + ROUNDER);
    step.zeroRow = all(horizonRow + eyeY * rowsPerMetre);
    step.rowsPerUnit = all(-rowsPerMetre / UNITS_PER_METRE);
  }
}
