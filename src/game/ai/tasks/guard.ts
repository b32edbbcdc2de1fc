/** Stays near the unit that it guards, and attacks any armed enemy that comes close. */
import { distanceBetween } from "../../../math/wrap.ts";
import { contactsOf } from "../../sensors/knowledge.ts";
import { nearest } from "../../sensors/sight.ts";
import type { Command } from "../../state/command.ts";
import type { Goal } from "../../state/guidance.ts";
import type { Unit } from "../../state/unit.ts";
import type { World } from "../../state/world.ts";
import { attack } from "../attack.ts";
import { standOff } from "../steering.ts";

const GUARDED = { clearMetres: 700, stayMetres: 90 } as const;

export function guard(world: World, unit: Unit, command: Command, { unit: guarded, body }: Goal): void {
  const isDanger = (enemy: Unit): boolean =>
    enemy.arms !== null && distanceBetween(body.position, enemy.body.position) < GUARDED.clearMetres;
  const danger = nearest(guarded ?? unit, contactsOf(world, unit), isDanger);
  if (danger) attack(world, unit, command, danger);
  else standOff(unit, command, body.position, GUARDED.stayMetres);
}
