/** Fractal noise that wraps with the world. Values centre on 0 and mostly lie between -1 and 1. */
import { createNoise4D } from "simplex-noise";
import { TAU } from "../../math/angle.ts";
import { cos, sin } from "../../math/portable.ts";
import { next, type Random } from "../../math/random.ts";
import { WORLD_METRES } from "../../math/wrap.ts";
import { GRID_CELLS } from "../terrain.ts";
import { createField, type Field, resample } from "./field.ts";

const SAMPLES_PER_FEATURE = 2;
/** The strength of each octave against the one before. */
const PERSISTENCE = 0.55;
/** Brings the spread of the summed octaves to about ±1. */
const GAIN = 1.4;

/** Features run from `largestMetres` across, halving down to `smallestMetres`. */
export function noiseField(random: Random, largestMetres: number, smallestMetres: number): Field {
  const simplex = createNoise4D(() => next(random));
  let sum: Field = new Float32Array(1);
  for (let metres = largestMetres, strength = GAIN; metres >= smallestMetres; metres /= 2) {
    const features = WORLD_METRES / metres;
    // Each octave is sampled on the coarsest grid that can hold it.
    let side = 1;
    while (side < GRID_CELLS && side < features * SAMPLES_PER_FEATURE * Math.SQRT2) side *= 2;
    const coarser = resample(sum, side);
    // Columns walk one circle and rows another: a torus that four dimensions hold without stretching.
    const circle = (wave: (angle: number) => number): number[] =>
      Array.from({ length: side }, (_, step) => (wave((TAU * step) / side) * features) / TAU);
    const cosines = circle(cos);
    const sines = circle(sin);
    sum = createField(
      (cell, column, row) =>
        coarser[cell] + strength * simplex(cosines[column], sines[column], cosines[row], sines[row]),
      side,
    );
    strength *= PERSISTENCE;
  }
  return resample(sum, GRID_CELLS);
}
