/**
 * Where the enemy would see, and could shoot, a helicopter at one height. Each sentry's view is swept along rays and kept,
 * so dragging one unit sweeps only that one again.
 */

import { weaponRangeMetres } from "../game/missions/scripted/briefing.ts";
import { BLINDED_FACTOR, exposureAt } from "../game/sensors/awareness.ts";
import type { UnitEntry } from "../game/spec/mission-format.ts";
import { UNITS } from "../game/tables/unit-table.ts";
import { WORLD_METRES } from "../math/wrap.ts";
import { type Relief, surfaceHeight } from "../terrain/terrain.ts";
import { Shade, type Shading } from "./shading.ts";

const CELLS = 256;
const CELL_METRES = WORLD_METRES / CELLS;
/** Short enough that no cell is stepped over. */
const RAY_STEP_CELLS = 0.7;
/** A small bump beside the sentry hides much, so near it the ground is read exactly, and at first in shorter steps. */
const NEAR = { exactCells: 10, fineCells: 2, stepCells: 0.25 } as const;

/** The cells that one sentry sees, and those of them that it can hit. */
type View = readonly [seen: Uint16Array, shot: Uint16Array];

function cellIndex(column: number, row: number): number {
  return (row & (CELLS - 1)) * CELLS + (column & (CELLS - 1));
}

/** How far it sees a helicopter at this height, and how far its weapons reach. */
export function reachOf(
  { kind, blinded }: UnitEntry,
  heightMetres: number,
): { sight: number; weapon: number } {
  const { eyes } = UNITS[kind];
  return {
    sight: (eyes?.sightMetres ?? 0) * exposureAt(heightMetres) * (blinded ? BLINDED_FACTOR : 1),
    weapon: weaponRangeMetres(kind),
  };
}

export class Coverage implements Shading {
  private readonly heights: Float32Array;
  /** How many sentries see each cell, and how many can hit it. */
  private readonly counts = [new Uint16Array(CELLS * CELLS), new Uint16Array(CELLS * CELLS)];
  private readonly views = new Map<string, View>();
  private readonly sweptBy = new Uint32Array(CELLS * CELLS);
  private sweeps = 0;
  private units: readonly UnitEntry[] = [];
  private waiting: [string, UnitEntry][] = [];

  constructor(
    readonly relief: Relief,
    readonly heightMetres: number,
  ) {
    this.heights = new Float32Array(CELLS * CELLS).map((_, cell) =>
      surfaceHeight(relief, (cell % CELLS) * CELL_METRES, Math.floor(cell / CELLS) * CELL_METRES),
    );
  }

  shadeAt(x: number, z: number): number {
    const cell = cellIndex(Math.round(x / CELL_METRES), Math.round(z / CELL_METRES));
    return this.counts[1][cell] > 0 ? Shade.shot : this.counts[0][cell] > 0 ? Shade.seen : Shade.none;
  }

  /** Works toward these units for as long as `hasTime`. Returns whether anything changed. */
  update(units: readonly UnitEntry[], hasTime: () => boolean): boolean {
    const isChanged = units !== this.units || this.waiting.length > 0;
    if (units !== this.units) this.follow(units);
    for (let next = this.waiting.pop(); next; next = hasTime() ? this.waiting.pop() : undefined) {
      const view = this.sweep(next[1]);
      this.views.set(next[0], view);
      this.count(view, 1);
    }
    return isChanged;
  }

  private follow(units: readonly UnitEntry[]): void {
    this.units = units;
    const sentries = units.filter(({ kind, reserve }) => UNITS[kind].eyes && !UNITS[kind].side && !reserve);
    const wanted = new Map(
      sentries.map((unit) => [`${unit.kind} ${unit.x} ${unit.z} ${unit.blinded}`, unit]),
    );
    for (const [key, view] of this.views) {
      if (wanted.has(key)) continue;
      this.views.delete(key);
      this.count(view, -1);
    }
    this.waiting = [...wanted].filter(([key]) => !this.views.has(key));
  }

  private count(view: View, by: number): void {
    for (const [layer, cells] of view.entries()) {
      const counts = this.counts[layer];
      for (let at = 0; at < cells.length; at++) counts[cells[at]] += by;
    }
  }

  /** Along each ray, a cell is seen if the helicopter there stands above the steepest ground before it. */
  private sweep(unit: UnitEntry): View {
    const { heights, sweptBy, heightMetres } = this;
    const { airframe, halfHeightMetres } = UNITS[unit.kind];
    const { sight, weapon } = reachOf(unit, heightMetres);
    const eye =
      surfaceHeight(this.relief, unit.x, unit.z) + (airframe?.cruiseHeightMetres ?? halfHeightMetres);
    const [column, row, steps] = [unit.x / CELL_METRES, unit.z / CELL_METRES, sight / CELL_METRES];
    const rays = Math.ceil(3 * Math.PI * steps);
    const [seen, shot]: number[][] = [[], []];
    const sweep = ++this.sweeps;
    for (let ray = 0; ray < rays; ray++) {
      const [east, south] = [Math.sin((2 * Math.PI * ray) / rays), Math.cos((2 * Math.PI * ray) / rays)];
      let horizon = -Infinity;
      for (
        let step = NEAR.stepCells;
        step <= steps;
        step += step < NEAR.fineCells ? NEAR.stepCells : RAY_STEP_CELLS
      ) {
        const cell = cellIndex(Math.round(column + east * step), Math.round(row + south * step));
        const [x, z] = [unit.x + east * step * CELL_METRES, unit.z + south * step * CELL_METRES];
        const rise = (step < NEAR.exactCells ? surfaceHeight(this.relief, x, z) : heights[cell]) - eye;
        if (sweptBy[cell] !== sweep) {
          sweptBy[cell] = sweep;
          const isSeen = (rise + heightMetres) / step >= horizon;
          if (isSeen) seen.push(cell);
          if (isSeen && step * CELL_METRES <= weapon) shot.push(cell);
        }
        if (rise / step > horizon) horizon = rise / step;
      }
    }
    return [Uint16Array.from(seen), Uint16Array.from(shot)];
  }
}
