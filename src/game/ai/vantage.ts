/** Finding a place from which a target on the ground can be seen and aimed at. */

import { type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { distanceBetween } from "../../math/wrap.ts";
import { surfaceHeight } from "../../terrain/terrain.ts";
import { POP_UP_METRES } from "../movement/helicopter.ts";
import { isClear } from "../sensors/sight.ts";
import type { Command } from "../state/command.ts";
import { groundSpeed, type Unit } from "../state/unit.ts";
import type { World } from "../state/world.ts";
import { findPlace } from "./cover.ts";
import { commit, isDoing } from "./plan.ts";
import { flyTo } from "./steering.ts";

const STEEPEST_SINE = 0.6;
const VANTAGE = { radii: [130, 90, 60], seconds: 8, arrivedMetres: 15, movingMetresPerSecond: 7 } as const;

/** Sets `eye` to the point this far above the ground or water at `place`. */
export function eyeOver(eye: Vec3, world: World, [x, , z]: ReadonlyVec3, metres: number): Vec3 {
  vec3.set(eye, x, surfaceHeight(world.relief, x, z) + metres, z);
  return eye;
}

/** The point is too far above or below to aim at. */
export function isSteep(from: ReadonlyVec3, to: ReadonlyVec3): boolean {
  return Math.abs(to[1] - from[1]) > STEEPEST_SINE * distanceBetween(from, to);
}

export function hasLineFrom(world: World, from: ReadonlyVec3, { id, body: { position } }: Unit): boolean {
  return !isSteep(from, position) && isClear(world, from, position, id);
}

/**
 * From a rim above its target, or behind a wall beside it, a pilot that `isBlocked` makes for a place that has a line.
 * Returns whether it is on its way to one.
 */
export function goRound(
  world: World,
  unit: Unit,
  command: Command,
  target: Unit,
  isBlocked: boolean,
): boolean {
  if (!isDoing(world, unit, "flank") && !(isBlocked && chooseVantage(world, unit, target))) return false;
  command.popUp = false;
  if (flyTo(unit, command, unit.plan.place) < VANTAGE.arrivedMetres) unit.plan.move = "none";
  return true;
}

function chooseVantage(world: World, unit: Unit, target: Unit): boolean {
  // Where it is now has been tried.
  const isVantage = (place: ReadonlyVec3): boolean =>
    distanceBetween(place, unit.body.position) > 2 * VANTAGE.arrivedMetres &&
    (hasLineFrom(world, place, target) ||
      hasLineFrom(world, [place[0], place[1] + POP_UP_METRES, place[2]], target));
  // A moving target would be gone by the time it got there.
  if (target.aircraft || groundSpeed(target) > VANTAGE.movingMetresPerSecond) return false;
  const place = findPlace(world, unit, target.body.position, VANTAGE.radii, isVantage);
  if (place) commit(world, unit, "flank", VANTAGE.seconds, place);
  return place !== null;
}
