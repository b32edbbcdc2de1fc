/** What rock does without water: hard beds stand out as cliffs, and whatever is too steep falls as talus. */
import type { Random } from "../../src/math/random.ts";
import { smoothstep } from "../../src/math/scalar.ts";
import { type Field, indexIn, NEIGHBOURS, sideOf, spacingMetres } from "../../src/terrain/paint/field.ts";
import { noiseField } from "../../src/terrain/paint/noise.ts";

export interface Crags {
  /** The thickness of one bed of rock, which weathers into a bench and a cliff. */
  readonly bedMetres: number;
  /** How far the beds rise and dip across the land. */
  readonly foldMetres: number;
  /** The height of buttresses and notches. */
  readonly jagMetres: number;
  /** Below this height the rock is more and more buried. */
  readonly footMetres: number;
}

/** The part of a bed's rise on the hillside that is gathered into its cliff, and how much of it. */
const CLIFF = { from: 0.3, to: 0.7, share: 0.65 };
/** The share of the excess that slides to one neighbour in a round. */
const SLIDE_SHARE = 0.12;

/** Breaks patches of the hills into benches, cliffs and buttresses. */
export function weatherCrags(heights: Field, crags: Crags, random: Random): void {
  const hardness = noiseField(random, 640, 80);
  const folds = noiseField(random, 700, 80);
  const joints = noiseField(random, 55, 12);
  heights.forEach((metres, cell) => {
    const exposure = smoothstep(0, 0.8, hardness[cell]) * smoothstep(0, crags.footMetres, metres);
    const jagMetres = (1 - 2 * Math.abs(joints[cell])) * crags.jagMetres;
    const beds = (metres + jagMetres + folds[cell] * crags.foldMetres) / crags.bedMetres;
    const within = beds - Math.floor(beds);
    const stepMetres = (smoothstep(CLIFF.from, CLIFF.to, within) - within) * crags.bedMetres;
    heights[cell] += exposure * (stepMetres * CLIFF.share + jagMetres / 2);
  });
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
