/**
 * Divides the land as farmers would: into estates around scattered points, and each estate into rows
 * of oblong parcels at an angle of its own. Whether a parcel is tilled is for the landscape to say.
 */

import { cos, sin, square } from "../../math/portable.ts";
import { between, hash, type Random } from "../../math/random.ts";
import { shortest, WORLD_METRES } from "../../math/wrap.ts";
import { CELL_METRES, cellIndex, GRID_CELLS } from "../terrain.ts";
import { type Field, indexIn, NEIGHBOURS } from "./field.ts";

const ESTATES_PER_SIDE = 8;
const ESTATE_METRES = WORLD_METRES / ESTATES_PER_SIDE;
const ROW_METRES = 58;
const PARCEL_METRES = { shortest: 55, longest: 125 };

export interface Parcels {
  /** The cell in the middle of each cell's parcel. */
  readonly middles: Int32Array;
  /** The distance to the parcel's nearest edge. */
  readonly hedgeMetres: Field;
}

interface Estate {
  readonly x: number;
  readonly z: number;
  readonly cos: number;
  readonly sin: number;
}

export function divideIntoParcels(random: Random): Parcels {
  const estates = Array.from({ length: square(ESTATES_PER_SIDE) }, (_, index): Estate => {
    const angle = between(random, 0, Math.PI);
    const x = ((index % ESTATES_PER_SIDE) + between(random, 0, 1)) * ESTATE_METRES;
    const z = (Math.floor(index / ESTATES_PER_SIDE) + between(random, 0, 1)) * ESTATE_METRES;
    return { x, z, cos: cos(angle), sin: sin(angle) };
  });
  const middles = new Int32Array(square(GRID_CELLS));
  const hedgeMetres = new Float32Array(square(GRID_CELLS));
  for (let cell = 0; cell < middles.length; cell++) {
    const x = (cell % GRID_CELLS) * CELL_METRES;
    const z = Math.floor(cell / GRID_CELLS) * CELL_METRES;
    const estate = nearestEstate(estates, x, z);
    const east = shortest(x - estate.x);
    const south = shortest(z - estate.z);
    const along = east * estate.cos + south * estate.sin;
    const across = south * estate.cos - east * estate.sin;

    const row = Math.round(across / ROW_METRES);
    const length =
      PARCEL_METRES.shortest + (PARCEL_METRES.longest - PARCEL_METRES.shortest) * hash(row + estate.x);
    const offAlong = along - length * (Math.floor(along / length + row / 2) + 0.5 - row / 2);
    const offAcross = across - row * ROW_METRES;
    hedgeMetres[cell] = Math.min(length / 2 - Math.abs(offAlong), ROW_METRES / 2 - Math.abs(offAcross));
    middles[cell] = cellIndex(
      Math.round((x - offAlong * estate.cos + offAcross * estate.sin) / CELL_METRES),
      Math.round((z - offAlong * estate.sin - offAcross * estate.cos) / CELL_METRES),
    );
  }
  return { middles, hedgeMetres };
}

function nearestEstate(estates: readonly Estate[], x: number, z: number): Estate {
  const column = Math.floor(x / ESTATE_METRES);
  const row = Math.floor(z / ESTATE_METRES);
  let nearest = estates[indexIn(ESTATES_PER_SIDE, column, row)];
  let least = squaredDistance(nearest, x, z);
  for (let way = 0; way < NEIGHBOURS.distance.length; way++) {
    const rival =
      estates[indexIn(ESTATES_PER_SIDE, column + NEIGHBOURS.east[way], row + NEIGHBOURS.south[way])];
    const squared = squaredDistance(rival, x, z);
    if (squared >= least) continue;
    nearest = rival;
    least = squared;
  }
  return nearest;
}

function squaredDistance(estate: Estate, x: number, z: number): number {
  return square(shortest(x - estate.x)) + square(shortest(z - estate.z));
}
