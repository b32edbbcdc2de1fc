/** Fetching and carrying: landing beside something, hooking a load, and bringing it gently to a pad. */

import { offerOf } from "../../movement/offers.ts";
import { loadInReach } from "../../movement/sling.ts";
import { contactsOf } from "../../sensors/knowledge.ts";
import { nearest, rangeMetres } from "../../sensors/sight.ts";
import type { Command } from "../../state/command.ts";
import type { Goal } from "../../state/guidance.ts";
import type { Unit } from "../../state/unit.ts";
import type { World } from "../../state/world.ts";
import { attack } from "../attack.ts";
import { flyTo, landAt } from "../steering.ts";
import { go } from "./go.ts";

const BESIDE_SHARE = 0.45;
const LADEN = { stick: 0.8, nearMetres: 130, nearStick: 0.45, pursuedMetres: 300 } as const;

export function land(_: World, unit: Unit, command: Command, { body, withinMetres }: Goal): void {
  landAt(unit, command, body.position, withinMetres * BESIDE_SHARE);
}

export function hook(world: World, unit: Unit, command: Command, { unit: load, body }: Goal): void {
  flyTo(unit, command, body.position);
  if (unit.aircraft?.slungId !== null || loadInReach(world, unit) === load) command.deed = "hook";
}

export function deliver(world: World, unit: Unit, command: Command, goal: Goal): void {
  // With a load on it cannot outrun an enemy that flies.
  const pursuer = nearest(
    unit,
    contactsOf(world, unit),
    (enemy) =>
      enemy.aircraft !== null &&
      enemy.arms !== null &&
      enemy.sensor.lock > 0 &&
      rangeMetres(unit, enemy) < LADEN.pursuedMetres,
  );
  if (pursuer) {
    attack(world, unit, command, pursuer);
    return;
  }
  go(world, unit, command, goal);
  const isNear = goal.unit && rangeMetres(unit, goal.unit) < LADEN.nearMetres;
  command.forward = Math.min(command.forward, isNear ? LADEN.nearStick : LADEN.stick);
  if (isNear && offerOf(world, unit) === "lower") command.forward = -1;
}
