/** The known enemies, each with its mark on the screen. */
import { isOffGuard } from "../../game/sensors/awareness.ts";
import { contactsOf } from "../../game/sensors/knowledge.ts";
import { inSight } from "../../game/sensors/sight.ts";
import { threatOf } from "../../game/sensors/threats.ts";
import { guidanceOf } from "../../game/state/seats.ts";
import type { Unit } from "../../game/state/unit.ts";
import type { World } from "../../game/state/world.ts";
import { type Box, createBox } from "../drawing/layout.ts";
import { createTracked, type Tracked } from "./arrow-clusters.ts";

export interface Contact extends Tracked {
  readonly unit: Unit;
  /** Its model as drawn, cut to the window. It has no width if none of it is in the window. */
  readonly box: Box;
  /** There is terrain or a building in the way. */
  isHidden: boolean;
  /** A hit on it would be an ambush. */
  isOffGuard: boolean;
  /** Its lock on the player, from 0 to 1. */
  lock: number;
  /** It is among the most urgent, so its arrow is drawn large. */
  isBold: boolean;
}

/** Hysteresis: a cluster's leader, or a bold arrow, is replaced only by an enemy this much more urgent. */
const HYSTERESIS = 1.1;
const BOLD_ARROWS = 3;
/** More marks than this could not be told apart, and each costs a line of sight in every step. */
export const MOST_CONTACTS = 80;

export function lockOn(player: Unit, { sensor }: Unit): number {
  return sensor.lockedId === player.id ? sensor.lock : 0;
}

/**
 * Adds and removes contacts after a step. The result is sorted by lock on the player, then by threat.
 * Of a crowd it keeps the most urgent, the target, the objective and any boss.
 */
export function updateContacts(world: World, player: Unit, contacts: readonly Contact[]): Contact[] {
  const known = new Map(contacts.map((contact) => [contact.unit, contact]));
  const objective = guidanceOf(world, player).goal?.unit;
  const urgencyOf = (unit: Unit): number => {
    const contact = known.get(unit);
    const weight =
      (contact && contact.leader === contact ? HYSTERESIS : 1) * (contact?.isBold ? HYSTERESIS : 1);
    return threatOf(player, unit) * weight;
  };
  const kept = contactsOf(world, player)
    .map((unit) => ({ unit, lock: lockOn(player, unit), urgency: urgencyOf(unit) }))
    .sort((a, b) => b.lock - a.lock || b.urgency - a.urgency)
    .filter(
      ({ unit }, rank) =>
        rank < MOST_CONTACTS || unit.id === player.sensor.targetId || unit === objective || unit.spec.isBoss,
    )
    .map(({ unit }) => known.get(unit) ?? createContact(unit));
  for (const contact of kept) {
    contact.isHidden = !inSight(world, player, contact.unit);
    contact.isOffGuard = isOffGuard(world, contact.unit, player);
    contact.lock = lockOn(player, contact.unit);
    contact.staysApart = contact.lock > 0 || contact.unit === objective;
  }
  return kept;
}

function createContact(unit: Unit): Contact {
  return {
    ...createTracked(unit),
    unit,
    box: createBox(),
    isHidden: false,
    isOffGuard: false,
    lock: 0,
    isBold: false,
  };
}

/** Call it after `merge`. */
export function chooseBold(contacts: readonly Contact[]): void {
  let count = 0;
  for (const contact of contacts) contact.isBold = contact.leader === contact && count++ < BOLD_ARROWS;
}
