/**
 * A field is one number for each cell of a square grid that covers the world and wraps as it does.
 * Its side is a power of two, so broad features can be made cheaply on a coarse grid and then refined.
 */
import { WORLD_METRES } from "../../math/wrap.ts";
import { GRID_CELLS } from "../terrain.ts";

export type Field = Float32Array;

export function sideOf(field: Field): number {
  return Math.sqrt(field.length);
}

export function spacingMetres(field: Field): number {
  return WORLD_METRES / sideOf(field);
}

/** Any whole column and row will do: they wrap. */
export function indexIn(side: number, column: number, row: number): number {
  return (row & (side - 1)) * side + (column & (side - 1));
}

export function createField(
  valueAt: (cell: number, column: number, row: number) => number,
  side = GRID_CELLS,
): Field {
  const field = new Float32Array(side * side);
  for (let row = 0, cell = 0; row < side; row++) {
    for (let column = 0; column < side; column++, cell++) field[cell] = valueAt(cell, column, row);
  }
  return field;
}

/** A coarser grid keeps every nth value; a finer one fills the gaps with cubic curves. */
export function resample(field: Field, side: number): Field {
  const from = sideOf(field);
  if (side > from) return resample(doubleAndTranspose(doubleAndTranspose(field, from), from), side);
  if (side === from) return field;
  return createField((_, column, row) => field[(row * from + column) * (from / side)], side);
}

/** Rows go in and columns come out, so two calls treat both directions. */
function doubleAndTranspose(rows: Field, width: number): Field {
  const height = rows.length / width;
  const columns = new Float32Array(2 * rows.length);
  for (let row = 0; row < height; row++) {
    const at = (column: number): number => rows[row * width + (column & (width - 1))];
    for (let column = 0; column < width; column++) {
      const midway = (9 * (at(column) + at(column + 1)) - at(column - 1) - at(column + 2)) / 16;
      columns[2 * column * height + row] = at(column);
      columns[(2 * column + 1) * height + row] = midway;
    }
  }
  return columns;
}

/** The mean over a square that reaches `radiusMetres` to each side. */
export function blur(field: Field, radiusMetres: number): Field {
  const reach = Math.round(radiusMetres / spacingMetres(field));
  return blurAndTranspose(blurAndTranspose(field, reach), reach);
}

function blurAndTranspose(rows: Field, reach: number): Field {
  const side = sideOf(rows);
  const columns = new Float32Array(rows.length);
  for (let row = 0; row < side; row++) {
    let sum = 0;
    for (let column = -reach; column <= reach; column++) sum += rows[indexIn(side, column, row)];
    for (let column = 0; column < side; column++) {
      columns[column * side + row] = sum / (2 * reach + 1);
      sum += rows[indexIn(side, column + reach + 1, row)] - rows[indexIn(side, column - reach, row)];
    }
  }
  return columns;
}

/** The eight cells around a cell, as steps east and south, and how far away each is in cells. */
export const NEIGHBOURS = {
  east: [-1, -1, 0, 1, 1, 1, 0, -1],
  south: [0, -1, -1, -1, 0, 1, 1, 1],
  distance: [1, Math.SQRT2, 1, Math.SQRT2, 1, Math.SQRT2, 1, Math.SQRT2],
} as const;
