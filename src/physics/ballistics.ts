/**
 * Aiming under gravity, wind and drag. With drag rate c = k / m, a body's velocity relaxes toward
 * the terminal velocity u = wind + g / c, and after t seconds it has moved u t + (v₀ - u)(1 - e^(-ct)) / c.
 */

import { exp } from "../math/portable.ts";
import { clamp } from "../math/scalar.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../math/vector.ts";
import { type BodySpec, GRAVITY } from "./body.ts";

export interface Launch {
  readonly projectile: BodySpec;
  readonly muzzleMetresPerSecond: number;
}

const REFINEMENTS = 10;
/** Keeps the search finite for a target that cannot be reached. */
const LONGEST_FLIGHT_SECONDS = 20;
const SHORTEST_FLIGHT_SECONDS = 1e-3;

/**
 * Writes the muzzle velocity, relative to the shooter, that meets a target at `offset` if the target holds
 * its course. Each round solves exactly for a guessed flight time, then corrects the guess by the speed needed.
 */
export function solveIntercept(
  out: Vec3,
  launch: Launch,
  shooterVelocity: ReadonlyVec3,
  offset: ReadonlyVec3,
  targetVelocity: ReadonlyVec3,
  wind: ReadonlyVec3,
): Vec3 {
  const dragRate = launch.projectile.dragKgPerSecond / launch.projectile.massKg;
  let seconds = vec3.length(offset) / launch.muzzleMetresPerSecond + SHORTEST_FLIGHT_SECONDS;
  for (let round = 0; round < REFINEMENTS; round++) {
    const coasting = (1 - exp(-dragRate * seconds)) / dragRate;
    for (let axis = 0; axis < 3; axis++) {
      const terminal = wind[axis] - (axis === 1 ? GRAVITY / dragRate : 0);
      const meeting = offset[axis] + targetVelocity[axis] * seconds;
      out[axis] = terminal + (meeting - terminal * seconds) / coasting - shooterVelocity[axis];
    }
    const corrected = (seconds * vec3.length(out)) / launch.muzzleMetresPerSecond;
    seconds = clamp(corrected, SHORTEST_FLIGHT_SECONDS, LONGEST_FLIGHT_SECONDS);
  }
  return out;
}
