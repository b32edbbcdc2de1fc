/** Terrain masks (slope, moisture, noise and so on): a value for each cell, by which paint layers are placed. */

import { DEGREE } from "../../math/angle.ts";
import { atan2, log, square } from "../../math/portable.ts";
import { between, hash, type Random } from "../../math/random.ts";
import { WORLD_METRES } from "../../math/wrap.ts";
import { CELL_METRES, cellIndex, GRID_CELLS, gradientAt, type Relief } from "../terrain.ts";
import type { Drainage } from "./drainage.ts";
import { blur, createField, type Field } from "./field.ts";
import { noiseField } from "./noise.ts";
import { divideIntoParcels, type Parcels } from "./parcels.ts";

/** Masks that a map's recipe supplies: the distance to each thing, negative within it. */
export interface AuthoredMasks {
  readonly roadMetres: Field;
  readonly outcropMetres: Field;
  readonly lavaMetres: Field;
  /** Lava that has long been cold. */
  readonly flowMetres: Field;
  /** The rim of a crater. */
  readonly ventMetres: Field;
  /** For a real place, its true height above the sea, with more on the side that the sun misses. */
  readonly elevationMetres: Field;
}

/** What masks are made from that does not depend on the ground. */
export interface Patterns extends Parcels, Pick<Masks, "patches" | "mottle" | "grain"> {
  readonly detours: Field;
}

export interface Masks extends AuthoredMasks {
  /** Above the water; negative on its bed. */
  readonly altitudeMetres: Field;
  readonly slopeDegrees: Field;
  /** The slope of the whole hillside, ledges and gullies aside. */
  readonly hillsideDegrees: Field;
  /** Above the mean of the ground nearby: positive on crests, negative in gullies. */
  readonly crestMetres: Field;
  /** Water running through: 0 on a divide, 1 where ten cells drain, 2 where a hundred do. */
  readonly moisture: Field;
  /** The distance to water, its corners rounded off. */
  readonly shoreMetres: Field;
  /** The distance to a line that wanders along every shore, some way inland. */
  readonly trackMetres: Field;
  /** Which bed of rock lies bare here, from 0 to 1. */
  readonly stratum: Field;
  /** Noise from -1 to 1, the size of a wood, of a thicket and of a cell. */
  readonly patches: Field;
  readonly mottle: Field;
  readonly grain: Field;
  /** A number from 0 to 1 that a whole parcel of farmland shares. */
  readonly crop: Field;
  /** Flatness is judged at the parcel's middle, so that fields keep their straight edges. */
  readonly parcelDegrees: Field;
  /** The distance to the parcel's edge. */
  readonly hedgeMetres: Field;
}

export type MaskName = keyof Masks;

const HILLSIDE_RADIUS_METRES = 20;
const CREST_RADIUS_METRES = 25;
const SHORE_ROUNDING_METRES = 15;
const TRACK = { inlandMetres: 62, detourMetres: 34 };
const STRATA = { thicknessMetres: 6.5, foldMetres: 9 };
const PATCH_METRES = [420, 26] as const;
const MOTTLE_METRES = [64, 16] as const;
const DETOUR_METRES = [500, 250] as const;

export function drawPatterns(random: Random): Patterns {
  return {
    patches: noiseField(random, ...PATCH_METRES),
    detours: noiseField(random, ...DETOUR_METRES),
    ...divideIntoParcels(random),
    mottle: noiseField(random, ...MOTTLE_METRES),
    grain: createField(() => between(random, -1, 1)),
  };
}

export function moistureOf({ catchmentSquareMetres }: Drainage): Field {
  const streams = createField((cell) => log(catchmentSquareMetres[cell] / square(CELL_METRES)) / Math.LN10);
  return blur(streams, CELL_METRES);
}

/** An authored mask that is not given reads as far away everywhere. */
export function computeMasks(
  { heights, waterLevelMetres }: Relief,
  moisture: Field,
  { patches, detours, middles, hedgeMetres, mottle, grain }: Patterns,
  marks?: Partial<AuthoredMasks>,
): Masks {
  const far = createField(() => WORLD_METRES);
  const altitudeMetres = createField((cell) => heights[cell] - waterLevelMetres);
  const slopeDegrees = createField((_, column, row) => atan2(gradientAt(heights, column, row), 1) / DEGREE);
  const hillsideDegrees = blur(slopeDegrees, HILLSIDE_RADIUS_METRES);
  const surroundings = blur(heights, CREST_RADIUS_METRES);
  const shoreMetres = blur(measureShoreDistances(altitudeMetres), SHORE_ROUNDING_METRES);
  return {
    altitudeMetres,
    slopeDegrees,
    hillsideDegrees,
    crestMetres: createField((cell) => heights[cell] - surroundings[cell]),
    moisture,
    shoreMetres,
    trackMetres: createField((cell) =>
      Math.abs(shoreMetres[cell] - TRACK.inlandMetres - detours[cell] * TRACK.detourMetres),
    ),
    stratum: createField((cell) =>
      hash(Math.floor((heights[cell] + patches[cell] * STRATA.foldMetres) / STRATA.thicknessMetres)),
    ),
    patches,
    mottle,
    grain,
    crop: createField((cell) => hash(middles[cell])),
    parcelDegrees: createField((cell) => hillsideDegrees[middles[cell]]),
    hedgeMetres,
    roadMetres: far,
    outcropMetres: far,
    lavaMetres: far,
    flowMetres: far,
    ventMetres: far,
    elevationMetres: altitudeMetres,
    ...marks,
  };
}

/** A chamfer transform: sweeps down and back up, and all that twice so that distances cross the seam. */
function measureShoreDistances(altitudeMetres: Field): Field {
  const metres = createField((cell) => (altitudeMetres[cell] < 0 ? 0 : WORLD_METRES));
  if (!metres.includes(0)) return metres;
  const aslant = CELL_METRES * Math.SQRT2;
  for (const sense of [1, -1, 1, -1]) {
    for (let row = 0; row < GRID_CELLS; row++) {
      const [start, above] = [cellIndex(0, sense * row), cellIndex(0, sense * (row - 1))];
      for (let step = 0; step < GRID_CELLS; step++) {
        const column = cellIndex(sense * step, 0);
        const before = cellIndex(column - sense, 0);
        const straight = Math.min(metres[start + before], metres[above + column]) + CELL_METRES;
        const diagonal =
          Math.min(metres[above + before], metres[above + cellIndex(column + sense, 0)]) + aslant;
        metres[start + column] = Math.min(metres[start + column], straight, diagonal);
      }
    }
  }
  return metres;
}
