/** The world is a square whose opposite edges meet. Every distance is taken the short way round. */

import { hypot } from "./portable.ts";
import type { ReadonlyVec3, Vec3 } from "./vector.ts";

export const WORLD_METRES = 5120;

/** A coordinate brought into [0, WORLD_METRES). */
export function wrap(metres: number): number {
  const wrapped = metres - WORLD_METRES * Math.floor(metres / WORLD_METRES);
  return wrapped >= 0 && wrapped < WORLD_METRES ? wrapped : 0;
}

/** The shortest difference that leads to the same place. */
export function shortest(metres: number): number {
  return metres - WORLD_METRES * Math.round(metres / WORLD_METRES);
}

export function offsetBetween(out: Vec3, from: ReadonlyVec3, to: ReadonlyVec3): Vec3 {
  out[0] = shortest(to[0] - from[0]);
  out[1] = to[1] - from[1];
  out[2] = shortest(to[2] - from[2]);
  return out;
}

export function distanceBetween(from: ReadonlyVec3, to: ReadonlyVec3): number {
  const east = shortest(to[0] - from[0]);
  const up = to[1] - from[1];
  const south = shortest(to[2] - from[2]);
  return Math.sqrt(east * east + up * up + south * south);
}

/** Of all the copies of `point` in the endless tiling, the one nearest to `viewer`. */
export function nearestCopy(out: Vec3, viewer: ReadonlyVec3, point: ReadonlyVec3): Vec3 {
  out[0] = viewer[0] + shortest(point[0] - viewer[0]);
  out[1] = point[1];
  out[2] = viewer[2] + shortest(point[2] - viewer[2]);
  return out;
}

/** The shortest distance between two places, seen from above. */
export function horizontalDistance(x: number, z: number, otherX: number, otherZ: number): number {
  return hypot(shortest(otherX - x), shortest(otherZ - z));
}
