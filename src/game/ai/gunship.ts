/** Comes for its enemy, then circles at gun range with its nose on it. */
import type { Command } from "../command.ts";
import { hasShot } from "../sensors/lock.ts";
import { inSight, nearestEnemy, rangeMetres } from "../sensors/sight.ts";
import type { Unit } from "../unit.ts";
import type { World } from "../world.ts";
import { standOff, weave } from "./steering.ts";

const FIGHTING_METRES = 170;
const CIRCLING_METRES = 350;
/** With a hill in the way it presses in this close. */
const SEARCHING_METRES = 70;
const REVERSAL_SECONDS = 4;

export function gunship(world: World, unit: Unit, command: Command): void {
  const enemy = nearestEnemy(world, unit);
  if (!enemy) return;
  const sees = inSight(world, unit, enemy);
  standOff(unit, command, enemy.body.position, sees ? FIGHTING_METRES : SEARCHING_METRES);
  if (sees && rangeMetres(unit, enemy) < CIRCLING_METRES)
    command.strafe = weave(world, unit, REVERSAL_SECONDS);
  command.fire = hasShot(world, unit);
}
