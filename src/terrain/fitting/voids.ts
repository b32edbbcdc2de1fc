/** Mends a surveyed height map in place: stray cells become voids (NaN), and voids are filled from the ground around. */
import { clamp, lerp } from "../../math/scalar.ts";

export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly values: Float32Array;
}

export interface Extent {
  readonly min: number;
  readonly max: number;
  readonly voids: number;
}

const BINS = 96;
/** Cells are strays if they are this few, and this share of the whole range lies empty between them and the rest. */
const STRAYS = { mostShare: 0.001, leastGap: 1 / 3 } as const;
/** A smaller map has too few cells to tell a stray from a hill. */
const LEAST_CELLS_TO_JUDGE = 64;
const MOST_ROUNDS = 6;
const RELAXATIONS = 3;

export function extentOf(values: Float32Array): Extent {
  let min = Infinity;
  let max = -Infinity;
  let voids = 0;
  for (let cell = 0; cell < values.length; cell++) {
    const value = values[cell];
    if (value < min) min = value;
    if (value > max) max = value;
    if (Number.isNaN(value)) voids++;
  }
  return { min, max, voids };
}

/** Returns how many there were. One stray may hide a smaller one, so it looks again after each find. */
export function voidStrays(values: Float32Array): number {
  let total = 0;
  for (let round = 0, found = 1; round < MOST_ROUNDS && found > 0; round++) {
    found = values.length < LEAST_CELLS_TO_JUDGE ? 0 : voidOutermost(values);
    total += found;
  }
  return total;
}

function voidOutermost(values: Float32Array): number {
  const { min, max, voids } = extentOf(values);
  if (!(max > min)) return 0;
  const binOf = (value: number): number =>
    Math.min(BINS - 1, Math.floor(((value - min) / (max - min)) * BINS));
  const counts = new Array<number>(BINS).fill(0);
  for (let cell = 0; cell < values.length; cell++)
    if (!Number.isNaN(values[cell])) counts[binOf(values[cell])]++;

  const known = values.length - voids;
  const most = Math.min(Math.ceil(known * STRAYS.mostShare), Math.floor((known - 1) / 2));
  const lowest = binsOfStrays(counts, most);
  const highest = BINS - 1 - binsOfStrays(counts.toReversed(), most);
  let strays = 0;
  for (let cell = 0; cell < values.length && (lowest > 0 || highest < BINS - 1); cell++) {
    const bin = binOf(values[cell]);
    if (bin < lowest || bin > highest) {
      values[cell] = NaN;
      strays++;
    }
  }
  return strays;
}

/** How many bins, from the first, hold only strays. */
function binsOfStrays(counts: readonly number[], most: number): number {
  for (let bin = 0, cells = 0, gap = 0; cells <= most && bin < BINS; cells += counts[bin++]) {
    gap = counts[bin] === 0 ? gap + 1 : 0;
    if (gap >= STRAYS.leastGap * BINS) return bin;
  }
  return 0;
}

/** A half-size copy has smaller voids. Fill that one first, and it gives these their heights. One cell must be known. */
export function fillVoids(grid: Grid): void {
  const { width, height, values } = grid;
  const isVoid = new Uint8Array(values.length);
  for (let cell = 0; cell < values.length; cell++) isVoid[cell] = Number(Number.isNaN(values[cell]));
  if (!isVoid.includes(1)) return;
  const half = halve(grid);
  fillVoids(half);

  const setVoids = (valueAt: (column: number, row: number) => number): void => {
    for (let row = 0, cell = 0; row < height; row++)
      for (let column = 0; column < width; column++, cell++)
        if (isVoid[cell]) values[cell] = valueAt(column, row);
  };
  setVoids((column, row) => blend(half, (column - 0.5) / 2, (row - 0.5) / 2));
  for (let pass = 0; pass < RELAXATIONS; pass++)
    setVoids(
      (x, y) => (at(grid, x - 1, y) + at(grid, x + 1, y) + at(grid, x, y - 1) + at(grid, x, y + 1)) / 4,
    );
}

function at({ width, height, values }: Grid, column: number, row: number): number {
  return values[clamp(row, 0, height - 1) * width + clamp(column, 0, width - 1)];
}

function blend(grid: Grid, x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  return lerp(
    lerp(at(grid, column, row), at(grid, column + 1, row), x - column),
    lerp(at(grid, column, row + 1), at(grid, column + 1, row + 1), x - column),
    y - row,
  );
}

/** Each cell is the mean of the known ones among four, or a void if none is known. */
function halve(grid: Grid): Grid {
  const width = Math.ceil(grid.width / 2);
  const height = Math.ceil(grid.height / 2);
  const values = new Float32Array(width * height);
  for (let cell = 0; cell < values.length; cell++) {
    let sum = 0;
    let known = 0;
    for (let corner = 0; corner < 4; corner++) {
      const value = at(grid, 2 * (cell % width) + (corner & 1), 2 * Math.floor(cell / width) + (corner >> 1));
      if (Number.isNaN(value)) continue;
      sum += value;
      known++;
    }
    values[cell] = sum / known;
  }
  return { width, height, values };
}
