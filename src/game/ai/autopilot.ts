/** Flies the player's helicopter with the player's controls and the player's knowledge. */
import type { Command } from "../command.ts";
import { hasShot } from "../sensors/lock.ts";
import { inSight, nearestEnemy } from "../sensors/sight.ts";
import type { Unit } from "../unit.ts";
import { livingUnit, type World } from "../world.ts";
import { standOff, weave } from "./steering.ts";

const FIGHTING_METRES = 150;
const SEARCHING_METRES = 50;
const DODGE_SECONDS = 1.1;
const CRUISING_STICK = 0.7;

export function autopilot(world: World, unit: Unit, command: Command): void {
  const enemy = livingUnit(world, unit.targetId) ?? nearestEnemy(world, unit);
  if (!enemy) {
    command.forward = CRUISING_STICK;
    return;
  }
  standOff(
    unit,
    command,
    enemy.body.position,
    inSight(world, unit, enemy) ? FIGHTING_METRES : SEARCHING_METRES,
  );
  command.fire = hasShot(world, unit);
  if (command.fire && enemy.gun) command.strafe = weave(world, unit, DODGE_SECONDS);
}
