/**
 * The broad phase for static colliders. Each is listed in every cell within half a cell of it, so a body
 * tests only its own cell, and a ray samples once for each cell's width.
 */

import { horizontalLength, type ReadonlyVec3 } from "../math/vector.ts";
import type { Model } from "../models/model.ts";
import { type Relief, type Structure, surfaceHeight } from "../terrain/terrain.ts";
import { CELLS, cellOf, MAX_RADIUS_METRES, slot } from "./grid.ts";
import { createSolid, type Solid, solidHit } from "./solid.ts";

const NOTHING: readonly Solid[] = [];

export class SolidGrid {
  /** The collider that the last call of `hit` found. */
  struck: Solid | null = null;
  private readonly cells: (Solid[] | undefined)[] = new Array(CELLS * CELLS).fill(undefined);
  private rays = 0;

  /** A cell's colliders are in the order of their owners, so one that moves is met in the same order in a copy of the world. */
  add(solid: Solid): void {
    for (const cell of cellsNear(solid)) {
      this.cells[cell] ??= [];
      const solids = this.cells[cell];
      solids.splice(
        solids.findLastIndex(({ ownerId }) => (ownerId ?? 0) <= (solid.ownerId ?? 0)) + 1,
        0,
        solid,
      );
    }
  }

  /** `position` is where it stands. The lists are replaced and not edited, so a loop over one is safe. */
  remove(ownerId: number, position: ReadonlyVec3): void {
    const solid = this.at(position[0], position[2]).find((each) => each.ownerId === ownerId);
    for (const cell of solid ? cellsNear(solid) : [])
      this.cells[cell] = this.cells[cell]?.filter((other) => other !== solid);
  }

  at(x: number, z: number): readonly Solid[] {
    return this.cells[slot(cellOf(x), cellOf(z))] ?? NOTHING;
  }

  /** Raycast: the share of `path` at which it hits a collider, or Infinity. The two owners' are ignored. */
  hit(from: ReadonlyVec3, path: ReadonlyVec3, ownerId: number, otherOwnerId = ownerId): number {
    return this.cast(from, path, ownerId, otherOwnerId, false);
  }

  /** Whether `hit` would find anything. It stops at the first collider in the way, which need not be the nearest. */
  blocks(from: ReadonlyVec3, path: ReadonlyVec3, ownerId: number, otherOwnerId: number): boolean {
    return this.cast(from, path, ownerId, otherOwnerId, true) <= 1;
  }

  private cast(
    from: ReadonlyVec3,
    path: ReadonlyVec3,
    ownerId: number,
    otherOwnerId: number,
    takesAny: boolean,
  ): number {
    const samples = Math.ceil(horizontalLength(path) / (2 * MAX_RADIUS_METRES)) || 1;
    let first = Infinity;
    const ray = ++this.rays;
    this.struck = null;
    for (let sample = 0.5; sample < samples; sample++) {
      const solids = this.at(from[0] + (path[0] * sample) / samples, from[2] + (path[2] * sample) / samples);
      for (const solid of solids) {
        if (solid.ownerId === ownerId || solid.ownerId === otherOwnerId || solid.lastRay === ray) continue;
        solid.lastRay = ray;
        const share = solidHit(solid, from, path);
        if (share < first) {
          first = share;
          this.struck = solid;
          if (takesAny) return first;
        }
      }
    }
    return first;
  }
}

/** Each is given once, even for a collider that is wider than the world. */
function cellsNear({ position: [x, , z], radiusMetres }: Solid): number[] {
  const reach = radiusMetres + MAX_RADIUS_METRES;
  const [west, north] = [cellOf(x - reach), cellOf(z - reach)];
  const cells: number[] = [];
  for (let row = north; row <= Math.min(cellOf(z + reach), north + CELLS - 1); row++)
    for (let column = west; column <= Math.min(cellOf(x + reach), west + CELLS - 1); column++)
      cells.push(slot(column, row));
  return cells;
}

/** A grid that holds a terrain's structures. */
export function solidsOf(
  terrain: Relief & { readonly structures: readonly Structure[] },
  models: Readonly<Record<string, Model>>,
): SolidGrid {
  const solids = new SolidGrid();
  for (const { model, x, z, heading } of terrain.structures)
    solids.add(createSolid(models[model], [x, surfaceHeight(terrain, x, z), z], heading, null));
  return solids;
}
