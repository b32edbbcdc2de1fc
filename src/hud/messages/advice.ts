/** Why a key does nothing, and what the pilot could do here and now. Each is empty when there is nothing to say. */

import { BOARDING } from "../../game/missions/scripted/objectives.ts";
import { offerOf } from "../../game/movement/offers.ts";
import { horizontalMetres, isOverAnyPad, isUnderFire, isWhole } from "../../game/movement/supplies.ts";
import { canTarget } from "../../game/sensors/lock.ts";
import { bearing, inSight, rangeMetres } from "../../game/sensors/sight.ts";
import { type Arms, chosenWeapon } from "../../game/state/arms.ts";
import type { Goal } from "../../game/state/guidance.ts";
import { guidanceOf } from "../../game/state/seats.ts";
import { groundSpeed, suits, type Unit } from "../../game/state/unit.ts";
import { livingUnit, secondsSince, type World } from "../../game/state/world.ts";
import { missileRefusal } from "../../game/weapons/missiles.ts";

const NEAR_MISS_METRES = 150;
const HOVER_METRES_PER_SECOND = 5;
const BLOCKED = { metresPerSecond: 10, wallSeconds: 0.8 } as const;
const OVER_LOAD_METRES = 25;
/** A target this steeply above or below is out of view. */
const STEEP_SINE = 0.5;
/** Advice on a photograph begins at this many times its range. */
const PHOTOGRAPH_NOTICE = 2;
/** A key that is still down after its missile has left is not refused. */
const JUST_FIRED_SECONDS = 0.5;

export const WALL = "Wall ahead. Turn, or hold {popUp}";
const TOO_FAR = "Out of range. Fly closer";
const NO_TARGET = "No target ahead";
const LOCKING = "Locking. Keep it in sight";
const OFFERS = {
  land: "Hold {back} to land",
  hook: "Hold {back} to hook the cargo",
  lower: "Hold {back} to lower the cargo",
} as const;
const MISSILE_REFUSALS = {
  noTarget: NO_TARGET,
  empty: "No missile left for this. Use the gun",
  tooFar: TOO_FAR,
  locking: LOCKING,
  holdFire: "Hold your fire",
} as const;

/** Why the held missile key or trigger does nothing. While `isDodging`, the missile key releases decoys instead. */
export function refusal(world: World, player: Unit, isDodging: boolean): string {
  const { arms, command } = player;
  if (!arms) return "";
  if (command.missile && !isDodging) {
    const reason = missileRefusal(world, player);
    const hasJustFired = !command.fire && secondsSince(world, arms.lastShotTick) < JUST_FIRED_SECONDS;
    if (reason && !hasJustFired) return MISSILE_REFUSALS[reason];
  }
  return command.fire ? triggerRefusal(world, player, arms) : "";
}

function triggerRefusal(world: World, player: Unit, arms: Arms): string {
  const weapon = chosenWeapon(arms);
  const target = livingUnit(world, player.sensor.targetId);
  if (arms.slots[arms.chosen].rounds < 1) return "Empty. Choose another weapon";
  if (weapon.firedFrom === "turret" && arms.isOverheated) return "Overheated. Let it cool";
  if (!weapon.against) return "";
  if (!target) return NO_TARGET;
  if (!suits(weapon, target)) return weapon.against === "air" ? "For aircraft only" : "For the surface only";
  if (rangeMetres(player, target) > weapon.rangeMetres) return TOO_FAR;
  return player.sensor.lock < 1 ? LOCKING : "";
}

