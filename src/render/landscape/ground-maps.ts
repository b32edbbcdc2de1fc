/**
 * The terrain as the kernel reads it: mipmaps of heights and lit colours, and the maximum mipmap with which
 * the march skips hidden ground.
 */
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
    kernel: Kernel,
    relief: Relief,
    private readonly colourAt: (column: number, row: number) => number,
  ) {
    this.mipmaps = Array.from({ length: MIP_LEVELS }, (_, mipLevel) => {
      const cells = GRID_CELLS >> mipLevel;
      const heights = new KernelArray(kernel, Uint16Array, (cells + 1) ** 2);
      const colours = new KernelArray(kernel, Uint32Array, (cells + 1) ** 2);
      return { cells, cellMetres: WORLD_METRES / cells, heights, colours };
    });
    this.refresh(relief, 0, 0, GRID_CELLS);
    buildMaxMipmap(kernel, relief);
  }

  /** Rebuilds a square of cells, at every mip level. The ground may have sunk since the maps were made, but not risen. */
  refresh({ heights, waterLevelMetres }: Relief, west: number, north: number, size: number): void {
    for (let row = north; row < north + size; row++) {
      for (let column = west; column < west + size; column++) {
        const metres = heights[cellIndex(column, row)];
        const alpha = Math.min(
          255,
          Math.max(1, Math.floor(128 + (metres - waterLevelMetres) * ALPHA_PER_METRE)),
        );
        const colour = (this.colourAt(column, row) & 0xffffff) | (alpha << 24);
        write(this.mipmaps[0], column, row, Math.round(metres * UNITS_PER_METRE), colour);
      }
    }
    for (let mipLevel = 1; mipLevel < MIP_LEVELS; mipLevel++) {
      for (let row = north >> mipLevel; row <= ((north + size) >> mipLevel) + 1; row++) {
        for (let column = west >> mipLevel; column <= ((west + size) >> mipLevel) + 1; column++) {
          downsample(this.mipmaps[mipLevel - 1], this.mipmaps[mipLevel], column, row);
        }
      }
    }
  }
}

function write(mipmap: Mipmap, anyColumn: number, anyRow: number, height: number, colour: number): void {
  const { cells } = mipmap;
  for (let row = anyRow & (cells - 1); row <= cells; row += cells) {
    for (let column = anyColumn & (cells - 1); column <= cells; column += cells) {
      mipmap.heights.view[row * (cells + 1) + column] = height;
      mipmap.colours.view[row * (cells + 1) + column] = colour;
    }
  }
}

/** A tent filter, 1-2-1 each way, keeps the smaller level's cells centred on the larger's. */
function downsample(from: Mipmap, to: Mipmap, column: number, row: number): void {
  const heights = from.heights.view;
  const colours = from.colours.view;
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

function buildMaxMipmap(kernel: Kernel, { heights, waterLevelMetres }: Relief): void {
  let peaks: Uint16Array = new Uint16Array(heights.length);
  for (let cell = 0; cell < peaks.length; cell++) {
    peaks[cell] = Math.ceil(Math.max(heights[cell], waterLevelMetres) * UNITS_PER_METRE);
  }
  for (let mipLevel = 0, cells = GRID_CELLS / 2; cells >= 4; mipLevel++, cells /= 2) {
    peaks = maxFilter(peaks, 2 * cells, 2, 2);
    const maxima = new KernelArray(kernel, Uint16Array, cells * cells);
    maxima.view.set(maxFilter(peaks, cells, 1, WINDOW_CELLS));
    kernel.setMaxMipLevel(mipLevel, maxima.address, cells, WORLD_METRES / cells);
  }
}

/** The greatest value in a square `window` that starts at every `stride`th cell of a wrapping map. */
function maxFilter(map: Uint16Array, cells: number, stride: number, window: number): Uint16Array {
  const size = cells / stride;
  const result = new Uint16Array(size * size);
  for (let row = 0; row < size; row++) {
    for (let south = 0; south < window; south++) {
      const line = ((row * stride + south) & (cells - 1)) * cells;
      for (let column = 0; column < size; column++) {
        let most = result[row * size + column];
        for (let east = 0; east < window; east++) {
          most = Math.max(most, map[line + ((column * stride + east) & (cells - 1))]);
        }
        result[row * size + column] = most;
      }
    }
  }
  return result;
}
