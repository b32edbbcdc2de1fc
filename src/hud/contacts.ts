/** The known enemies, each with its mark on the screen. */
import { enemiesOf, inSight } from "../game/sensors/sight.ts";
import { threatOf } from "../game/sensors/threats.ts";
import type { Unit } from "../game/unit.ts";
import { playerOf, type World } from "../game/world.ts";
import { createMark, type Mark } from "./mark.ts";

export interface Contact {
  readonly unit: Unit;
  readonly mark: Mark;
  /** There is terrain or a building in the way. */
  isHidden: boolean;
  /** Whose arrow stands for it, which may be its own; null while it is in view. */
  leader: Contact | null;
  formerLeader: Contact | null;
  /** How many its arrow stands for. */
  count: number;
}

/** Takes in the enemies that came and went in a step. The result runs from the most urgent. */
export function muster(contacts: readonly Contact[], world: World): Contact[] {
  const player = playerOf(world);
  const known = new Map(contacts.map((contact) => [contact.unit, contact]));
  const mustered = enemiesOf(world, player).map(
    (unit) =>
      known.get(unit) ?? {
        unit,
        mark: createMark(),
        isHidden: false,
        leader: null,
        formerLeader: null,
        count: 1,
      },
  );
  for (const contact of mustered)
    contact.isHidden = contact.mark.isInView && !inSight(world, player, contact.unit);
  return mustered.sort((a, b) => threatOf(player, b.unit) - threatOf(player, a.unit));
}
