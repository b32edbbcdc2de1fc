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
  const side = sideOf(field);
  const last = side - 1;
  const count = 2 * reach + 1;
  const across = new Float32Array(field.length);
  for (let start = 0; start < field.length; start += side) {
    let sum = 0;
    for (let column = -reach; column <= reach; column++) sum += field[start + (column & last)];
    for (let column = 0; column < side; column++) {
      across[start + column] = sum / count;
      sum += field[start + ((column + reach + 1) & last)] - field[start + ((column - reach) & last)];
    }
  }
  // Every column has a running sum of its own, so that memory is read a row at a time.
  const sums = new Float64Array(side);
  const blurred = new Float32Array(field.length);
  for (let row = -reach; row <= reach; row++)
    for (let column = 0; column < side; column++) sums[column] += across[indexIn(side, column, row)];
  for (let row = 0; row < side; row++) {
    const [entering, leaving] = [indexIn(side, 0, row + reach + 1), indexIn(side, 0, row - reach)];
    for (let column = 0; column < side; column++) {
      blurred[row * side + column] = sums[column] / count;
      sums[column] += across[entering + column] - across[leaving + column];
    }
  }
  return blurred;
}

/** The eight cells around a cell, as steps east and south, and how far away each is in cells. */
export const NEIGHBOURS = {
  east: [-1, -1, 0, 1, 1, 1, 0, -1],
  south: [0, -1, -1, -1, 0, 1, 1, 1],
  distance: [1, Math.SQRT2, 1, Math.SQRT2, 1, Math.SQRT2, 1, Math.SQRT2],
} as const;
