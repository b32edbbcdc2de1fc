/** The broad phase: a uniform grid over the wrapping world, refilled each step. */
import type { ReadonlyVec3 } from "../math/vector.ts";
import { WORLD_METRES } from "../math/wrap.ts";
import type { Body } from "./body.ts";

export const CELLS = 128;
export const CELL_METRES = WORLD_METRES / CELLS;
/** With no body wider than a cell, two that touch are always in neighbouring cells. */
export const MAX_RADIUS_METRES = CELL_METRES / 2;
const NONE = -1;

export function cellOf(metres: number): number {
  return Math.floor(metres / CELL_METRES);
}

export function slot(column: number, row: number): number {
  return (row & (CELLS - 1)) * CELLS + (column & (CELLS - 1));
}

/** With these four neighbours and its own cell, each pair in a 3 × 3 block is met once: (east, south). */
const HALF_BLOCK = [1, 0, -1, 1, 0, 1, 1, 1];

export class Grid<Item extends { readonly body: Body; readonly isAsleep?: boolean }> {
  /** Each cell is a linked list through `next`, so filling the grid allocates nothing. */
  private readonly heads = new Int32Array(CELLS * CELLS).fill(NONE);
  private readonly next: number[] = [];
  private readonly cells: number[] = [];
  private readonly items: Item[] = [];
  /** An item that has slept since the last `fill` has not moved, so it keeps its cell. */
  private readonly wasAsleep: boolean[] = [];

  fill(items: readonly Item[]): void {
    const { heads, next, cells, wasAsleep } = this;
    // Clearing only the cells in use is quicker than clearing all 16,384.
    for (let index = 0; index < cells.length; index++) heads[cells[index]] = NONE;
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      if (!(item.isAsleep && wasAsleep[index] && this.items[index] === item)) {
        cells[index] = slot(cellOf(item.body.position[0]), cellOf(item.body.position[2]));
        wasAsleep[index] = item.isAsleep === true;
        this.items[index] = item;
      }
      next[index] = heads[cells[index]];
      heads[cells[index]] = index;
    }
    if (cells.length > items.length)
      this.items.length = next.length = cells.length = wasAsleep.length = items.length;
  }

  /** Visits once each pair that shares a 3 × 3 block of cells. It may leave out a pair if either of them `isInert`. */
  forEachPair(visit: (a: Item, b: Item) => void, isInert?: (item: Item) => boolean): void {
    const { items, heads, next, cells } = this;
    for (let index = 0; index < items.length; index++) {
      if (isInert?.(items[index])) continue;
      for (let other = next[index]; other !== NONE; other = next[other]) visit(items[other], items[index]);
      const row = Math.floor(cells[index] / CELLS);
      for (let near = 0; near < HALF_BLOCK.length; near += 2) {
        const cell = slot(cells[index] + HALF_BLOCK[near], row + HALF_BLOCK[near + 1]);
        for (let other = heads[cell]; other !== NONE; other = next[other]) visit(items[index], items[other]);
      }
    }
  }

  /** Visits everything that may reach within `metres` of `centre`, seen from above. */
  forEachNear(centre: ReadonlyVec3, metres: number, visit: (item: Item) => void): void {
    const reach = metres + MAX_RADIUS_METRES;
    const west = cellOf(centre[0] - reach);
    const north = cellOf(centre[2] - reach);
    const east = Math.min(cellOf(centre[0] + reach), west + CELLS - 1);
    const south = Math.min(cellOf(centre[2] + reach), north + CELLS - 1);
    for (let row = north; row <= south; row++) {
      for (let column = west; column <= east; column++) {
        for (let index = this.heads[slot(column, row)]; index !== NONE; index = this.next[index]) {
          visit(this.items[index]);
        }
      }
    }
  }
}
