/** Tells lakes from land. Surveys flatten a lake to one height. The terraces of a plain are as flat, but have no banks. */
import { clamp } from "../../math/scalar.ts";
import { cellMetresOf, type Patch } from "./patch.ts";

export interface Lake {
  readonly cells: readonly number[];
  readonly levelMetres: number;
}

const LAKE = { flatMetres: 0.45, leastShare: 0.0006, leastCells: 24 } as const;
/** Resampling leaves ripples along a shore, of up to this height, for so many cells or metres from it. */
const RIPPLES = { highMetres: 2.5, cells: 4, wideMetres: 90 } as const;
/** This many cells out from its edge, most of the ground is higher, and much of it by `steepMetres`. */
const BANKS = { cells: 2, higherShare: 0.7, steepShare: 0.4, steepMetres: 5 } as const;
const WAYS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;

export function findLakes(patch: Patch, isSea: Uint8Array): Lake[] {
  const { width, height, values } = patch;
  const lakes: Lake[] = [];
  const least = Math.max(LAKE.leastCells, LAKE.leastShare * values.length);
  const rippleCells = Math.max(RIPPLES.cells, RIPPLES.wideMetres / cellMetresOf(patch));
  const isInAFlat = isSea.slice();
  /** The first cell of the last region that each cell was taken into. */
  const regions = new Int32Array(values.length).fill(-1);
  const beside = (cell: number, [east, south]: readonly number[], cells = 1): number =>
    clamp(Math.floor(cell / width) + south * cells, 0, height - 1) * width +
    clamp((cell % width) + east * cells, 0, width - 1);
  /** Adds ring after ring of the cells that belong. */
  const grow = (cells: number[], rings: number, belongs: (cell: number) => boolean): void => {
    for (let ring = 0, at = 0; ring < rings && at < cells.length; ring++) {
      for (const end = cells.length; at < end; at++) {
        for (const way of WAYS) {
          const next = beside(cells[at], way);
          if (regions[next] === cells[0] || !belongs(next)) continue;
          regions[next] = cells[0];
          cells.push(next);
        }
      }
    }
  };

  for (let first = 0; first < values.length; first++) {
    const levelMetres = values[first];
    const isLevel = (cell: number): boolean =>
      !isInAFlat[cell] && Math.abs(values[cell] - levelMetres) <= LAKE.flatMetres;
    if (!isLevel(first) || !isLevel(first + 2) || !isLevel(first + 2 * width)) continue;
    const cells = [first];
    regions[first] = first;
    grow(cells, Infinity, isLevel);
    for (const cell of cells) isInAFlat[cell] = 1;
    if (cells.length < least) continue;

    grow(cells, rippleCells, (cell) => !isSea[cell] && values[cell] < levelMetres + RIPPLES.highMetres);
    const rises: number[] = [];
    for (const cell of cells)
      for (const way of WAYS)
        if (regions[beside(cell, way)] !== first)
          rises.push(values[beside(cell, way, BANKS.cells)] - levelMetres);
    const shareOver = (metres: number): number => rises.filter((rise) => rise > metres).length / rises.length;
    if (shareOver(0) > BANKS.higherShare && shareOver(BANKS.steepMetres) > BANKS.steepShare)
      lakes.push({ cells, levelMetres });
  }
  return lakes;
}

/** Resampling leaves ripples in the sea too, which would stand out of it as reefs. `isSea` takes them in. */
export function drownRipples({ width, values }: Patch, isSea: Uint8Array, seaLevelMetres: number): void {
  const wasSea = isSea.slice();
  for (let cell = width; cell < values.length - width; cell++) {
    const isAmidSea =
      (wasSea[cell - 1] && wasSea[cell + 1]) || (wasSea[cell - width] && wasSea[cell + width]);
    if (isAmidSea && values[cell] < seaLevelMetres + 2 * RIPPLES.highMetres) isSea[cell] = 1;
  }
}
