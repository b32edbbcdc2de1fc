/**
 * The broad phase for static colliders. Each is listed in every cell within half a cell of it, so a body
 * tests only its own cell, and a ray samples once for each cell's width.
 */

import { square } from "../math/portable.ts";
import type { ReadonlyVec3 } from "../math/vector.ts";
import type { Model } from "../models/model.ts";
import { type Relief, type Structure, surfaceHeight } from "../terrain/terrain.ts";
import { CELLS, cellOf, MAX_RADIUS_METRES, slot } from "./grid.ts";
import { createSolid, type Solid, solidHit } from "./solid.ts";

const NOTHING: readonly Solid[] = [];

export class SolidGrid {
  /** The collider that the last call of `hit` found. */
  struck: Solid | null = null;
  private readonly cells: (readonly Solid[])[] = new Array(CELLS * CELLS).fill(NOTHING);

  add(solid: Solid): void {
    this.change(solid, (solids) => [...solids, solid]);
  }

  /** `position` is where it stands. */
  remove(ownerId: number, position: ReadonlyVec3): void {
    const solid = this.at(position[0], position[2]).find((each) => each.ownerId === ownerId);
    if (solid) this.change(solid, (solids) => solids.filter((other) => other !== solid));
  }

  at(x: number, z: number): readonly Solid[] {
    return this.cells[slot(cellOf(x), cellOf(z))];
  }

  /** Raycast: the share of `path` at which it hits a collider, or Infinity. The two owners' are ignored. */
  hit(from: ReadonlyVec3, path: ReadonlyVec3, ownerId: number, otherOwnerId = ownerId): number {
    const samples = Math.ceil(Math.sqrt(square(path[0]) + square(path[2])) / (2 * MAX_RADIUS_METRES)) || 1;
    let first = Infinity;
    let tested = NOTHING;
    this.struck = null;
    for (let sample = 0.5; sample < samples; sample++) {
      const solids = this.at(from[0] + (path[0] * sample) / samples, from[2] + (path[2] * sample) / samples);
      for (const solid of solids) {
        if (solid.ownerId === ownerId || solid.ownerId === otherOwnerId || tested.includes(solid)) continue;
        const share = solidHit(solid, from, path);
        if (share < first) {
          first = share;
          this.struck = solid;
        }
      }
      tested = solids;
    }
    return first;
  }

  private change(
    { position: [x, , z], radiusMetres }: Solid,
    edit: (solids: readonly Solid[]) => Solid[],
  ): void {
    const reach = radiusMetres + MAX_RADIUS_METRES;
    for (let row = cellOf(z - reach); row <= cellOf(z + reach); row++) {
      for (let column = cellOf(x - reach); column <= cellOf(x + reach); column++) {
        this.cells[slot(column, row)] = edit(this.cells[slot(column, row)]);
      }
    }
  }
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
