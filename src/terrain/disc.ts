/** Walks the cells around a point, across the seam if need be. */

import { square } from "../math/portable.ts";
import { CELL_METRES, cellIndex } from "./terrain.ts";

/** `visit` is given each cell within the radius, and its offset from the centre in metres. */
export function visitDisc(
  x: number,
  z: number,
  radiusMetres: number,
  visit: (cell: number, east: number, south: number) => void,
): void {
  const first = (metres: number): number => Math.ceil((metres - radiusMetres) / CELL_METRES);
  for (let row = first(z); row * CELL_METRES < z + radiusMetres; row++) {
    for (let column = first(x); column * CELL_METRES < x + radiusMetres; column++) {
      const east = column * CELL_METRES - x;
      const south = row * CELL_METRES - z;
      if (east * east + south * south < square(radiusMetres)) visit(cellIndex(column, row), east, south);
    }
  }
}
