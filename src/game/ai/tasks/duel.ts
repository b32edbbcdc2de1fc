/** Against a duellist: hides while it is on its guard, so that the next salvo surprises it. */

import { isOffGuard } from "../../sensors/awareness.ts";
import { rangeMetres } from "../../sensors/sight.ts";
import type { Command } from "../../state/command.ts";
import type { Unit } from "../../state/unit.ts";
import { isTimeToDecide, type World } from "../../state/world.ts";
import { WEAPONS } from "../../tables/weapon-table.ts";
import { missileFor } from "../../weapons/missiles.ts";
import { PAINT } from "../../weapons/salvo.ts";
import { attack } from "../attack.ts";
import { findCover } from "../cover.ts";
import { commit, isDoing } from "../plan.ts";

const HIDE = { radii: [45, 90, 150], seconds: 4 } as const;

export function duel(world: World, unit: Unit, command: Command, rival: Unit): void {
  attack(world, unit, command, rival);
  const metres = rangeMetres(unit, rival);
  const shouldHide =
    isTimeToDecide(world, unit) &&
    !isOffGuard(world, rival) &&
    !isDoing(world, unit, "paint") &&
    metres > WEAPONS.cannon.rangeMetres &&
    metres < PAINT.metres &&
    missileFor(unit, rival) !== null;
  const cover = shouldHide && findCover(world, unit, unit.body.position, HIDE.radii, rival.body.position);
  if (cover) commit(world, unit, "hide", HIDE.seconds, cover);
}
