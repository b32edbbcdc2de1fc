/** What rock does without water: hard beds stand out as cliffs, and whatever is too steep falls as talus. */
import { lerp, smoothstep } from "../../src/math/scalar.ts";
import type { Field } from "../../src/terrain/paint/field.ts";
import { indexIn, NEIGHBOURS, sideOf, spacingMetres } from "../../src/terrain/paint/field.ts";

/** The share of a bed's rise on the hillside that is gathered into its cliff. */
const CLIFF_SHARE = 0.45;
/** The share of the excess that slides to one neighbour in a round. */
const SLIDE_SHARE = 0.12;

/** How far a height moves when a hillside weathers into benches and cliffs, one of each to a bed. */
export function terraceShift(metres: number, bedMetres: number): number {
  const within = metres / bedMetres - Math.floor(metres / bedMetres);
  return (smoothstep(lerp(0.5, 0, CLIFF_SHARE), lerp(0.5, 1, CLIFF_SHARE), within) - within) * bedMetres;
}

/** Slides soil off every slope steeper than `reposeGradient`, rise over run. None is made or lost. */
export function slump(heights: Field, reposeGradient: number, rounds: number): void {
  const side = sideOf(heights);
  const stableMetres = reposeGradient * spacingMetres(heights);
  for (let round = 0; round < rounds; round++) {
    const before = heights.slice();
    for (let row = 0, cell = 0; row < side; row++) {
      for (let column = 0; column < side; column++, cell++) {
        for (let way = 0; way < NEIGHBOURS.distance.length; way++) {
          const below = indexIn(side, column + NEIGHBOURS.east[way], row + NEIGHBOURS.south[way]);
          const excess = before[cell] - before[below] - stableMetres * NEIGHBOURS.distance[way];
          if (excess <= 0) continue;
          heights[cell] -= excess * SLIDE_SHARE;
          heights[below] += excess * SLIDE_SHARE;
        }
      }
    }
  }
}
