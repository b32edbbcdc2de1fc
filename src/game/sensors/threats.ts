/** How dangers rank. The HUD shows this, and the autopilot acts on it. */
import { type Vec3, vec3 } from "../../math/vector.ts";
import { offsetBetween } from "../../math/wrap.ts";
import type { Body } from "../../physics/body.ts";
import type { Intent } from "../state/sensor.ts";
import type { Shot } from "../state/shot.ts";
import type { Unit } from "../state/unit.ts";
import type { World } from "../state/world.ts";
import { contactsOf } from "./knowledge.ts";
import { enemiesOf, rangeMetres } from "./sight.ts";

const WEIGHTS: Readonly<Record<Intent, number>> = { unaware: 1, searching: 1.2, locking: 2, firing: 3 };
const UNARMED_WEIGHT = 0.6;
/** Within about this distance, nearness stops mattering more. */
const CLOSE_METRES = 150;
const SLOWEST_CLOSING_METRES_PER_SECOND = 20;

const offset: Vec3 = [0, 0, 0];

export function threatOf(viewer: Unit, enemy: Unit): number {
  return (
    (enemy.arms ? WEIGHTS[enemy.sensor.intent] : UNARMED_WEIGHT) / (CLOSE_METRES + rangeMetres(viewer, enemy))
  );
}

export function worstThreat(world: World, viewer: Unit): Unit | null {
  let worst: Unit | null = null;
  for (const enemy of contactsOf(world, viewer)) {
    if (!worst || threatOf(viewer, enemy) > threatOf(viewer, worst)) worst = enemy;
  }
  return worst;
}

/** Whether any enemy has this unit in its sights. */
export function isSeen(world: World, unit: Unit): boolean {
  for (const enemy of enemiesOf(world, unit)) if (enemy.sensor.targetId === unit.id) return true;
  return false;
}

/** Whether an enemy has seen this unit for long enough to complete its lock. */
export function isSpottedBy(unit: Unit, { sensor }: Unit): boolean {
  return sensor.targetId === unit.id && sensor.lock === 1;
}

/** How soon something that flies straight at `target` at this speed would reach it. */
function secondsToReach(from: Body, metresPerSecond: number, target: Body): number {
  const metres = vec3.length(offsetBetween(offset, from.position, target.position));
  const closing = metresPerSecond - vec3.dot(target.velocity, offset) / (metres || 1);
  return metres / Math.max(SLOWEST_CLOSING_METRES_PER_SECOND, closing);
}

export function secondsToImpact({ body, seeker }: Shot, target: Unit): number {
  return secondsToReach(body, seeker?.metresPerSecond ?? 0, target.body);
}

/** Of the missiles that are tracking a unit, the one that will arrive first. */
export function incomingMissile(world: World, unit: Unit): Shot | null {
  let first: Shot | null = null;
  for (const shot of world.shots) {
    if (shot.seeker?.targetId !== unit.id) continue;
    if (!first || secondsToImpact(shot, unit) < secondsToImpact(first, unit)) first = shot;
  }
  return first;
}
