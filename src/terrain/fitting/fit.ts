/**
 * Lays a map of any size and shape on the game's grid, without stretching it. One that wraps fills the world. Any other
 * lies in the middle; beyond each edge it goes on as its own mirror image, and opposite images fade into each other.
 */

import { cube, square } from "../../math/portable.ts";
import { clamp, modulo, smoothstep } from "../../math/scalar.ts";
import type { Field } from "../paint/field.ts";
import { GRID_CELLS } from "../terrain.ts";
import type { Grid } from "./voids.ts";

/** How many of the game's cells the map itself covers. */
export interface Footprint {
  readonly columns: number;
  readonly rows: number;
}

/** One channel of a map: the value of cell `n` is `values[offset + n * stride]`. */
export interface Layer {
  readonly width: number;
  readonly height: number;
  readonly values: ArrayLike<number>;
  readonly offset?: number;
  readonly stride?: number;
}

/** A filter's weight by distance, in cells. A deep negative lobe would ring a coast with false islands or ponds. */
export interface Filter {
  readonly reach: number;
  weightAt(distance: number): number;
}

/** Leaves a map of the grid's own size exactly as it is. */
export const TENT: Filter = { reach: 1, weightAt: (distance) => 1 - distance };
/** The cubic B-spline, which leaves no creases for the sun to pick out. */
export const SPLINE: Filter = {
  reach: 2,
  weightAt: (distance) => cube(2 - distance) - 4 * cube(Math.max(0, 1 - distance)),
};
/** Mitchell and Netravali's cubic, which keeps a ridge sharper. */
export const MITCHELL: Filter = {
  reach: 2,
  weightAt: (x) => (x < 1 ? 21 * cube(x) - 36 * square(x) + 16 : -7 * cube(x) + 36 * square(x) - 60 * x + 32),
};

const FADE_CELLS = 128;
/** Opposite edges meet if the step across them is no more than this many times the steps beside it. */
const MOST_SEAM_STEP = 2.5;
const SQUARE_WITHIN = 0.01;

export function footprintOf(grid: Grid, cellAspect: number): Footprint {
  const { width, height } = grid;
  const aspect = (width * cellAspect) / height;
  const wraps =
    Math.abs(aspect - 1) < SQUARE_WITHIN && meets(grid, width, 1, width) && meets(grid, height, width, 1);
  if (wraps) return { columns: GRID_CELLS, rows: GRID_CELLS };
  const cellsFor = (share: number): number => Math.ceil((GRID_CELLS - FADE_CELLS) * Math.min(1, share));
  return { columns: cellsFor(aspect), rows: cellsFor(1 / aspect) };
}

/** Whether lines of `length` cells, `along` apart within a line and `across` from line to line, end as they begin. */
function meets({ values }: Grid, length: number, along: number, across: number): boolean {
  let seam = 0;
  let beside = 0;
  for (let line = 0; line < values.length / length; line++) {
    const first = line * across;
    const last = first + (length - 1) * along;
    seam += square(values[first] - values[last]);
    beside +=
      (square(values[first] - values[first + along]) + square(values[last] - values[last - along])) / 2;
  }
  return seam <= square(MOST_SEAM_STEP) * beside;
}

export function fitToGrid(layer: Layer, { columns, rows }: Footprint, filter: Filter): Field {
  const turned = fitRowsAndTranspose(layer, tapsOf(layer.width, columns, filter));
  return fitRowsAndTranspose(turned, tapsOf(layer.height, rows, filter)).values;
}

/** A part of a map, in its own cells, which need not be whole ones. */
export interface Window {
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
}

/** A window of a map as a square of `cells` a side. Past the map's edge, its last cell goes on. */
export function resampleWindow(layer: Layer, window: Window, cells: number, filter: Filter): Float32Array {
  const tapsOver = (first: number, span: number, length: number): Taps[] =>
    Array.from({ length: cells }, (_, place) => {
      const taps: Taps = { cells: [], weights: [] };
      const centre = first + ((place + 0.5) * span) / cells - 0.5;
      addTaps(taps, filter, centre, span / cells, 1, (cell) => clamp(cell, 0, length - 1));
      return taps;
    });
  const turned = fitRowsAndTranspose(layer, tapsOver(window.left, window.columns, layer.width));
  return fitRowsAndTranspose(turned, tapsOver(window.top, window.rows, layer.height)).values;
}

/** One cell of the grid is the sum of these cells of the map, each times its weight. */
interface Taps {
  readonly cells: number[];
  readonly weights: number[];
}

function fitRowsAndTranspose(
  { width, height, values, offset = 0, stride = 1 }: Layer,
  taps: readonly Taps[],
): Grid {
  const turned = new Float32Array(taps.length * height);
  for (let row = 0; row < height; row++) {
    const start = offset + row * width * stride;
    for (let column = 0; column < taps.length; column++) {
      const { cells, weights } = taps[column];
      let sum = 0;
      for (let tap = 0; tap < cells.length; tap++) sum += values[start + cells[tap] * stride] * weights[tap];
      turned[column * height + row] = sum;
    }
  }
  return { width: height, height: taps.length, values: turned };
}

function tapsOf(length: number, covered: number, filter: Filter): Taps[] {
  const margin = Math.floor((GRID_CELLS - covered) / 2);
  const period = margin === 0 ? length : 2 * length;
  const fold = (cell: number): number => {
    const lap = modulo(cell, period);
    return lap < length ? lap : period - 1 - lap;
  };
  const add = (taps: Taps, place: number, share: number): void =>
    addTaps(taps, filter, ((place - margin + 0.5) * length) / covered - 0.5, length / covered, share, fold);

  return Array.from({ length: GRID_CELLS }, (_, place) => {
    const taps: Taps = { cells: [], weights: [] };
    const fromSeam = Math.min(place, GRID_CELLS - 1 - place) + 0.5;
    const own = margin === 0 ? 1 : smoothstep(-FADE_CELLS / 2, FADE_CELLS / 2, fromSeam);
    add(taps, place, own);
    if (own < 1) add(taps, place + (place < GRID_CELLS / 2 ? GRID_CELLS : -GRID_CELLS), 1 - own);
    return taps;
  });
}

/** `stride` is how many of the map's cells one of the grid's covers, and `fold` brings a cell within the map. */
function addTaps(
  taps: Taps,
  { reach, weightAt }: Filter,
  centre: number,
  stride: number,
  share: number,
  fold: (cell: number) => number,
): void {
  // In shrinking, the filter widens so that every cell of the map counts.
  const spread = Math.max(1, stride);
  const weights: number[] = [];
  for (let cell = Math.ceil(centre - reach * spread); cell < centre + reach * spread; cell++) {
    taps.cells.push(fold(cell));
    weights.push(weightAt(Math.abs(cell - centre) / spread));
  }
  const total = weights.reduce((sum, weight) => sum + weight);
  taps.weights.push(...weights.map((weight) => (weight * share) / total));
}
