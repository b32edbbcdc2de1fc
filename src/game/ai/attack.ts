/** How a pilot attacks: picks the weapon for the job, closes under cover, pops up to fire, and keeps moving. */
import { direction } from "../../math/angle.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { distanceBetween } from "../../math/wrap.ts";
import { surfaceHeight } from "../../terrain/terrain.ts";
import type { Command } from "../command.ts";
import { isOnDeck } from "../drive.ts";
import { isFixedWing } from "../flight/airframe.ts";
import { POP_UP_METRES } from "../flight/helicopter.ts";
import { canTarget } from "../sensors/lock.ts";
import { enemiesOf, isClear, rangeMetres } from "../sensors/sight.ts";
import { groundSpeed, type Unit } from "../unit.ts";
import type { Arms } from "../weapons/arms.ts";
import { hasShot } from "../weapons/trigger.ts";
import { suits, WEAPONS, type WeaponKind } from "../weapons/weapon-table.ts";
import { isTimeToDecide, livingUnit, secondsSince, type World } from "../world.ts";
import { findPlace } from "./cover.ts";
import { commit, isDoing } from "./plan.ts";
import { flyTo, standOff, turnAlong, weave } from "./steering.ts";

/** It fights at this share of its weapon's range. */
const STAND_OFF_SHARE = 0.62;
const POP_UP_SHARE = 0.85;
const PRESS_METRES = 110;
const CLEARANCE_METRES = 3;
const STALL = { metresPerSecond: 5, seconds: 4 } as const;
const STUCK_METRES = 260;
const STEEPEST_SINE = 0.5;
const VANTAGE = { radii: [190, 130, 80], seconds: 8, arrivedMetres: 15, movingMetresPerSecond: 7 } as const;
const DODGE_SECONDS = 0.9;
/** An aircraft with less than this share of its health is left to the cannon. */
const WORTH_A_MISSILE_HEALTH = 0.5;
const CLUSTER = { metres: 70, size: 3, safeMetres: 200 } as const;
/** A pilot waits for this many rockets to land before firing more. */
const ROCKETS_IN_FLIGHT = 2;

const eye: Vec3 = [0, 0, 0];

/** The weapons to use on a target, best first. */
function preferences(world: World, unit: Unit, target: Unit): readonly WeaponKind[] {
  const range = rangeMetres(unit, target);
  if (target.flight) {
    const isWorthIt =
      target.arms &&
      (isFixedWing(target.flight.airframe) || range > WEAPONS.cannon.rangeMetres * STAND_OFF_SHARE);
    return isWorthIt && target.health > target.spec.health * WORTH_A_MISSILE_HEALTH
      ? ["airToAir", "cannon"]
      : ["cannon", "airToAir"];
  }
  const neighbours = enemiesOf(world, unit).filter(
    (other) => other.solid && rangeMetres(target, other) < CLUSTER.metres,
  );
  if (neighbours.length >= CLUSTER.size && range > CLUSTER.safeMetres)
    return ["artillery", "rockets", "cannon"];
  if (target.arms && range > PRESS_METRES)
    return isOutranged(target) ? ["rockets", "antiArmour", "cannon"] : ["antiArmour", "rockets", "cannon"];
  return ["cannon", "rockets", "antiArmour"];
}

/** Rockets reach it from beyond its sight, so a missile would be wasted. */
function isOutranged({ spec: { eyes } }: Unit): boolean {
  return eyes !== undefined && eyes.sightMetres < WEAPONS.rockets.rangeMetres;
}

function chooseSlot(world: World, unit: Unit, arms: Arms, target: Unit): number {
  for (const kind of preferences(world, unit, target)) {
    const slot = arms.slots.findIndex(
      ({ weapon, rounds }) => weapon === kind && rounds >= 1 && suits(WEAPONS[kind], target),
    );
    if (slot >= 0) return slot;
  }
  return 0;
}

