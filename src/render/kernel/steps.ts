/** The distances at which every ray samples the ground, and the mipmap that each one reads. */
import { ROUNDER, splat } from "./simd";
import { cameraX, cameraY, cameraZ, focalPixels, horizonRow } from "./upright-image";

/** Places on a map are fixed-point cells with this many bits of fraction. */
export const FRACTION_BITS = 10;
export const WHOLE_CELL = 1 << FRACTION_BITS;
export const UNITS_PER_METRE: f32 = 32;
export const MAX_STEPS = 2048;

@unmanaged
export class Step {
  // These depend on the camera. They are worked out once a frame for all rays, ready in all four lanes.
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
  /** Bilinear filtering, or nearest neighbour. */
  isSmooth: i32;
  metres: f32;
  inverseDepth: f32;
  /** The previous step's inverse depth, less this one's. */
  inverseDepthGap: f32;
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
  step.inverseDepth = 1 / metres;
  step.inverseDepthGap = stepCount > 0 ? stepAt(stepCount - 1).inverseDepth - step.inverseDepth : 0;
  step.cellMetres = cellMetres;
  step.isSmooth = isSmooth;
  step.lastCell = i32x4.splat(cells - 1);
  step.cellsPerRow = cells + 1;
  step.heights = heights;
  step.colours = colours;
  stepCount++;
}

export function prepareSteps(): void {
  for (let index = 0; index < stepCount; index++) {
    const step = stepAt(index);
    const perMetre = <f32>WHOLE_CELL / step.cellMetres;
    const toNearest: f32 = step.isSmooth ? 0 : <f32>WHOLE_CELL / 2;
    const rowsPerMetre = focalPixels * step.inverseDepth;
    step.reach = splat(step.metres * perMetre);
    step.originX = splat(cameraX * perMetre + toNearest + ROUNDER);
    step.originZ = splat(cameraZ * perMetre + toNearest + ROUNDER);
    step.zeroRow = splat(horizonRow + cameraY * rowsPerMetre);
    step.rowsPerUnit = splat(-rowsPerMetre / UNITS_PER_METRE);
  }
}
