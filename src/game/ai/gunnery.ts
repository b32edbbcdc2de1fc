/** A crew fires the first of its weapons that can reach once it has a lock. */
import type { Command } from "../state/command.ts";
import type { Unit } from "../state/unit.ts";
import { livingUnit, type World } from "../state/world.ts";
import { WEAPONS } from "../tables/weapon-table.ts";
import { canReach } from "../weapons/trigger.ts";

/** A crew with less skill than this uses only its first weapon. */
const MISSILE_SKILL = 0.25;

export function shoot(world: World, unit: Unit, command: Command): void {
  const target = livingUnit(world, unit.sensor.targetId);
  if (!target || !unit.arms) return;
  const slot = unit.arms.slots.findIndex(
    ({ weapon, rounds }, index) =>
      rounds >= 1 &&
      (index === 0 || unit.skill >= MISSILE_SKILL) &&
      canReach(world, unit, WEAPONS[weapon], target),
  );
  command.weapon = Math.max(0, slot);
  command.fire = unit.sensor.intent === "firing";
}
