/** Where along each ray the march samples the ground: finely near the eye, and in ever longer steps beyond. */

import type { Kernel } from "../raster/kernel.ts";
import type { GroundCopy } from "./ground-maps.ts";

export interface Step {
  readonly metres: number;
  readonly copy: GroundCopy;
  readonly isSmooth: boolean;
}

/** The focal length of the default picture, for which distances of detail are tuned. */
const DEFAULT_FOCAL_PIXELS = 173;
const FIRST_METRES = 1;
/** At the default detail a step is this long, plus this share of its distance. */
const STEP = { metres: 0.25, share: 0.0095 } as const;
const FINENESS_POWER = 0.28;
/** A smaller copy takes over once its cells are this few pixels wide. */
const WIDEST_CELL_PIXELS = 1;
/** Deep in the haze, cells no wider than a pixel need no blending. */
const UNBLENDED_FROM_SIGHT = 0.7;

/** How much finer the steps are, and how much farther trees are drawn: 1.5 times at four times the detail. */
export function fineness(focalPixels: number): number {
  return (focalPixels / DEFAULT_FOCAL_PIXELS) ** FINENESS_POWER;
}

export function planSteps(copies: readonly GroundCopy[], focalPixels: number, sightMetres: number): Step[] {
  const coarseness = 1 / fineness(focalPixels);
  const steps: Step[] = [];
  for (
    let metres = FIRST_METRES;
    metres < sightMetres;
    metres += (STEP.metres + STEP.share * metres) * coarseness
  ) {
    const pixelMetres = metres / focalPixels;
    const copy =
      copies.findLast(({ cellMetres }) => cellMetres <= WIDEST_CELL_PIXELS * pixelMetres) ?? copies[0];
    steps.push({
      metres,
      copy,
      isSmooth: copy.cellMetres > pixelMetres || metres < UNBLENDED_FROM_SIGHT * sightMetres,
    });
  }
  return steps;
}

export function loadSteps(kernel: Kernel, steps: readonly Step[]): void {
  kernel.clearSteps();
  for (const { metres, isSmooth, copy } of steps) {
    kernel.addStep(metres, isSmooth, copy.cells, copy.cellMetres, copy.heights.address, copy.colours.address);
  }
}
