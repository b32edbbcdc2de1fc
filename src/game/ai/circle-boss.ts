/** A pilot's fight with a boss from close by. The hull hides its parts, so one with no line to a part circles, or rises, until there is. */

import { direction, headingOf, signedAngle, TAU } from "../../math/angle.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { offsetBetween } from "../../math/wrap.ts";
import { POP_UP_METRES } from "../movement/helicopter.ts";
import { canTarget } from "../sensors/lock.ts";
import { isClear, nearest, rangeMetres } from "../sensors/sight.ts";
import { dyingBoss, hasStages, weakPointsOf } from "../state/boss.ts";
import type { Command } from "../state/command.ts";
import { groundSpeed, type Unit } from "../state/unit.ts";
import { isTimeToDecide, livingUnit, secondsSince, type World } from "../state/world.ts";
import { missileFor } from "../weapons/missiles.ts";
import { hasShot } from "../weapons/trigger.ts";
import { isDoing } from "./plan.ts";
import { standOff, weave } from "./steering.ts";
import { eyeOver, isSteep } from "./vantage.ts";

/** It tries this many places round the circle. From farther off than `fromMetres` it attacks as it would anything. */
const CIRCLE = { metres: 88, places: 12, fromMetres: 210 } as const;
const GUN_METRES = 100;
const WATCHING_METRES = 175;
/** A line must be clear by this much to each side of the part, or half the rounds would strike the hull. */
const MARGIN_METRES = 2.5;
/** The gun is this far below the eye. */
const CLEARANCE_METRES = 2;
const DODGE_SECONDS = 0.7;
/** Turning back counts as this many times as far, so that it does not dither between two places. */
const REVERSING_FACTOR = 3;
/** The turns round the circle to each place, the least first, for a pilot who is already going the positive way. */
const TURNS = Array.from({ length: CIRCLE.places }, (_, index) =>
  signedAngle(((index + 0.5) * TAU) / CIRCLE.places),
).sort((a, b) => costOf(a) - costOf(b));
/** Held up by a wall for this long without a shot, it pops up. */
const PATIENCE_SECONDS = 8;
const STALLED_METRES_PER_SECOND = 20;

const eye: Vec3 = [0, 0, 0];
const edge: Vec3 = [0, 0, 0];
const place: Vec3 = [0, 0, 0];

/** Returns whether it has taken the controls. */
export function circleBoss(world: World, unit: Unit, command: Command, part: Unit): boolean {
  const boss = livingUnit(world, part.carrierId);
  if (!boss || !unit.aircraft || isDoing(world, unit, "paint") || rangeMetres(unit, part) > CIRCLE.fromMetres)
    return false;
  const here = unit.body.position;
  const lowMetres = unit.aircraft.setHeightMetres - CLEARANCE_METRES;
  const seesLow = (from: ReadonlyVec3): boolean => hasLine(world, from, lowMetres, part);
  const seesHigh = (from: ReadonlyVec3): boolean => hasLine(world, from, lowMetres + POP_UP_METRES, part);
  const heading = headingOf(offsetBetween(eye, boss.body.position, here));
  const sense = vec3.dot(unit.body.velocity, direction(eye, heading + Math.PI / 2, 0)) < 0 ? -1 : 1;
  const turnTo = (sees: (from: ReadonlyVec3) => boolean): number | undefined =>
    sees(here)
      ? 0
      : TURNS.find((turn) =>
          sees(
            vec3.scaleAndAdd(
              place,
              boss.body.position,
              direction(place, heading + sense * turn, 0),
              CIRCLE.metres,
            ) as Vec3,
          ),
        );
  const isStalled =
    secondsSince(world, unit.arms?.lastShotTick ?? 0) > PATIENCE_SECONDS &&
    groundSpeed(unit) < STALLED_METRES_PER_SECOND;
  const lowTurn = isStalled && !seesLow(here) ? undefined : turnTo(seesLow);
  const turn = lowTurn ?? turnTo(seesHigh);

  command.popUp = lowTurn === undefined && !part.isShielded;
  // No place near the ground will do for one that is high over a valley.
  if (turn === undefined && part.body.position[1] > here[1]) command.lift = 1;
  if (turn === 0) standOff(unit, command, part.body.position, GUN_METRES);
  else standOff(unit, command, boss.body.position, CIRCLE.metres);
  command.strafe = turn === 0 ? weave(world, unit, DODGE_SECONDS) : -sense * Math.sign(turn ?? 1);

  const isOnIt = unit.sensor.targetId === part.id;
  if (!isOnIt && isTimeToDecide(world, unit) && canTarget(world, unit, part)) command.deed = "nextTarget";
  command.fire = hasShot(world, unit);
  command.missile =
    isOnIt &&
    missileFor(unit, part) !== null &&
    (unit.arms?.isOverheated === true || unit.arms?.slots[0].rounds === 0);
  return true;
}

/** With no enemy to attack, it watches a boss's end, or waits by one that has nothing open. Returns whether there is such a boss. */
export function attendBoss(world: World, unit: Unit, command: Command): boolean {
  const dying = dyingBoss(world);
  if (dying) {
    standOff(unit, command, dying.body.position, WATCHING_METRES);
    command.popUp = !isClear(world, atHeight(world, unit.body.position, 0), dying.body.position);
    return true;
  }
  const part = nearest(
    unit,
    world.teams.foe.filter(hasStages).flatMap((boss) => weakPointsOf(world, boss)),
  );
  if (part && !circleBoss(world, unit, command, part))
    standOff(unit, command, part.body.position, GUN_METRES);
  return part !== null;
}

function costOf(turn: number): number {
  return turn > 0 ? turn : -turn * REVERSING_FACTOR;
}

function atHeight(world: World, place: ReadonlyVec3, metres: number): Vec3 {
  return eyeOver(eye, world, place, Math.max(CLEARANCE_METRES, metres));
}

function hasLine(
  world: World,
  from: ReadonlyVec3,
  heightMetres: number,
  { id, body: { position } }: Unit,
): boolean {
  atHeight(world, from, heightMetres);
  if (isSteep(eye, position)) return false;
  const heading = headingOf(offsetBetween(edge, eye, position));
  return [-1, 1].every((side) => {
    vec3.scaleAndAdd(edge, position, direction(edge, heading + Math.PI / 2, 0), side * MARGIN_METRES);
    return isClear(world, eye, edge, id);
  });
}
