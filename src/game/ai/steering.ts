/** Steering behaviours that all AI shares. Each only sets fields of a Command. */

import { direction } from "../../math/angle.ts";
import { type Aim, lookAt } from "../../math/look-at.ts";
import { square } from "../../math/portable.ts";
import { hash } from "../../math/random.ts";
import { clamp } from "../../math/scalar.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { offsetBetween } from "../../math/wrap.ts";
import { repulsion } from "../../physics/forces.ts";
import { bearing } from "../sensors/sight.ts";
import type { Command } from "../state/command.ts";
import type { Site } from "../state/site.ts";
import type { Unit } from "../state/unit.ts";
import { secondsOf, type World } from "../state/world.ts";

/** The pedal goes fully over for a turn that would take this long or longer. */
const ANTICIPATION_SECONDS = 0.3;
/** A pilot uses the whole stick when this far from where it wants to be. */
const FULL_STICK_METRES = 70;
/** Separation: aircraft steer apart with full stick at `metres`, and not at all beyond `reachMetres`. */
const SEPARATION = { metres: 34, reachMetres: 60, most: 4, heightMetres: 25 } as const;
/** A stride between units' hash inputs, so that no two weave in step. */
const BEATS_PER_UNIT = 7919;

const aim: Aim = { heading: 0, pitch: 0 };
const offset: Vec3 = [0, 0, 0];
const axis: Vec3 = [0, 0, 0];
const point: Vec3 = [0, 0, 0];

function fullTurnOf({ aircraft, spec }: Unit): number {
  return (aircraft?.airframe.turnPerSecond ?? spec.chassis?.turnPerSecond ?? Infinity) * ANTICIPATION_SECONDS;
}

/** The heading that a command from `turnAlong` is making for. */
export function steeredHeading(unit: Unit, command: Command): number {
  return unit.attitude.heading + command.turn * fullTurnOf(unit);
}

export function turnAlong(unit: Unit, command: Command, way: ReadonlyVec3): void {
  const { attitude } = unit;
  const fullTurn = fullTurnOf(unit);
  aim.heading = attitude.heading;
  lookAt(aim, way, fullTurn);
  command.turn = (aim.heading - attitude.heading) / fullTurn;
}

/** The horizontal offset to a point. The array is reused by the next call. */
export function wayTo(unit: Unit, to: ReadonlyVec3): Vec3 {
  offsetBetween(offset, unit.body.position, to)[1] = 0;
  return offset;
}

export function pointAt({ x, z }: Site): Vec3 {
  vec3.set(point, x, 0, z);
  return point;
}

/** Adds a push on the stick toward `way`, whichever way the nose points. */
function lean({ attitude }: Unit, command: Command, way: ReadonlyVec3, gain: number): void {
  command.forward = clamp(
    command.forward + gain * vec3.dot(way, direction(axis, attitude.heading, 0)),
    -1,
    1,
  );
  command.strafe = clamp(
    command.strafe + gain * vec3.dot(way, direction(axis, attitude.heading + Math.PI / 2, 0)),
    -1,
    1,
  );
}

/** Faces a point and flies to `metres` from it. */
export function standOff(unit: Unit, command: Command, to: ReadonlyVec3, metres: number): void {
  turnAlong(unit, command, wayTo(unit, to));
  command.forward = clamp((vec3.length(offset) - metres) / FULL_STICK_METRES, -1, 1);
}

/** Flies to a point without turning. */
function slideTo(unit: Unit, command: Command, to: ReadonlyVec3): void {
  lean(unit, command, wayTo(unit, to), 1 / FULL_STICK_METRES);
}

/** Flies to a point, facing it until it is close. Returns how far is left. */
export function flyTo(unit: Unit, command: Command, to: ReadonlyVec3): number {
  slideTo(unit, command, to);
  const metres = vec3.length(offset);
  if (metres > FULL_STICK_METRES / 2) turnAlong(unit, command, offset);
  return metres;
}

/** Flies to within `metres` of a point, and sets down there. */
export function landAt(unit: Unit, command: Command, to: ReadonlyVec3, metres: number): void {
  // A load on the hook would keep it off the ground.
  if (unit.aircraft?.slungId !== null) command.deed = "hook";
  if (flyTo(unit, command, to) > (unit.aircraft?.isLanding ? 2 * metres : metres)) return;
  command.lift = -1;
  command.forward = Math.min(0, command.forward);
}

/** Left or right, -1 or 1, changing now and then. It uses a hash, so the world's random stream is left alone. */
export function weave(world: World, unit: Unit, periodSeconds: number): number {
  const beat = Math.floor(secondsOf(world) / periodSeconds + hash(unit.id));
  return hash(unit.id * BEATS_PER_UNIT + beat) < 0.5 ? -1 : 1;
}

/** Left or right, -1 or 1: the strafe that takes a unit that faces its enemy farther from that enemy's nose. */
export function towardFlank(unit: Unit, enemy: Unit): number {
  return bearing(enemy, unit.body.position) > 0 ? -1 : 1;
}

export function keepApart(world: World, unit: Unit, command: Command): void {
  const { position } = unit.body;
  world.grid.forEachNear(position, SEPARATION.reachMetres, (other) => {
    if (
      other === unit ||
      !other.aircraft ||
      other.wreck ||
      Math.abs(other.body.position[1] - position[1]) > SEPARATION.heightMetres
    )
      return;
    repulsion(offset, other.body.position, position, SEPARATION.metres, SEPARATION.most);
    if (vec3.length(offset) > square(SEPARATION.metres / SEPARATION.reachMetres))
      lean(unit, command, offset, 1);
  });
}
