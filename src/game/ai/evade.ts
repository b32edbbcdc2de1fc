/** How a pilot puts the ground between itself and a missile, or between itself and too many guns. */
import type { Command } from "../command.ts";
import { enemiesOf, nearest } from "../sensors/sight.ts";
import { incomingMissile, isSeen, secondsToImpact } from "../sensors/threats.ts";
import type { Unit } from "../unit.ts";
import { isTimeToDecide, livingUnit, type World } from "../world.ts";
import { findCover } from "./cover.ts";
import { commit, isDoing } from "./plan.ts";
import { flyTo } from "./steering.ts";

/** Cover is worth making for if it can be reached before the missile comes, at `metresPerSecond`. */
const HIDE = { radii: [45, 90, 150], seconds: 2.2, outnumberedBy: 3, metresPerSecond: 55 } as const;

/** Returns whether it has taken the controls. */
export function evade(world: World, unit: Unit, command: Command): boolean {
  const missile = incomingMissile(world, unit);
  if (!isDoing(world, unit, "hide") && isTimeToDecide(world, unit)) {
    const firing = enemiesOf(world, unit).filter(
      ({ arms, sensor }) => arms && sensor.intent === "firing" && sensor.targetId === unit.id,
    );
    const shooter = missile?.seeker?.needsLock ? livingUnit(world, missile.ownerId) : null;
    // A chase leaves no time to hide from mere guns.
    const isOutnumbered = firing.length >= HIDE.outnumberedBy && world.mission?.goal?.task !== "chase";
    const gunner = isOutnumbered ? nearest(unit, firing, ({ flight }) => !flight) : null;
    const danger = shooter ?? missile ?? gunner;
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
