/** What the picture gives up when frames run late, the least missed first. A `shedding` of 0 is nothing, and 1 is all of it. */
import { clamp, lerp } from "../../math/scalar.ts";

/** Each goes from `full` to `least` while the shedding goes `from` one value `to` the other. */
// biome-ignore format: a table
const ORDER = {
  framesPerInset: { from: 0,    to: 0.6, full: 1, least: 4 },
  plantReach:     { from: 0.1,  to: 0.9, full: 1, least: 0.55 },
  particleShare:  { from: 0.2,  to: 1,   full: 1, least: 0.4 },
  stepLength:     { from: 0.3,  to: 1,   full: 1, least: 2 },
  rowsPerSample:  { from: 0.85, to: 1,   full: 1, least: 2 },
} as const;

export function shed(what: keyof typeof ORDER, shedding: number): number {
  const { from, to, full, least } = ORDER[what];
  return lerp(full, least, clamp((shedding - from) / (to - from), 0, 1));
}
