/** The broad phase: a uniform grid over the wrapping world, refilled each step. */
import type { ReadonlyVec3 } from "../math/vector.ts";
import { WORLD_METRES } from "../math/wrap.ts";
import type { Body } from "./body.ts";

export const CELLS = 128;
const CELL_METRES = WORLD_METRES / CELLS;
/** With no body wider than a cell, two that touch are always in neighbouring cells. */
export const MAX_RADIUS_METRES = CELL_METRES / 2;
const NONE = -1;

export function cellOf(metres: number): number {
  return Math.floor(metres / CELL_METRES);
}

export function slot(column: number, row: number): number {
  return (row & (CELLS - 1)) * CELLS + (column & (CELLS - 1));
}

export class Grid<Item extends { readonly body: Body }> {
  /** Each cell is a linked list through `following`, so filling the grid allocates nothing. */
  private readonly first = new Int32Array(CELLS * CELLS).fill(NONE);
  private readonly following: number[] = [];
  private items: readonly Item[] = [];

  fill(items: readonly Item[]): void {
    this.items = items;
    this.first.fill(NONE);
    for (let index = 0; index < items.length; index++) {
      const { position } = items[index].body;
      const cell = slot(cellOf(position[0]), cellOf(position[2]));
      this.following[index] = this.first[cell];
      this.first[cell] = index;
    }
  }

  /** Visits once each pair that shares a 3 × 3 block of cells. */
  forEachPair(visit: (a: Item, b: Item) => void): void {
    const { items, first, following } = this;
    for (let index = 0; index < items.length; index++) {
      const column = cellOf(items[index].body.position[0]);
      const row = cellOf(items[index].body.position[2]);
      for (let south = -1; south <= 1; south++) {
        for (let east = -1; east <= 1; east++) {
          // The lists run from high indices to low, so the first lower one ends the search.
          for (let other = first[slot(column + east, row + south)]; other > index; other = following[other]) {
            visit(items[index], items[other]);
          }
        }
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
        for (let index = this.first[slot(column, row)]; index !== NONE; index = this.following[index]) {
          visit(this.items[index]);
        }
      }
    }
  }
}
