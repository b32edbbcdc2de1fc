/** Holds its ground and fires whenever its gun is laid. */
import type { Command } from "../command.ts";
import { hasShot } from "../sensors/lock.ts";
import type { Unit } from "../unit.ts";
import type { World } from "../world.ts";

export function emplacement(world: World, unit: Unit, command: Command): void {
  command.fire = hasShot(world, unit);
}
