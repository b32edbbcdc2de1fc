/** Radians. Heading 0 is north (-z) and grows clockwise seen from above; pitch is positive upward. */

import { atan2, cos, sin } from "./portable.ts";
import { modulo } from "./scalar.ts";
import type { ReadonlyVec3, Vec3 } from "./vector.ts";

export const TAU = 2 * Math.PI;
export const COMPASS_POINTS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
export const DEGREE = Math.PI / 180;

/** The same direction as an angle in [-π, π). */
export function signedAngle(angle: number): number {
  return angle - TAU * Math.floor(angle / TAU + 0.5);
}

/** The same direction as an angle in [0, 2π). */
export function compassAngle(angle: number): number {
  return modulo(angle, TAU);
}

export function lerpAngle(from: number, to: number, share: number): number {
  return from + signedAngle(to - from) * share;
}

export function headingOf(offset: ReadonlyVec3): number {
  return atan2(offset[0], -offset[2]);
}

/** The unit vector that a heading and a pitch point along. */
export function direction(out: Vec3, heading: number, pitch: number): Vec3 {
  const horizontal = cos(pitch);
  out[0] = sin(heading) * horizontal;
  out[1] = sin(pitch);
  out[2] = -cos(heading) * horizontal;
  return out;
}
