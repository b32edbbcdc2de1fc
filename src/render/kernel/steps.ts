/** The distances at which every ray samples the ground, and the copy of the maps that each one reads. */
import { ROUNDER } from "./lanes";
import { eyeX, eyeY, eyeZ, focalPixels, horizonRow } from "./level";

/** Places on a map are fixed-point cells with this many bits of fraction. */
export const FRACTION_BITS = 10;
export const WHOLE_CELL = 1 << FRACTION_BITS;
export const UNITS_PER_METRE: f32 = 32;
const MAX_STEPS = 2048;

@unmanaged
export class Step {
  metres: f32;
  nearness: f32;
  /** How much nearer the step before is. */
  nearnessGap: f32;
  cellMetres: f32;
  /** Blend four cells, or take the nearest. */
  isSmooth: bool;
  /** Square maps with a spare row and column that repeat the first, so that neighbours need no wrapping. */
  cells: i32;
  heights: usize;
  colours: usize;

  // The rest depends on the eye, and is worked out once a frame for all rays.
  reach: f32;
  originX: f32;
  originZ: f32;
  zeroRow: f32;
  rowsPerUnit: f32;
}

export const STEP_BYTES = offsetof<Step>();
const table = memory.data(MAX_STEPS * offsetof<Step>(), 16);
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
  step.cells = cells;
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
    step.reach = step.metres * perMetre;
    step.originX = eyeX * perMetre + toNearest + ROUNDER;
    step.originZ = eyeZ * perMetre + toNearest + ROUNDER;
    step.zeroRow = horizonRow + eyeY * rowsPerMetre;
    step.rowsPerUnit = -rowsPerMetre / UNITS_PER_METRE;
  }
}