/** `hasJustHadShot` suppresses advice about a trigger that is still held just after a kill. */
export function advice(world: World, player: Unit, hasJustHadShot: boolean): string {
  const { arms, aircraft, command } = player;
  const goal = guidanceOf(world, player).goal ?? null;
  const isBeside = goal?.unit?.spec.isPassenger && rangeMetres(player, goal.unit) < BOARDING.metres;
  if (!isBeside && isBesideSurvivors(world, player)) return "Not these yet. Follow the arrow";
  if (aircraft?.isDown) return isBeside ? "Boarding" : groundAdvice(world, player, goal);
  if (isBlockedByWall(player)) return WALL;
  if (isInBlastOfTarget(world, player)) return "It will explode. Back off with {back}";
  const gunProblem =
    arms && (command.fire || isIdleWithoutTarget(world, player)) && !hasJustHadShot
      ? gunAdvice(world, player, arms)
      : "";
  if (gunProblem) return gunProblem;
  const offer = offerOf(world, player);
  if (offer) return OFFERS[offer];
  if (isBeside) return "Stop here to land";
  if (goal?.task === "hook" && goal.unit && horizontalMetres(player, goal.unit) < OVER_LOAD_METRES)
    return "Too high to hook. Go lower with {lower}";
  return goal?.task === "watch" ? photographAdvice(world, player, goal) : "";
}

function groundAdvice(world: World, player: Unit, goal: Goal | null): string {
  if (isOverAnyPad(world, player)) {
    if (isWhole(player)) return "Ready. {forward} lifts off";
    return isUnderFire(world, player) ? "No repairs under fire. {forward} lifts off" : "Rearming";
  }
  const isNearMiss = goal?.task === "land" && rangeMetres(player, goal.unit ?? player) < NEAR_MISS_METRES;
  return isNearMiss ? "Not close enough. {forward} lifts off" : "{forward} lifts off";
}

function photographAdvice(world: World, player: Unit, { unit, withinMetres }: Goal): string {
  if (!unit) return "";
  const metres = rangeMetres(player, unit);
  if (metres > withinMetres * PHOTOGRAPH_NOTICE) return "";
  if (metres >= withinMetres) return `Closer. A photograph needs ${withinMetres} m or less`;
  if (canTarget(world, player, unit)) return "In view. Hold it there";
  if (Math.abs(bearing(player, unit.body.position)) > (player.arms?.mount.arc ?? 0))
    return "In range. Turn to face it";
  return inSight(world, player, unit) ? "Too close. Back off" : "In range. Hold {popUp} to see it";
}

function isBlockedByWall(player: Unit): boolean {
  const isStopped = player.command.forward > 0 && groundSpeed(player) < BLOCKED.metresPerSecond;
  return isStopped && (player.aircraft?.wallSeconds ?? Infinity) < BLOCKED.wallSeconds;
}

/** Hovering with an enemy to attack, and nothing in the sight. */
function isIdleWithoutTarget(world: World, player: Unit): boolean {
  const task = guidanceOf(world, player).goal?.task;
  const isIdle = !player.command.popUp && groundSpeed(player) < HOVER_METRES_PER_SECOND;
  return isIdle && player.sensor.targetId === null && (task === "attack" || task === "chase");
}

/** Some buildings hurt whoever is near when they are destroyed. */
function isInBlastOfTarget(world: World, player: Unit): boolean {
  const target = livingUnit(world, player.sensor.targetId);
  const blast = target?.spec.blast;
  if (!target || target.isSpared || !blast?.hurtsOwnSide) return false;
  return rangeMetres(player, target) - player.body.radiusMetres < blast.radiusMetres;
}

function isBesideSurvivors(world: World, player: Unit): boolean {
  for (const unit of world.teams.neutral)
    if (unit.spec.isPassenger && rangeMetres(player, unit) < BOARDING.metres) return true;
  return false;
}

/** Why a gun or rockets, which fire at anything, do no good. */
function gunAdvice(world: World, player: Unit, arms: Arms): string {
  const weapon = chosenWeapon(arms);
  const target = livingUnit(world, player.sensor.targetId);
  if (weapon.against || (target && rangeMetres(player, target) <= weapon.rangeMetres)) return "";
  const objective = guidanceOf(world, player).goal?.unit;
  const metres = objective?.team === "foe" ? rangeMetres(player, objective) : Infinity;
  if (objective && metres <= weapon.rangeMetres) {
    if (!inSight(world, player, objective)) return "It is behind cover. Fly round, or hold {popUp}";
    if (player.body.position[1] - objective.body.position[1] > metres * STEEP_SINE)
      return "It is under you. Back off with {back}";
    if (objective.body.position[1] - player.body.position[1] > metres * STEEP_SINE)
      return "It is over you. Back off with {back}";
  }
  return target ? TOO_FAR : "";
}
