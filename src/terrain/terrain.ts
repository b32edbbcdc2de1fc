/**
 * A terrain is a wrapping grid of heights and unlit colours, row by row from the north-west.
 * Cell (column, row) stands at x = column * CELL_METRES, z = row * CELL_METRES, and the ground
 * between four cells is their bilinear blend.
 */

import type { Coordinates } from "../math/mercator.ts";
import { hypot } from "../math/portable.ts";
import { type Vec3, vec3 } from "../math/vector.ts";
import { WORLD_METRES } from "../math/wrap.ts";

export const GRID_CELLS = 1024;
export const CELL_METRES = WORLD_METRES / GRID_CELLS;

/** The heightmap and the water level. */
export interface Relief {
  /** Metres; under water, the bed. */
  readonly heights: Float32Array;
  /** One level serves sea, lakes and rivers: whatever lies below it is flooded. */
  readonly waterLevelMetres: number;
}

/** The cells whose colour is within `tolerance` of `colour` (0xrrggbb), as a distance in RGB. */
export interface Swatch {
  readonly colour: number;
  readonly tolerance: number;
}

/** Trees or rocks: `model` stands on this `share` of the 10 m plots that match the swatch. */
interface Scatter extends Swatch {
  readonly model: string;
  readonly share: number;
}

/** A building, standing on the ground or the water at its centre. */
export interface Structure {
  readonly model: string;
  readonly x: number;
  readonly z: number;
  readonly heading: number;
}

/** What a terrain has besides its two maps. */
export interface Scenery {
  readonly scatter: readonly Scatter[];
  readonly structures: readonly Structure[];
  /** Ground that shines by its own light, such as lava: fully at the swatch's colour, and not at all at its edge. */
  readonly glow?: Swatch;
}

/** A square of the Earth, by its middle. */
export interface Place extends Coordinates {
  readonly kilometres: number;
}

export interface Terrain extends Relief, Scenery {
  readonly name: string;
  /** Unlit pixels; under water, the colour of the water. */
  readonly colours: Uint32Array;
  /** The colours have their light and shade painted in, as a classic Voxel Space map's do. */
  readonly isLit?: boolean;
  /** Where it was taken from, if a link can fetch the same ground. */
  readonly place?: Place;
  /** Whom its heights come from. The first line sums up the rest. */
  readonly credit?: readonly string[];
}

/** Any whole column and row will do: they wrap. */
export function cellIndex(column: number, row: number): number {
  return (row & (GRID_CELLS - 1)) * GRID_CELLS + (column & (GRID_CELLS - 1));
}

/** The height of solid ground, which may be under water. */
export function groundHeight({ heights }: Relief, x: number, z: number): number {
  const column = Math.floor(x / CELL_METRES);
  const row = Math.floor(z / CELL_METRES);
  const east = x / CELL_METRES - column;
  const south = z / CELL_METRES - row;
  const northEdge = heights[cellIndex(column, row)] * (1 - east) + heights[cellIndex(column + 1, row)] * east;
  const southEdge =
    heights[cellIndex(column, row + 1)] * (1 - east) + heights[cellIndex(column + 1, row + 1)] * east;
  return northEdge * (1 - south) + southEdge * south;
}

/** The height of the ground or the water, whichever is higher. */
export function surfaceHeight(relief: Relief, x: number, z: number): number {
  return Math.max(groundHeight(relief, x, z), relief.waterLevelMetres);
}

export function isWater(relief: Relief, x: number, z: number): boolean {
  return groundHeight(relief, x, z) < relief.waterLevelMetres;
}

/** The steepness of a full-size height field at a cell, as rise over run, by central differences. */
export function gradientAt(heights: Float32Array, column: number, row: number): number {
  const east = heights[cellIndex(column + 1, row)] - heights[cellIndex(column - 1, row)];
  const south = heights[cellIndex(column, row + 1)] - heights[cellIndex(column, row - 1)];
  return hypot(east, south) / (2 * CELL_METRES);
}

/** The upward unit normal of the ground, averaged over a cell to each side. */
export function groundNormal(out: Vec3, relief: Relief, x: number, z: number): Vec3 {
  out[0] = groundHeight(relief, x - CELL_METRES, z) - groundHeight(relief, x + CELL_METRES, z);
  out[1] = 2 * CELL_METRES;
  out[2] = groundHeight(relief, x, z - CELL_METRES) - groundHeight(relief, x, z + CELL_METRES);
  vec3.normalize(out, out);
  return out;
}
