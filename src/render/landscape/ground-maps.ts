/**
 * The terrain as the kernel reads it: mipmaps of heights and lit colours, and the maximum mipmap with which
 * the march skips hidden ground.
 */
import { clamp } from "../../math/scalar.ts";
import type { Work } from "../../math/work.ts";
import { WORLD_METRES } from "../../math/wrap.ts";
import { cellIndex, GRID_CELLS, type Relief } from "../../terrain/terrain.ts";
import { type Kernel, KernelArray } from "../raster/kernel.ts";

/** One mip level. It has a spare row and column that repeat the first; cell (i, j) stands at (i, j) × cellMetres. */
export interface Mipmap {
  readonly cells: number;
  readonly cellMetres: number;
  readonly heights: KernelArray<Uint16Array>;
  readonly colours: KernelArray<Uint32Array>;
}

export const UNITS_PER_METRE = 32;
const MIP_LEVELS = 4;
/** Alpha carries the height above the water, so that blending cells gives a smooth shore where it crosses 128. */
const ALPHA_PER_METRE = 48;
/** The maximum mipmap's window, in cells of each level; kernel/max-mipmap.ts relies on it. */
const WINDOW_CELLS = 5;

export class GroundMaps {
  readonly mipmaps: readonly Mipmap[];

  constructor(
    private readonly kernel: Kernel,
    private readonly colourAt: (column: number, row: number) => number,
  ) {
    this.mipmaps = Array.from({ length: MIP_LEVELS }, (_, mipLevel) => {
      const cells = GRID_CELLS >> mipLevel;
      const heights = new KernelArray(kernel, Uint16Array, (cells + 1) ** 2);
      const colours = new KernelArray(kernel, Uint32Array, (cells + 1) ** 2);
      return { cells, cellMetres: WORLD_METRES / cells, heights, colours };
    });
  }

  /** The maps hold nothing until this is done. */
  *build(relief: Relief): Work {
    for (const mipLevel of this.mipmaps.keys()) {
      const { cells } = this.mipmaps[mipLevel];
      for (let row = 0; row < cells; row++) {
        this.refreshRow(relief, mipLevel, row, 0, cells);
        yield;
      }
    }
    yield* buildMaxMipmap(this.kernel, relief);
  }

  /** Rebuilds a square of cells, at every mip level. The ground may have sunk since the maps were made, but not risen. */
  refresh(relief: Relief, west: number, north: number, size: number): void {
    for (let mipLevel = 0; mipLevel < MIP_LEVELS; mipLevel++) {
      const end = (start: number): number => ((start + size) >> mipLevel) + (mipLevel > 0 ? 2 : 0);
      for (let row = north >> mipLevel; row < end(north); row++)
        this.refreshRow(relief, mipLevel, row, west >> mipLevel, end(west));
    }
  }

  private refreshRow(relief: Relief, mipLevel: number, row: number, first: number, end: number): void {
    const to = viewsOf(this.mipmaps[mipLevel]);
    if (mipLevel > 0) {
      const from = viewsOf(this.mipmaps[mipLevel - 1]);
      for (let column = first; column < end; column++) downsample(from, to, column, row);
      return;
    }
    const { heights, waterLevelMetres } = relief;
    for (let column = first; column < end; column++) {
      const metres = heights[cellIndex(column, row)];
      const alpha = clamp(Math.floor(128 + (metres - waterLevelMetres) * ALPHA_PER_METRE), 1, 255);
      const colour = (this.colourAt(column, row) & 0xffffff) | (alpha << 24);
      write(to, column, row, Math.round(metres * UNITS_PER_METRE), colour);
    }
  }
}

interface Views {
  readonly cells: number;
  readonly heights: Uint16Array;
  readonly colours: Uint32Array;
}

function viewsOf({ cells, heights, colours }: Mipmap): Views {
  return { cells, heights: heights.view, colours: colours.view };
}

function write(
  { cells, heights, colours }: Views,
  anyColumn: number,
  anyRow: number,
  height: number,
  colour: number,
): void {
  for (let row = anyRow & (cells - 1); row <= cells; row += cells) {
    for (let column = anyColumn & (cells - 1); column <= cells; column += cells) {
      heights[row * (cells + 1) + column] = height;
      colours[row * (cells + 1) + column] = colour;
    }
  }
}

/** A tent filter, 1-2-1 each way, keeps the smaller level's cells centred on the larger's. */
function downsample(from: Views, to: Views, column: number, row: number): void {
  const { heights, colours } = from;
  const last = from.cells - 1;
  let height = 0;
  let redBlue = 0;
  let greenAlpha = 0;
  for (let south = -1; south <= 1; south++) {
    for (let east = -1; east <= 1; east++) {
      const weight = (2 - Math.abs(east)) * (2 - Math.abs(south));
      const cell = ((2 * row + south) & last) * (from.cells + 1) + ((2 * column + east) & last);
      height += heights[cell] * weight;
      redBlue += (colours[cell] & 0xff00ff) * weight;
      greenAlpha += ((colours[cell] >>> 8) & 0xff00ff) * weight;
    }
  }
  // Averaging would wear down every crest, and hills would grow as they came nearer.
  const crest = heights[((2 * row) & last) * (from.cells + 1) + ((2 * column) & last)];
  write(
    to,
    column,
    row,
    Math.max(crest, height >> 4),
    ((redBlue >> 4) & 0xff00ff) | (((greenAlpha >> 4) & 0xff00ff) << 8),
  );
}

function surfaceUnits({ heights, waterLevelMetres }: Relief): Uint16Array {
  const units = new Uint16Array(heights.length);
  for (let cell = 0; cell < units.length; cell++)
    units[cell] = Math.ceil(Math.max(heights[cell], waterLevelMetres) * UNITS_PER_METRE);
  return units;
}

function* buildMaxMipmap(kernel: Kernel, relief: Relief): Work {
  let peaks = surfaceUnits(relief);
  for (let mipLevel = 0, cells = GRID_CELLS / 2; cells >= 4; mipLevel++, cells /= 2) {
    yield;
    peaks = maxFilter(peaks, 2 * cells, 2, 2);
    const maxima = new KernelArray(kernel, Uint16Array, cells * cells);
    maxima.view.set(maxFilter(peaks, cells, 1, WINDOW_CELLS));
    kernel.setMaxMipLevel(mipLevel, maxima.address, cells, WORLD_METRES / cells);
  }
}

/** The greatest value in a square `window` that starts at every `stride`th cell of a wrapping map. */
function maxFilter(map: Uint16Array, cells: number, stride: number, window: number): Uint16Array {
  const size = cells / stride;
  const last = cells - 1;
  const result = new Uint16Array(size * size);
  const line = new Uint16Array(cells);
  for (let row = 0; row < size; row++) {
    line.fill(0);
    for (let south = 0; south < window; south++) {
      const start = ((row * stride + south) & last) * cells;
      for (let column = 0; column < cells; column++)
        line[column] = Math.max(line[column], map[start + column]);
    }
    for (let column = 0; column < size; column++) {
      let most = 0;
      for (let east = 0; east < window; east++) most = Math.max(most, line[(column * stride + east) & last]);
      result[row * size + column] = most;
    }
  }
  return result;
}
