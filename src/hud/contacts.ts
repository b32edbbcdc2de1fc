/** The known enemies, each with its mark on the screen. */
import { contactsOf } from "../game/sensors/knowledge.ts";
import { inSight } from "../game/sensors/sight.ts";
import { threatOf } from "../game/sensors/threats.ts";
import type { Unit } from "../game/unit.ts";
import { playerOf, type World } from "../game/world.ts";
import { createMember, type Member } from "./crowd.ts";

export interface Contact extends Member {
  readonly unit: Unit;
  /** There is terrain or a building in the way. */
  isHidden: boolean;
}

/** An arrow changes its aim only for an enemy this much more urgent, so that it does not flit between equals. */
const INCUMBENCY = 1.1;

/** Takes in the enemies that came and went in a step. The result runs from the most urgent. */
export function muster(contacts: readonly Contact[], world: World): Contact[] {
  const player = playerOf(world);
  const known = new Map(contacts.map((contact) => [contact.unit, contact]));
  const mustered = contactsOf(world, player).map(
    (unit) => known.get(unit) ?? { ...createMember(unit), unit, isHidden: false },
  );
  for (const contact of mustered) contact.isHidden = !inSight(world, player, contact.unit);
  const urgency = (contact: Contact): number =>
    threatOf(player, contact.unit) * (contact.leader === contact ? INCUMBENCY : 1);
  return mustered.sort((a, b) => urgency(b) - urgency(a));
}
