/** What a survey of 30 m cannot show: crags and ledges on steep ground, and the gullies that rain cuts down every slope. */

import type { Random } from "../../math/random.ts";
import { clamp, smoothstep } from "../../math/scalar.ts";
import { drain } from "../paint/drainage.ts";
import { createField, type Field } from "../paint/field.ts";
import { moistureOf, type Patterns } from "../paint/masks.ts";
import { gradientAt } from "../terrain.ts";

export interface Weathering {
  /** How far apart the survey's heights lie in the game. The coarser it is, the more is made up. */
  readonly spacingMetres: number;
  /** How much of a slope's rise is gathered into cliffs, from 0 to 1. */
  readonly ledges: number;
}

/** Sizes are for ground at 45° and a survey at `FULL_SPACING_METRES`. */
const CRAGS = { metres: 5, fromGradient: 0.35, fullGradient: 1 } as const;
const SWELL_METRES = 2.5;
const GULLIES = { metres: 7, dryMoisture: 0.75, mostMoisture: 2.4 } as const;
const BEDS = {
  metres: 26,
  foldMetres: 14,
  cliffFrom: 0.3,
  cliffTo: 0.7,
  fromGradient: 0.15,
  fullGradient: 0.6,
} as const;
const FULL_SPACING_METRES = 24;
const STRENGTH = { least: 0.55, most: 1.2 } as const;
/** Steeper ground gets no more detail than this does. */
const STEEPEST_GRADIENT = 1.2;
/** Below this altitude the detail fades, so that it makes no ponds along the shore. */
const SHORE_METRES = 14;

/** Changes `altitudes`, which are metres above the water. Returns the mask of the streams that cut the gullies. */
export function weather(
  altitudes: Field,
  { spacingMetres, ledges }: Weathering,
  { mottle, patches }: Patterns,
  random: Random,
): Field {
  const strength = clamp(spacingMetres / FULL_SPACING_METRES, STRENGTH.least, STRENGTH.most);
  const gradients = createField(
    (cell, column, row) =>
      Math.min(STEEPEST_GRADIENT, gradientAt(altitudes, column, row)) *
      smoothstep(0, SHORE_METRES, altitudes[cell]),
  );
  for (let cell = 0; cell < altitudes.length; cell++) {
    const gradient = gradients[cell];
    const rockiness = smoothstep(CRAGS.fromGradient, CRAGS.fullGradient, gradient);
    // Ridged noise: the absolute value makes a sharp crest wherever the noise crosses zero.
    const crag = (0.7 - 2 * Math.abs(mottle[cell])) * CRAGS.metres * rockiness;
    const rough =
      altitudes[cell] + strength * (crag + mottle[cell] * SWELL_METRES * gradient * (1 - rockiness));
    const beds = (rough + patches[cell] * BEDS.foldMetres) / BEDS.metres;
    const within = beds - Math.floor(beds);
    const step = (smoothstep(BEDS.cliffFrom, BEDS.cliffTo, within) - within) * BEDS.metres;
    altitudes[cell] = rough + step * ledges * smoothstep(BEDS.fromGradient, BEDS.fullGradient, gradient);
  }
  const moisture = moistureOf(drain(altitudes, random));
  for (let cell = 0; cell < altitudes.length; cell++) {
    const wetness = Math.min(GULLIES.mostMoisture, moisture[cell]) - GULLIES.dryMoisture;
    altitudes[cell] -= wetness * GULLIES.metres * strength * gradients[cell];
  }
  return moisture;
}