export function attack(world: World, unit: Unit, command: Command, target: Unit): void {
  const { arms, flight, sensor, body } = unit;
  if (!arms || !flight) return;
  command.weapon = chooseSlot(world, unit, arms, target);
  const kind = arms.slots[command.weapon].weapon;
  const weapon = WEAPONS[kind];
  const range = rangeMetres(unit, target);
  const seesFrom = (metres: number): boolean => {
    vec3.set(
      eye,
      body.position[0],
      surfaceHeight(world.relief, body.position[0], body.position[2]) + metres,
      body.position[2],
    );
    return isClear(world, eye, target.body.position, target.id);
  };
  // It wants room to spare under its line, since the gun hangs below the eye and the helicopter bobs.
  const hasLowLine = seesFrom(flight.setHeightMetres - CLEARANCE_METRES);
  // A line up past a parapet comes and goes, so it rises to whatever is on a bridge.
  const seesLow = hasLowLine && !(target.spec.chassis && isOnDeck(world, target));
  const isInReach = range < weapon.rangeMetres * POP_UP_SHARE;
  // Under a bridge there is no rising to where it would see from.
  command.popUp =
    !seesLow &&
    isInReach &&
    seesFrom(flight.setHeightMetres + POP_UP_METRES) &&
    isClear(world, body.position, eye);
  const hasLine = (seesLow || command.popUp) && !isSteep(body.position, target);
  if (
    isDoing(world, unit, "flank") ||
    (isInReach && !hasLine && range < STUCK_METRES && goRound(world, unit, target))
  ) {
    command.popUp = false;
    if (flyTo(unit, command, unit.plan.place) < VANTAGE.arrivedMetres) unit.plan.move = "none";
    return;
  }
  // Whatever keeps it from firing where it hovers, it will not be the same a little nearer.
  const isStalled =
    groundSpeed(unit) < STALL.metresPerSecond && secondsSince(world, arms.lastShotTick) > STALL.seconds;
  standOff(
    unit,
    command,
    target.body.position,
    hasLine && !isStalled ? Math.min(range, weapon.rangeMetres * STAND_OFF_SHARE) : PRESS_METRES,
  );

  const isOnIt = sensor.targetId === target.id;
  const isDeciding = isTimeToDecide(world, unit);
  if (!isOnIt && isDeciding && canTarget(world, unit, target)) command.deed = "nextTarget";
  if (isOnIt && weapon.firedFrom === "pod")
    turnAlong(unit, command, direction(eye, arms.aim.heading + arms.sideError, 0));
  else if (target.arms && target.sensor.intent === "firing")
    command.strafe = weave(world, unit, DODGE_SECONDS);

  const inFlight = world.shots.filter(
    (shot) => shot.ownerId === unit.id && shot.weapon === kind && shot.seeker?.targetId !== null,
  ).length;
  const mostInFlight = weapon.seeker ? 1 : weapon.firedFrom === "pod" ? ROCKETS_IN_FLIGHT : Infinity;
  if (isOnIt && isDeciding && hasIdleWingman(world, unit)) command.deed = "sendWingman";
  command.fire = isOnIt && arms.chosen === command.weapon && inFlight < mostInFlight && hasShot(world, unit);
}

function hasIdleWingman(world: World, leader: Unit): boolean {
  return world.teams[leader.team].some(
    ({ plan }) => plan.leaderId === leader.id && !livingUnit(world, plan.quarryId),
  );
}

function isSteep(from: ReadonlyVec3, { body: { position } }: Unit): boolean {
  return Math.abs(position[1] - from[1]) > STEEPEST_SINE * distanceBetween(from, position);
}

/** From a rim above its target, or behind a wall beside it, it makes for a place that has a line of fire. */
function goRound(world: World, unit: Unit, target: Unit): boolean {
  const { position } = target.body;
  const hasLine = (place: ReadonlyVec3): boolean =>
    !isSteep(place, target) && isClear(world, place, position, target.id);
  const isVantage = (place: ReadonlyVec3): boolean =>
    hasLine(place) || hasLine([place[0], place[1] + POP_UP_METRES, place[2]]);
  // One that is on the move will have left the line by the time it gets there.
  if (target.flight || groundSpeed(target) > VANTAGE.movingMetresPerSecond) return false;
  if (!findPlace(world, unit, position, VANTAGE.radii, isVantage)) return false;
  commit(world, unit, "flank", VANTAGE.seconds);
  return true;
}
