/** Flies to the goal, and shoots at whatever crosses the sight on the way. */
import type { Command } from "../../state/command.ts";
import type { Goal } from "../../state/guidance.ts";
import { guidanceOf } from "../../state/seats.ts";
import type { Unit } from "../../state/unit.ts";
import type { World } from "../../state/world.ts";
import { hasShot } from "../../weapons/trigger.ts";
import { flyTo } from "../steering.ts";

export function go(world: World, unit: Unit, command: Command, { body }: Goal): void {
  flyTo(unit, command, body.position);
  command.weapon = 0;
  command.fire = !guidanceOf(world, unit).mustStayUnseen && unit.arms?.chosen === 0 && hasShot(world, unit);
}
