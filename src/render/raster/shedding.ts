/** What the picture gives up when frames run late, the least missed first. A `shedding` of 0 is nothing, and 1 is all of it. */
import { clamp, lerp } from "../../math/scalar.ts";

/**
 * Each goes from 1 to `least` while the shedding goes `from` one value `to` the other. What would shimmer if it changed on
 * every frame goes in a few `stages`.
 */
// biome-ignore format: a table
const ORDER = {
  framesPerInset: { from: 0,   to: 0.6, least: 4,    stages: 3 },
  stepsPerSweep:  { from: 0,   to: 0.6, least: 4,    stages: 3 },
  plantReach:     { from: 0.1, to: 0.9, least: 0.55, stages: 1000 },
  particleShare:  { from: 0.2, to: 1,   least: 0.4,  stages: 1000 },
  stepLength:     { from: 0.2, to: 0.8, least: 2,    stages: 4 },
  shadowSize:     { from: 0.2, to: 1,   least: 3,    stages: 1000 },
  effectRows:     { from: 0.3, to: 1,   least: 3,    stages: 2 },
  groundScale:    { from: 0.7, to: 1,   least: 0.7,  stages: 2 },
} as const;

export function shed(what: keyof typeof ORDER, shedding: number): number {
  const { from, to, least, stages } = ORDER[what];
  return lerp(1, least, Math.round(stages * clamp((shedding - from) / (to - from), 0, 1)) / stages);
}
