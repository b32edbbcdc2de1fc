/**
 * Where the known enemies would see a helicopter at its present height. It asks the sentries' own sight test,
 * a little each step, sweeping the cells around the helicopter round and round.
 */

import { square } from "../../math/portable.ts";
import { modulo } from "../../math/scalar.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { distanceBetween, WORLD_METRES } from "../../math/wrap.ts";
import { surfaceHeight } from "../../terrain/terrain.ts";
import { traitsOf, type Unit } from "../state/unit.ts";
import { heightAboveSurface, type World } from "../state/world.ts";
import { sightMetres } from "./awareness.ts";
import { enemiesOf, isClear } from "./sight.ts";

const CELLS = 128;
export const SHADOW_CELL_METRES = WORLD_METRES / CELLS;
/** The sweep covers a square of this many cells a side. */
export const SWEPT_CELLS = 80;
/** A step's work is bounded by each of these, whatever the number of enemies. */
export const BUDGET = { lines: 160, cells: 300, ranges: 30_000 } as const;

const place: Vec3 = [0, 0, 0];

function cellIndex(column: number, row: number): number {
  return (row & (CELLS - 1)) * CELLS + (column & (CELLS - 1));
}

export class RadarShadow {
  private readonly seen = new Uint8Array(CELLS * CELLS);
  private cursor = 0;

  isSeenAt(x: number, z: number): boolean {
    return this.seen[cellIndex(Math.round(x / SHADOW_CELL_METRES), Math.round(z / SHADOW_CELL_METRES))] === 1;
  }

  /** Returns how many lines of sight it tested. */
  sweep(world: World, unit: Unit): number {
    const height = heightAboveSurface(world, unit);
    const west = Math.round(unit.body.position[0] / SHADOW_CELL_METRES) - SWEPT_CELLS / 2;
    const north = Math.round(unit.body.position[2] / SHADOW_CELL_METRES) - SWEPT_CELLS / 2;
    const sentries = enemiesOf(world, unit).filter(({ isConcealed }) => !isConcealed);
    const ranges = sentries.map((sentry) => sightMetres(world, sentry, height) * traitsOf(unit).visibility);
    const mostCells = Math.min(BUDGET.cells, BUDGET.ranges / sentries.length);
    let lines = 0;
    for (let cells = 0; cells < mostCells && lines < BUDGET.lines; cells++) {
      // The cursor counts in the world's cells, so that flying on makes it neither skip nor repeat.
      const column = west + modulo(this.cursor - west, SWEPT_CELLS);
      const row = north + modulo(Math.floor(this.cursor / SWEPT_CELLS) - north, SWEPT_CELLS);
      this.cursor = (this.cursor + 1) % square(SWEPT_CELLS);
      const x = column * SHADOW_CELL_METRES;
      const z = row * SHADOW_CELL_METRES;
      vec3.set(place, x, surfaceHeight(world.relief, x, z) + height, z);
      let isSeen = false;
      for (let index = 0; index < sentries.length && !isSeen; index++) {
        const { body, id } = sentries[index];
        if (distanceBetween(body.position, place) >= ranges[index]) continue;
        lines++;
        isSeen = isClear(world, body.position, place, id);
      }
      this.seen[cellIndex(column, row)] = Number(isSeen);
    }
    return lines;
  }
}
