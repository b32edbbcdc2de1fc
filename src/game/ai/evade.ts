/** How a pilot puts the ground between itself and a missile, or between itself and too many guns. */

import { enemiesOf, nearest, rangeMetres } from "../sensors/sight.ts";
import { incomingMissile, isSeen, isSpottedBy, secondsToImpact } from "../sensors/threats.ts";
import type { Slot } from "../state/arms.ts";
import type { Command } from "../state/command.ts";
import { guidanceOf } from "../state/seats.ts";
import type { Unit } from "../state/unit.ts";
import { isTimeToDecide, livingUnit, type World } from "../state/world.ts";
import { isFixedWing } from "../tables/unit-spec.ts";
import { WEAPONS } from "../tables/weapon-table.ts";
import { canReach } from "../weapons/trigger.ts";
import { findCover } from "./cover.ts";
import { commit, isDoing } from "./plan.ts";
import { flyTo } from "./steering.ts";

/** Cover is worth making for if it can be reached before the missile comes, at `metresPerSecond`. */
const HIDE = { radii: [45, 90, 150], seconds: 2.2, outnumberedBy: 2, metresPerSecond: 55 } as const;
const PURSUED_METRES = 330;

/** Whether an enemy helicopter that is armed and alerted is close by. */
export function isPursued(world: World, unit: Unit): boolean {
  return enemiesOf(world, unit).some(
    (enemy) =>
      enemy.aircraft &&
      enemy.arms &&
      !isFixedWing(enemy.aircraft.airframe) &&
      enemy.sensor.intent !== "unaware" &&
      rangeMetres(unit, enemy) < PURSUED_METRES,
  );
}

/** The answer to flak is to stay low, not to climb in search of cover. The answer to a boss's guns is to destroy them. */
function isWorthHidingFrom(world: World, unit: Unit, enemy: Unit): boolean {
  const canHit = ({ weapon }: Slot): boolean =>
    !WEAPONS[weapon].leastHeightMetres && canReach(world, enemy, WEAPONS[weapon], unit);
  return !enemy.spec.isPart && isSpottedBy(unit, enemy) && (enemy.arms?.slots.some(canHit) ?? false);
}

/** Returns whether it has taken the controls. */
export function evade(world: World, unit: Unit, command: Command): boolean {
  const missile = incomingMissile(world, unit);
  if (!isDoing(world, unit, "hide") && isTimeToDecide(world, unit)) {
    const firing = enemiesOf(world, unit).filter((enemy) => isWorthHidingFrom(world, unit, enemy));
    const shooter = missile?.seeker?.needsLock ? livingUnit(world, missile.ownerId) : null;
    // It does not hide from guns during a chase, nor from helicopters, which would follow it.
    const isPinned =
      firing.length >= HIDE.outnumberedBy &&
      guidanceOf(world, unit).goal?.task !== "chase" &&
      !isPursued(world, unit);
    const danger = shooter ?? (isPinned ? nearest(unit, firing, ({ aircraft }) => !aircraft) : null);
    const reach = missile ? secondsToImpact(missile, unit) * HIDE.metresPerSecond : Infinity;
    const radii = HIDE.radii.filter((radius) => radius < reach);
    const cover = danger && findCover(world, unit, unit.body.position, radii, danger.body.position);
    if (cover) commit(world, unit, "hide", HIDE.seconds, cover);
  }
  if (!isDoing(world, unit, "hide")) return false;
  if (!missile && !isSeen(world, unit)) unit.plan.untilTick--;
  flyTo(unit, command, unit.plan.place);
  return true;
}
