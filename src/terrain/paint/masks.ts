/** Terrain masks (slope, moisture, noise and so on): a value for each cell, by which paint layers are placed. */
import { DEGREE } from "../../math/angle.ts";
import { atan2, hypot, log, square } from "../../math/portable.ts";
import { between, hash, type Random } from "../../math/random.ts";
import { WORLD_METRES } from "../../math/wrap.ts";
import { CELL_METRES, cellIndex, GRID_CELLS, type Relief } from "../terrain.ts";
import { drain } from "./drainage.ts";
import { blur, createField, type Field, NEIGHBOURS } from "./field.ts";
import { noiseField } from "./noise.ts";
import { divideIntoParcels } from "./parcels.ts";

/** Masks that a map's recipe supplies: the distance to each thing, negative within it. */
export interface AuthoredMasks {
  readonly roadMetres: Field;
  readonly outcropMetres: Field;
  readonly lavaMetres: Field;
  /** Lava that has long been cold. */
  readonly flowMetres: Field;
  /** The rim of a crater. */
  readonly ventMetres: Field;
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

/** An authored mask that is not given reads as far away everywhere. */
export function computeMasks(
  { heights, waterLevelMetres }: Relief,
  random: Random,
  marks?: Partial<AuthoredMasks>,
): Masks {
  const far = createField(() => WORLD_METRES);
  const altitudeMetres = createField((cell) => heights[cell] - waterLevelMetres);
  const slopeDegrees = measureSlopes(heights);
  const hillsideDegrees = blur(slopeDegrees, HILLSIDE_RADIUS_METRES);
  const surroundings = blur(heights, CREST_RADIUS_METRES);
  const { catchmentSquareMetres } = drain(heights, random);
  const streams = createField((cell) => log(catchmentSquareMetres[cell] / square(CELL_METRES)) / Math.LN10);
  const patches = noiseField(random, ...PATCH_METRES);
  const shoreMetres = blur(measureShoreDistances(altitudeMetres), SHORE_ROUNDING_METRES);
  const detours = noiseField(random, ...DETOUR_METRES);
  const { middles, hedgeMetres } = divideIntoParcels(random);
  return {
    altitudeMetres,
    slopeDegrees,
    hillsideDegrees,
    crestMetres: createField((cell) => heights[cell] - surroundings[cell]),
    moisture: blur(streams, CELL_METRES),
    shoreMetres,
    trackMetres: createField((cell) =>
      Math.abs(shoreMetres[cell] - TRACK.inlandMetres - detours[cell] * TRACK.detourMetres),
    ),
    stratum: createField((cell) =>
      hash(Math.floor((heights[cell] + patches[cell] * STRATA.foldMetres) / STRATA.thicknessMetres)),
    ),
    patches,
    mottle: noiseField(random, ...MOTTLE_METRES),
    grain: createField(() => between(random, -1, 1)),
    crop: createField((cell) => hash(middles[cell])),
    parcelDegrees: createField((cell) => hillsideDegrees[middles[cell]]),
    hedgeMetres,
    roadMetres: far,
    outcropMetres: far,
    lavaMetres: far,
    flowMetres: far,
    ventMetres: far,
    ...marks,
  };
}

function measureSlopes(heights: Field): Field {
  return createField((_, column, row) => {
    const east = heights[cellIndex(column + 1, row)] - heights[cellIndex(column - 1, row)];
    const south = heights[cellIndex(column, row + 1)] - heights[cellIndex(column, row - 1)];
    return atan2(hypot(east, south), 2 * CELL_METRES) / DEGREE;
  });
}

/** A chamfer transform: sweeps down and back up, and all that twice so that distances cross the seam. */
function measureShoreDistances(altitudeMetres: Field): Field {
  const metres = createField((cell) => (altitudeMetres[cell] < 0 ? 0 : WORLD_METRES));
  if (!metres.includes(0)) return metres;
  for (const sense of [1, -1, 1, -1]) {
    for (let step = 0; step < metres.length; step++) {
      const column = sense * (step % GRID_CELLS);
      const row = sense * Math.floor(step / GRID_CELLS);
      let least = metres[cellIndex(column, row)];
      for (let way = 0; way < NEIGHBOURS.distance.length / 2; way++) {
        const passed = cellIndex(column + sense * NEIGHBOURS.east[way], row + sense * NEIGHBOURS.south[way]);
        least = Math.min(least, metres[passed] + CELL_METRES * NEIGHBOURS.distance[way]);
      }
      metres[cellIndex(column, row)] = least;
    }
  }
  return metres;
}
