/** What the picture gives up when frames run late, the least missed first. A `shedding` of 0 is nothing, and 1 is all of it. */
import { clamp, lerp } from "../../math/scalar.ts";

/**
 * Each is a factor that goes from 1 to `atFull` while the shedding goes `from` one value `to` the other. What would shimmer
 * if it changed on every frame goes in a few `stages`, and with 0 it goes smoothly.
 */
// biome-ignore format: a table
const ORDER = {
  framesPerInset: { from: 0,   to: 0.6, atFull: 4,    stages: 3 },
  plantReach:     { from: 0.1, to: 0.9, atFull: 0.55, stages: 0 },
  particleShare:  { from: 0.2, to: 1,   atFull: 0.4,  stages: 0 },
  shadowSize:     { from: 0.2, to: 1,   atFull: 3,    stages: 0 },
  stepLength:     { from: 0.2, to: 0.8, atFull: 2,    stages: 4 },
  effectRows:     { from: 0.3, to: 1,   atFull: 3,    stages: 2 },
  groundScale:    { from: 0.7, to: 1,   atFull: 0.7,  stages: 2 },
  stepsPerSweep:  { from: 0.7, to: 1,   atFull: 2,    stages: 1 },
} as const;

export function shed(what: keyof typeof ORDER, shedding: number): number {
  const { from, to, atFull, stages } = ORDER[what];
  const share = clamp((shedding - from) / (to - from), 0, 1);
  return lerp(1, atFull, stages > 0 ? Math.round(stages * share) / stages : share);
}
