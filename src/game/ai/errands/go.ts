/** Flies to the goal, and shoots at whatever crosses the sight on the way. */
import type { Command } from "../../command.ts";
import type { Goal } from "../../missions/mission.ts";
import type { Unit } from "../../unit.ts";
import { hasShot } from "../../weapons/trigger.ts";
import type { World } from "../../world.ts";
import { flyTo } from "../steering.ts";

export function go(world: World, unit: Unit, command: Command, { body }: Goal): void {
  flyTo(unit, command, body.position);
  command.weapon = 0;
  command.fire = !world.mission?.mustStayUnseen && unit.arms?.chosen === 0 && hasShot(world, unit);
}
