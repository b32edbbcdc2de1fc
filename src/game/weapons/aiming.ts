/** Each step's work on a unit's weapons: turns the mount toward the target at its limited rate, and fires what the command asks. */

import { DEGREE, direction, headingOf, signedAngle } from "../../math/angle.ts";
import { placement } from "../../math/attitude.ts";
import { type Aim, lookAt } from "../../math/look-at.ts";
import { atan2 } from "../../math/portable.ts";
import { clamp } from "../../math/scalar.ts";
import { horizontalLength, mat4, type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { offsetBetween } from "../../math/wrap.ts";
import { solveIntercept } from "../../physics/ballistics.ts";
import { offSight } from "../sensors/lock.ts";
import { type Arms, chosenWeapon } from "../state/arms.ts";
import { traitsOf, type Unit } from "../state/unit.ts";
import { livingUnit, STEP_SECONDS, type World } from "../state/world.ts";
import { fireMissile } from "./missiles.ts";
import { updateSalvo } from "./salvo.ts";
import { coolGun, pullTrigger, windUp } from "./trigger.ts";

const AIMED = 2 * DEGREE;
/** Unassisted, auto-aim takes only a target whose edge is within this angle of the sight. */
const AIM_CONE = 3.5 * DEGREE;
/** A rail points this far above its target, so that the missile clears the ground on the way. */
const RAIL_LOFT = 7 * DEGREE;

const way: Vec3 = [0, 0, 0];
const offset: Vec3 = [0, 0, 0];
const leadVelocity: Vec3 = [0, 0, 0];
const frame = mat4.create();

export function updateArms(world: World, unit: Unit, arms: Arms): void {
  const { command, sensor, spec } = unit;
  if (command.weapon !== null && arms.slots[command.weapon]?.most > 0) arms.chosen = command.weapon;
  if (spec.eyes && sensor.intent === "unaware") {
    arms.windUp = 0;
    // An unaware unit's turret turns with its hull.
    arms.aim.heading += unit.attitude.heading - unit.previousAttitude.heading;
    return;
  }
  const target = livingUnit(world, sensor.targetId);
  if (spec.eyes && !target) {
    arms.isAimed = false;
    arms.windUp = 0;
    lookAt(
      arms.aim,
      offsetBetween(way, unit.body.position, sensor.lastSeen),
      arms.mount.turnPerSecond * STEP_SECONDS,
    );
    keepInArc(arms.aim, unit.attitude.heading, arms.mount.arc);
    return;
  }
  aimWeapon(world, unit, arms, target);
  const isReady = !spec.eyes || windUp(world, unit, arms);
  if (command.fire && isReady) pullTrigger(world, unit, arms, target);
  if (spec.eyes) return;
  coolGun(world, unit, arms);
  updateSalvo(world, unit, arms);
  if (command.missile) fireMissile(world, unit, arms);
}

function isInAimCone(unit: Unit, target: Unit): boolean {
  const { command, body } = unit;
  if (command.isAssisted && command.aimHeading === null) return true;
  const metres = vec3.length(offsetBetween(offset, body.position, target.body.position));
  const cone = AIM_CONE + atan2(target.body.radiusMetres, metres);
  const isLevel = command.aimHeading === null || Math.abs(pitchOf(offset) - command.aimPitch) < 2 * cone;
  return isLevel && offSight(unit, target) < cone;
}

function pitchOf(way: ReadonlyVec3): number {
  return atan2(way[1], horizontalLength(way));
}

function aimWeapon(world: World, unit: Unit, arms: Arms, target: Unit | null): void {
  const { body, attitude, command } = unit;
  const { mount, aim, pivot } = arms;
  const weapon = chosenWeapon(arms);
  vec3.transformMat4(pivot, mount.pivot, placement(frame, body.position, attitude));
  const isOnTarget = target !== null && (weapon.firedFrom !== "turret" || isInAimCone(unit, target));
  if (!isOnTarget) {
    // By the keys the pilot aims only from side to side, so the gun keeps to its target's height.
    const pitch = target ? pitchOf(offsetBetween(offset, pivot, target.body.position)) : attitude.pitch;
    direction(
      way,
      attitude.heading + (command.aimHeading ?? 0),
      command.aimHeading === null ? pitch : command.aimPitch,
    );
  } else if (weapon.firedFrom === "turret" || weapon.firedFrom === "pod") {
    vec3.scale(leadVelocity, target.body.velocity, traitsOf(target).lead);
    solveIntercept(
      way,
      weapon,
      body.velocity,
      offsetBetween(offset, pivot, target.body.position),
      leadVelocity,
      world.wind,
    );
  } else {
    offsetBetween(way, pivot, target.body.position);
    way[1] += vec3.length(way) * RAIL_LOFT;
  }

  const arc = weapon.firedFrom === "pod" ? 0 : mount.arc;
  const wantedHeading = headingOf(way);
  const error = lookAt(aim, way, mount.turnPerSecond * STEP_SECONDS);
  keepInArc(aim, attitude.heading, arc);
  arms.sideError = signedAngle(wantedHeading - aim.heading);
  arms.isAimed = isOnTarget && error < AIMED && Math.abs(arms.sideError) < AIMED;
}

function keepInArc(aim: Aim, noseHeading: number, arc: number): void {
  aim.heading = noseHeading + clamp(signedAngle(aim.heading - noseHeading), -arc, arc);
}

/** Chooses the next weapon that is carried, for devices without a button for each. */
export function cycleWeapon(_world: World, { arms }: Unit): void {
  if (!arms) return;
  const carried = arms.slots.flatMap(({ most }, index) => (most > 0 ? index : []));
  arms.chosen = carried.find((index) => index > arms.chosen) ?? carried[0] ?? 0;
}
