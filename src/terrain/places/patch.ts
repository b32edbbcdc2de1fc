/** Surveyed ground, as it comes from web tiles or from a large file, and before any of it is shaped for the game. */
import type { Coordinates } from "../../math/mercator.ts";
import type { Window } from "../fitting/fit.ts";
import { fillVoids, type Grid, voidStrays } from "../fitting/voids.ts";

/** Metres above the sea, north at the top. A void is NaN. */
export interface Patch extends Grid {
  /** The square that was asked for. */
  readonly window: Window;
  /** Its side, on the ground. */
  readonly metres: number;
  /** How far apart the heights were measured, which may be further than its cells. */
  readonly surveyMetres: number;
  /** Its middle. Null if the survey does not tell. */
  readonly centre: Coordinates | null;
}

/** A cell is a spike if it lies this far above or below all but one of its neighbours: so many metres, and a steep cell more. */
const SPIKE = { metres: 40, gradient: 2 } as const;

export function cellMetresOf({ metres, window }: Patch): number {
  return metres / window.rows;
}

/** Takes out its spikes and fills its voids, in place. One cell must be known. */
export function mend(patch: Patch): void {
  const { width, values } = patch;
  const leap = SPIKE.metres + SPIKE.gradient * cellMetresOf(patch);
  const around = [-width - 1, -width, 1 - width, -1, 1, width - 1, width, width + 1];
  const spikes: number[] = [];
  for (let cell = width + 1; cell < values.length - width - 1; cell++) {
    const own = values[cell];
    if (Math.abs(own - values[cell - 1]) <= leap && Math.abs(own - values[cell + 1]) <= leap) continue;
    const above = around.filter((by) => own - values[cell + by] > leap).length;
    const below = around.filter((by) => values[cell + by] - own > leap).length;
    if (Math.max(above, below) >= around.length - 1) spikes.push(cell);
  }
  for (const cell of spikes) values[cell] = NaN;
  voidStrays(values);
  fillVoids(patch);
}
