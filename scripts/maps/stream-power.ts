/**
 * Grows hills the way the Earth does: the land rises while streams cut it down, each the faster the
 * more land it drains (the stream power law, solved implicitly after Braun and Willett, 2013).
 * Ridges are what is left between the streams. Coarse grids settle the valleys, fine ones the gullies.
 */
import { between, type Random } from "../../src/math/random.ts";
import { drain } from "../../src/terrain/paint/drainage.ts";
import { blur, createField, type Field, resample, spacingMetres } from "../../src/terrain/paint/field.ts";

const STAGES = [
  { side: 128, rounds: 240, pace: 0.6 },
  { side: 256, rounds: 60, pace: 0.25 },
  { side: 512, rounds: 30, pace: 0.2 },
  { side: 1024, rounds: 12, pace: 0.12 },
] as const;

/** The catchment at which a stream's gradient is the land's `steepness`. */
const HEADWATER_SQUARE_METRES = 1500;
/** How quickly streams level out as they grow; from 0.2 to 0.6 in nature. */
const CONCAVITY = 0.28;
/** Unevenness for the streams of each new grid to start from, as a share of a cell's rise. */
const ROUGHNESS = 0.25;

/** `steepness` is a gradient, rise over run. Where it is 0 the land stays at 0 m and takes all the water. */
export function raiseHills(steepness: Field, random: Random): Field {
  let heights: Field = new Float32Array(1);
  for (const { side, rounds, pace } of STAGES) {
    const gradients = resample(steepness, side);
    const coarse = resample(heights, side);
    const roughMetres = ROUGHNESS * spacingMetres(coarse);
    heights = createField(
      (cell) => (gradients[cell] > 0 ? coarse[cell] + gradients[cell] * between(random, 0, roughMetres) : 0),
      side,
    );
    for (let round = 0; round < rounds; round++) riseAndErode(heights, gradients, pace, random);
  }
  return heights;
}

function riseAndErode(heights: Field, gradients: Field, pace: number, random: Random): void {
  const { receivers, runMetres, downstream, catchmentSquareMetres } = drain(heights, random);
  const spacing = spacingMetres(heights);
  const surroundings = blur(heights, spacing);
  // From the mouths upward, so that each cell meets its receiver's new height.
  for (let rank = downstream.length - 1; rank >= 0; rank--) {
    const cell = downstream[rank];
    if (gradients[cell] === 0) continue;
    const risen = heights[cell] + pace * gradients[cell] * spacing;
    if (receivers[cell] === cell) {
      // A hollow silts up until it spills.
      heights[cell] = Math.max(risen, surroundings[cell]);
      continue;
    }
    const flow = Math.max(1, catchmentSquareMetres[cell] / HEADWATER_SQUARE_METRES);
    const power = (pace * flow ** CONCAVITY * spacing) / runMetres[cell];
    heights[cell] = (risen + power * heights[receivers[cell]]) / (1 + power);
  }
}
