/** Bounding, blending and easing single numbers. */
import { exp } from "./portable.ts";

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** The remainder from 0 up to `period`, which `%` does not give for a negative value. */
export function modulo(value: number, period: number): number {
  return ((value % period) + period) % period;
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** 0 at `from`, 1 at `to` and an S-curve between them. `from` may be the larger. */
export function smoothstep(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

/** Closes the gap to `goal` exponentially: by 63% in `lagSeconds`, however the time is sliced. */
export function ease(value: number, goal: number, lagSeconds: number, seconds: number): number {
  return lerp(goal, value, exp(-seconds / lagSeconds));
}
