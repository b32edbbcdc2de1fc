/** The known enemies, each with its mark on the screen. */
import { enemiesOf, inSight } from "../game/sensors/sight.ts";
import { threatOf } from "../game/sensors/threats.ts";
import type { Unit } from "../game/unit.ts";
import { playerOf, type World } from "../game/world.ts";
import { createMember, type Member } from "./crowd.ts";

export interface Contact extends Member {
  readonly unit: Unit;
  /** There is terrain or a building in the way. */
  isHidden: boolean;
}

/** Takes in the enemies that came and went in a step. The result runs from the most urgent. */
export function muster(contacts: readonly Contact[], world: World): Contact[] {
  const player = playerOf(world);
  const known = new Map(contacts.map((contact) => [contact.unit, contact]));
  const mustered = enemiesOf(world, player).map(
    (unit) => known.get(unit) ?? { ...createMember(unit), unit, isHidden: false },
  );
  for (const contact of mustered)
    contact.isHidden = contact.mark.isInView && !inSight(world, player, contact.unit);
  return mustered.sort((a, b) => threatOf(player, b.unit) - threatOf(player, a.unit));
}
