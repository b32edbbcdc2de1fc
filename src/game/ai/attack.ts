/** How a pilot attacks: closes under cover, pops up for a salvo if the enemy can be surprised, and otherwise uses the gun. */

import type { Vec3 } from "../../math/vector.ts";
import { isOnDeck } from "../movement/drive.ts";
import { POP_UP_METRES } from "../movement/helicopter.ts";
import { isOffGuard } from "../sensors/awareness.ts";
import { canTarget } from "../sensors/lock.ts";
import { enemiesOf, isClear, rangeMetres } from "../sensors/sight.ts";
import { incomingMissile } from "../sensors/threats.ts";
import { type Arms, gunOf } from "../state/arms.ts";
import type { Command } from "../state/command.ts";
import { groundSpeed, type Unit } from "../state/unit.ts";
import { isTimeToDecide, livingUnit, secondsSince, tickAfter, type World } from "../state/world.ts";
import { isFixedWing } from "../tables/unit-spec.ts";
import { missileFor } from "../weapons/missiles.ts";
import { PAINT } from "../weapons/salvo.ts";
import { hasShot } from "../weapons/trigger.ts";
import { circleBoss } from "./circle-boss.ts";
import { commit, isDoing } from "./plan.ts";
import { standOff, weave } from "./steering.ts";
import { suitUpgrades } from "./upgrade-tactics.ts";
import { eyeOver, goRound, hasLineFrom } from "./vantage.ts";

/** It fights from a share of its gun's range, and presses in to `pressMetres` when it has no line of fire from there. */
const STAND_OFF = { rangeShare: 0.6, pressMetres: 65 } as const;
/** It stays up until there is nothing more to paint, or an enemy's lock has got to `nervousLock`. */
const AMBUSH = {
  rangeShare: 0.72,
  leastMetres: 90,
  upSeconds: 2.6,
  downSeconds: 1.1,
  nervousLock: 0.5,
  retrySeconds: 8,
} as const;
const CLEARANCE_METRES = 2;
const STALL = { metresPerSecond: 5, seconds: 4 } as const;
/** This share of each kind of missile is kept for ambushes. */
const KEPT_SHARE = 0.3;
const DODGE_SECONDS = 0.9;

const eye: Vec3 = [0, 0, 0];

export function attack(world: World, unit: Unit, command: Command, target: Unit): void {
  engage(world, unit, command, target);
  suitUpgrades(world, unit, command, target);
}

function engage(world: World, unit: Unit, command: Command, target: Unit): void {
  const { arms, aircraft, sensor, body } = unit;
  if (!arms || !aircraft || circleBoss(world, unit, command, target)) return;
  const range = rangeMetres(unit, target);
  const seesFrom = (metres: number): boolean =>
    hasLineFrom(world, eyeOver(eye, world, body.position, metres), target);
  // The gun is lower than the eye. A vehicle on a bridge is half hidden by the parapet, so it counts as unseen from below.
  const seesLow =
    seesFrom(aircraft.setHeightMetres - CLEARANCE_METRES) &&
    !(target.spec.chassis && isOnDeck(world, target));
  // A bridge overhead blocks the pop-up.
  const seesHigh = seesFrom(aircraft.setHeightMetres + POP_UP_METRES) && isClear(world, body.position, eye);
  if (seesHigh && isWorthAmbush(world, unit, target, seesLow)) commit(world, unit, "paint", AMBUSH.upSeconds);
  if (popUpAndFire(world, unit, arms, command)) {
    standOff(unit, command, target.body.position, Math.min(range, PAINT.metres * AMBUSH.rangeShare));
    return;
  }

  const isInReach = range < gunOf(arms).rangeMetres;
  command.popUp = !seesLow && isInReach && seesHigh;
  const hasLine = seesLow || command.popUp;
  if (goRound(world, unit, command, target, isInReach && !hasLine)) return;
  // If it has hovered for a while without getting a shot, it moves closer.
  const isStalled =
    groundSpeed(unit) < STALL.metresPerSecond && secondsSince(world, arms.lastShotTick) > STALL.seconds;
  const metres =
    hasLine && !isStalled
      ? Math.min(range, gunOf(arms).rangeMetres * STAND_OFF.rangeShare)
      : STAND_OFF.pressMetres;
  standOff(unit, command, target.body.position, metres);
  if (target.arms && target.sensor.intent === "firing") command.strafe = weave(world, unit, DODGE_SECONDS);

  const isOnIt = sensor.targetId === target.id;
  const isDeciding = isTimeToDecide(world, unit);
  if (!isOnIt && isDeciding && canTarget(world, unit, target)) command.deed = "nextTarget";
  if (isOnIt && isDeciding && hasIdleWingman(world, unit)) command.deed = "sendWingman";
  command.fire = hasShot(world, unit);
  command.missile = isOnIt && seesLow && isWorthMissile(unit, target) && !incomingMissile(world, target);
}

/** A missile is for what the gun cannot catch or pierce, for whatever is firing while there are plenty, and for anything once the gun is empty. */
function isWorthMissile(unit: Unit, target: Unit): boolean {
  const { spec, arms, sensor } = target;
  const isTough = spec.frontShare !== undefined || (spec.gunShare ?? 1) < 1;
  const slot = missileFor(unit, target);
  const isSpare = slot !== null && slot.rounds > slot.most * KEPT_SHARE && !spec.isBoss;
  return (
    isFixedWing(spec.airframe) ||
    (isTough && !spec.decoys) ||
    (isSpare && arms !== null && sensor.intent === "firing") ||
    (unit.arms?.slots[0].rounds ?? 0) < 1
  );
}

function isWorthAmbush(world: World, unit: Unit, target: Unit, seesLow: boolean): boolean {
  const range = rangeMetres(unit, target);
  return (
    world.tick >= unit.plan.noAmbushUntilTick &&
    !isDoing(world, unit, "paint") &&
    !isDoing(world, unit, "duck") &&
    range < PAINT.metres * AMBUSH.rangeShare &&
    range > AMBUSH.leastMetres &&
    (!target.aircraft || isOffGuard(world, target)) &&
    (target.arms ? !seesLow || isOffGuard(world, target) : !seesLow) &&
    !isFixedWing(target.spec.airframe) &&
    !target.isSpared &&
    !incomingMissile(world, target) &&
    missileFor(unit, target) !== null
  );
}

/** Returns whether it is in the middle of a pop-up attack. */
function popUpAndFire(world: World, unit: Unit, arms: Arms, command: Command): boolean {
  if (!isDoing(world, unit, "paint")) return isDoing(world, unit, "duck");
  const isNervous = enemiesOf(world, unit).some(
    ({ sensor }) => sensor.targetId === unit.id && sensor.lock > AMBUSH.nervousLock && sensor.lock < 1,
  );
  const isDone = arms.painted.length > 0 && (arms.paintingId === null || isNervous);
  command.popUp = !isDone && unit.plan.untilTick > world.tick + 1;
  if (command.popUp) return true;
  commit(world, unit, "duck", AMBUSH.downSeconds);
  if (arms.painted.length === 0) unit.plan.noAmbushUntilTick = tickAfter(world, AMBUSH.retrySeconds);
  return true;
}

function hasIdleWingman(world: World, leader: Unit): boolean {
  return world.teams[leader.team].some(
    ({ plan }) => plan.leaderId === leader.id && !livingUnit(world, plan.quarryId),
  );
}
