/** Stays by its ward, and goes for whatever comes near enough to hurt it. */
import { distanceBetween } from "../../../math/wrap.ts";
import { contactsOf } from "../../sensors/knowledge.ts";
import { nearest } from "../../sensors/sight.ts";
import type { Command } from "../../state/command.ts";
import type { Goal } from "../../state/guidance.ts";
import type { Unit } from "../../state/unit.ts";
import type { World } from "../../state/world.ts";
import { attack } from "../attack.ts";
import { standOff } from "../steering.ts";

const WARD = { clearMetres: 700, stayMetres: 90 } as const;

export function guard(world: World, unit: Unit, command: Command, { unit: ward, body }: Goal): void {
  const isDanger = (enemy: Unit): boolean =>
    enemy.arms !== null && distanceBetween(body.position, enemy.body.position) < WARD.clearMetres;
  const danger = nearest(ward ?? unit, contactsOf(world, unit), isDanger);
  if (danger) attack(world, unit, command, danger);
  else standOff(unit, command, body.position, WARD.stayMetres);
}
