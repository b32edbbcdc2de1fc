/** The planes that bound a brush. Any unit of length will do; the reader works in map units. */
import { type ReadonlyVec3, type Vec3, vec3 } from "../math/vector.ts";

/** The inside is where `normal · x <= distance`. */
export interface Plane {
  /** Unit length, pointing outward. */
  readonly normal: Vec3;
  readonly distance: number;
}

export interface Line {
  readonly origin: Vec3;
  /** Unit length. */
  readonly direction: Vec3;
}

/** Directions count as parallel when the sine of the angle between them is below this. */
export const PARALLEL_SINE = 1e-8;

/** The points run clockwise seen from outside. Null if they lie on one line. */
export function planeThrough(first: ReadonlyVec3, second: ReadonlyVec3, third: ReadonlyVec3): Plane | null {
  const back = vec3.subtract([0, 0, 0], first, second);
  const forth = vec3.subtract([0, 0, 0], third, second);
  const normal: Vec3 = [0, 0, 0];
  vec3.cross(normal, back, forth);
  if (vec3.length(normal) <= PARALLEL_SINE * vec3.length(back) * vec3.length(forth)) return null;
  vec3.normalize(normal, normal);
  return { normal, distance: vec3.dot(normal, second) };
}

/** The plane `toward · x + constant = 0`. Null if `toward` has no direction. */
export function planeOfEquation(toward: ReadonlyVec3, constant: number): Plane | null {
  const length = vec3.length(toward);
  if (length < PARALLEL_SINE) return null;
  return {
    normal: [toward[0] / length, toward[1] / length, toward[2] / length],
    distance: -constant / length,
  };
}

/** Positive outside, negative inside. */
export function heightAbove(plane: Plane, point: ReadonlyVec3): number {
  return vec3.dot(plane.normal, point) - plane.distance;
}

/** The line where two planes meet, or null if they are parallel. */
export function intersectPlanes(first: Plane, second: Plane): Line | null {
  const direction: Vec3 = [0, 0, 0];
  const sine = vec3.length(vec3.cross(direction, first.normal, second.normal));
  if (sine < PARALLEL_SINE) return null;
  vec3.scale(direction, direction, 1 / sine);

  // Start on the first plane and slide across it, square to the line, as far as the second.
  const origin: Vec3 = [0, 0, 0];
  vec3.scale(origin, first.normal, first.distance);
  const across = vec3.cross([0, 0, 0], direction, first.normal);
  vec3.scaleAndAdd(origin, origin, across, -heightAbove(second, origin) / sine);
  return { origin, direction };
}
