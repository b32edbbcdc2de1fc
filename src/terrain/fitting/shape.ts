/** From a map's own heights, laid on the grid, to ground that is good to fly over: how tall it stands, and where its sea lies. */

import { DEGREE } from "../../math/angle.ts";
import { cube, tan } from "../../math/portable.ts";
import { createRandom } from "../../math/random.ts";
import { clamp } from "../../math/scalar.ts";
import { blur, createField, type Field } from "../paint/field.ts";
import { noiseField } from "../paint/noise.ts";
import { GRID_CELLS, gradientAt, type Relief } from "../terrain.ts";

export interface Scale {
  /** Metres in the game to one unit of the map's heights. */
  readonly metresPerUnit: number;
  /** The height in the map that lies at the water's surface or, with no sea, a little above it. */
  readonly floor: number;
  readonly hasSea: boolean;
}

const WATER_LEVEL_METRES = 20;
const DRY_FLOOR_METRES = 6;
/** Many maps hold no depths, so the bed falls away from the shore by itself: to this depth, within this distance. */
const SHELF = { metres: 16, reachMetres: 70 } as const;
/** Land stands at least this far out of the water, or the shore would shimmer. */
const BANK_METRES = 0.25;
/** This share of the land is less steep than this: hills to hide behind, with room between them to land. */
const GOOD_SLOPE = { share: 0.75, gradient: tan(27 * DEGREE) } as const;
/** Statistics sample one cell in this many. */
export const SAMPLE_STRIDE = 7;
/** The detail noise's amplitude, as a share of the rise from one of the map's cells to the next. */
const ROUGHNESS = 0.1;
const FINEST_DETAIL_METRES = 30;
const SEED = 1992;

export function shapeRelief(
  ground: Field,
  { metresPerUnit, floor, hasSea }: Scale,
  topMetres: number,
): Relief {
  const wetness = hasSea
    ? blur(
        createField((cell) => Number(ground[cell] < floor)),
        SHELF.reachMetres,
      )
    : null;
  const heights = createField((cell) => {
    const altitude = (ground[cell] - floor) * metresPerUnit;
    if (!wetness) return Math.min(topMetres, WATER_LEVEL_METRES + DRY_FLOOR_METRES + altitude);
    if (altitude >= 0) return Math.min(topMetres, WATER_LEVEL_METRES + BANK_METRES + altitude);
    const shelf = BANK_METRES + SHELF.metres * cube(wetness[cell]);
    return Math.max(0, WATER_LEVEL_METRES - Math.max(shelf, -altitude));
  });
  return { heights, waterLevelMetres: WATER_LEVEL_METRES };
}

/** Metres to the unit at which the land above `floor` has good slopes. Infinity if most of it is flat. */
export function flyableScale(ground: Field, floor: number): number {
  const gradients: number[] = [];
  for (let cell = 0; cell < ground.length; cell += SAMPLE_STRIDE)
    if (ground[cell] > floor)
      gradients.push(gradientAt(ground, cell % GRID_CELLS, Math.floor(cell / GRID_CELLS)));
  return GOOD_SLOPE.gradient / (quantiles(Float32Array.from(gradients), [GOOD_SLOPE.share])[0] ?? 0);
}

/** The values below which these shares of the field lie. */
export function quantiles(field: Field, shares: readonly number[]): number[] {
  const sorted = field.toSorted();
  return shares.map((share) => sorted[clamp(Math.floor(share * sorted.length), 0, sorted.length - 1)]);
}

/** Adds detail noise, finer than the source's resolution, to the slopes of an upscaled map. Flat ground stays flat. */
export function roughen(ground: Field, spacingMetres: number): Field {
  const largestMetres = 3 * spacingMetres;
  if (largestMetres < 2 * FINEST_DETAIL_METRES) return ground;
  const noise = noiseField(createRandom(SEED), largestMetres, FINEST_DETAIL_METRES);
  return createField(
    (cell, column, row) =>
      ground[cell] + noise[cell] * gradientAt(ground, column, row) * spacingMetres * ROUGHNESS,
  );
}
