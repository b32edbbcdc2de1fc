/**
 * A duellist. In the open it circles beyond a cannon's reach, and when pressed it charges through, to turn behind its enemy.
 * Its flaw is impatience: it comes close to look for an enemy that hides, and that is the time to hit it.
 * A route is cut into one stretch for each round of the duel, and as each is lost it holds its fire and flies the next.
 */
import { DEGREE, direction, headingOf } from "../../math/angle.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { horizontalDistance } from "../../math/wrap.ts";
import { rangeMetres } from "../sensors/sight.ts";
import type { Command } from "../state/command.ts";
import type { Site } from "../state/site.ts";
import type { Unit } from "../state/unit.ts";
import { livingUnit, secondsSince, type World } from "../state/world.ts";
import { WEAPONS } from "../tables/weapon-table.ts";
import { canReach } from "../weapons/trigger.ts";
import { commit, isDoing } from "./plan.ts";
import { isEnRoute, wayOn } from "./route.ts";
import { flyTo, pointAt, standOff, towardFlank, turnAlong, wayTo, weave } from "./steering.ts";

const ROUNDS = 3;
const FIGHTING_METRES = 215;
/** It charges an enemy that hits it or comes within `metres`, and rests for `restSeconds` before it will again. */
const CHARGE = {
  metres: 160,
  seconds: 4,
  restSeconds: 3,
  beyondMetres: 230,
  swerve: 12 * DEGREE,
  jumpMetres: 100,
  arrivedMetres: 60,
} as const;
const STUNG_SECONDS = 0.4;
const PEER = { metres: 100, stick: 0.5, popUpMetres: 160 } as const;
/** It keeps the fight on the ground that it has chosen: the end of its stretch of route, or else its post. */
const GROUND = { strayMetres: 900, searchMetres: 1000, returnSeconds: 4 } as const;
const JINK_SECONDS = 0.7;

const onward: Vec3 = [0, 0, 0];

export function ace(world: World, unit: Unit, command: Command): void {
  const { plan, sensor } = unit;
  const isStung = secondsSince(world, unit.lastHitTick) < STUNG_SECONDS;
  const enemy = livingUnit(world, sensor.targetId);
  if (isGivingGround(unit)) {
    turnAlong(unit, command, wayOn(unit));
    command.forward = 1;
    if (isStung) command.strafe = weave(world, unit, JINK_SECONDS);
    return;
  }
  if (isDoing(world, unit, "extend")) {
    if (flyTo(unit, command, plan.place) < CHARGE.arrivedMetres) plan.move = "none";
    command.popUp = enemy !== null && rangeMetres(unit, enemy) < CHARGE.jumpMetres;
  } else if (metresFromGround(unit, unit.body.position) > GROUND.strayMetres) {
    vec3.copy(plan.place, pointAt(groundOf(unit)));
    commit(world, unit, "extend", GROUND.returnSeconds);
  } else if (enemy) {
    standOff(unit, command, enemy.body.position, FIGHTING_METRES);
    command.strafe = towardFlank(unit, enemy);
    const isRested = secondsSince(world, plan.breakOffTick) > CHARGE.seconds + CHARGE.restSeconds;
    const isProvoked = isStung || rangeMetres(unit, enemy) < CHARGE.metres;
    if (isRested && isProvoked && sensor.intent === "firing") charge(world, unit, enemy);
  } else {
    search(unit, command);
  }
  if (enemy) openFire(world, unit, command, enemy);
}

function isGivingGround({ plan, health, spec }: Unit): boolean {
  const round = Math.floor((1 - health / spec.health) * ROUNDS) + 1;
  return isEnRoute(plan) && plan.waypoint <= ((plan.route.length - 1) * round) / ROUNDS;
}

function charge(world: World, unit: Unit, { body: { position } }: Unit): void {
  commit(world, unit, "extend", CHARGE.seconds);
  unit.plan.breakOffTick = world.tick;
  const heading = headingOf(wayTo(unit, position)) + weave(world, unit, CHARGE.seconds) * CHARGE.swerve;
  vec3.scaleAndAdd(unit.plan.place, position, direction(onward, heading, 0), CHARGE.beyondMetres);
}

/** A missile whenever one is ready and has room, and otherwise the gun. */
function openFire(world: World, unit: Unit, command: Command, enemy: Unit): void {
  const slot = unit.arms?.slots.findLastIndex(
    ({ weapon, rounds, readyTick }) =>
      rounds >= 1 && world.tick >= readyTick && canReach(world, unit, WEAPONS[weapon], enemy),
  );
  command.weapon = Math.max(0, slot ?? 0);
  command.fire = unit.sensor.intent === "firing";
}

function groundOf({ plan }: Unit): Site {
  return plan.route[plan.hasArrived ? plan.waypoint : plan.waypoint - 1] ?? plan.post;
}

function metresFromGround(unit: Unit, place: ReadonlyVec3): number {
  const { x, z } = groundOf(unit);
  return horizontalDistance(x, z, place[0], place[2]);
}

function search(unit: Unit, command: Command): void {
  const { intent, lastSeen } = unit.sensor;
  const isWorthALook = intent !== "unaware" && metresFromGround(unit, lastSeen) < GROUND.searchMetres;
  const place = isWorthALook ? lastSeen : pointAt(groundOf(unit));
  standOff(unit, command, place, PEER.metres);
  if (vec3.length(wayTo(unit, place)) > PEER.popUpMetres) return;
  command.forward = Math.min(command.forward, PEER.stick);
  command.strafe = PEER.stick;
  command.popUp = true;
}
