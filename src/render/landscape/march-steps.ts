/** Where along each ray the march samples the ground: finely near the camera, and in ever longer steps beyond. */

import type { Kernel } from "../raster/kernel.ts";
import type { Mipmap } from "./ground-maps.ts";

export interface Step {
  readonly metres: number;
  readonly mipmap: Mipmap;
  readonly isSmooth: boolean;
}

/** The focal length of the default picture, for which distances of detail are tuned. */
const DEFAULT_FOCAL_PIXELS = 173;
const FIRST_METRES = 1;
/** At the default detail a step is this long, plus this share of its distance. */
const STEP = { metres: 0.25, share: 0.0095 } as const;
const DETAIL_POWER = 0.28;
/** A coarser mip level takes over once its cells are this few pixels wide. */
const WIDEST_CELL_PIXELS = 1;
/** Deep in the haze, cells no wider than a pixel need no bilinear filtering. */
const UNBLENDED_FROM_SIGHT = 0.7;

/** How much finer the steps are, and how much farther trees are drawn: 1.5 times at four times the detail. */
export function detailScale(focalPixels: number): number {
  return (focalPixels / DEFAULT_FOCAL_PIXELS) ** DETAIL_POWER;
}

/** A `stepLength` above 1 makes the steps longer, and takes the coarser mip levels sooner. */
export function planSteps(
  mipmaps: readonly Mipmap[],
  focalPixels: number,
  sightMetres: number,
  stepLength = 1,
): Step[] {
  const coarseness = stepLength / detailScale(focalPixels);
  const steps: Step[] = [];
  for (
    let metres = FIRST_METRES;
    metres < sightMetres;
    metres += (STEP.metres + STEP.share * metres) * coarseness
  ) {
    const pixelMetres = (stepLength * metres) / focalPixels;
    const mipmap =
      mipmaps.findLast(({ cellMetres }) => cellMetres <= WIDEST_CELL_PIXELS * pixelMetres) ?? mipmaps[0];
    steps.push({
      metres,
      mipmap,
      isSmooth: mipmap.cellMetres > pixelMetres || metres < UNBLENDED_FROM_SIGHT * sightMetres,
    });
  }
  return steps;
}

export function loadSteps(kernel: Kernel, steps: readonly Step[]): void {
  kernel.clearSteps();
  for (const { metres, isSmooth, mipmap } of steps) {
    kernel.addStep(
      metres,
      isSmooth,
      mipmap.cells,
      mipmap.cellMetres,
      mipmap.heights.address,
      mipmap.colours.address,
    );
  }
}
