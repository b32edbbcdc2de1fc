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

export function lockOn(player: Unit, { sensor }: Unit): number {
  return sensor.lockedId === player.id ? sensor.lock : 0;
}

/** Adds and removes contacts after a step. The result is sorted by lock on the player, then by threat. */
export function updateContacts(world: World, player: Unit, contacts: readonly Contact[]): Contact[] {
  const known = new Map(contacts.map((contact) => [contact.unit, contact]));
  const updated = contactsOf(world, player).map(
    (unit) =>
      known.get(unit) ?? {
        ...createTracked(unit),
        unit,
        box: createBox(),
        isHidden: false,
        isOffGuard: false,
        lock: 0,
        isBold: false,
      },
  );
  for (const contact of updated) {
    contact.isHidden = !inSight(world, player, contact.unit);
    contact.isOffGuard = isOffGuard(world, contact.unit);
    contact.lock = lockOn(player, contact.unit);
    contact.staysApart = contact.lock > 0 || contact.unit === guidanceOf(world, player).goal?.unit;
  }
  const weight = (contact: Contact): number =>
    (contact.leader === contact ? HYSTERESIS : 1) * (contact.isBold ? HYSTERESIS : 1);
  const threat = (contact: Contact): number => threatOf(player, contact.unit) * weight(contact);
  return updated.sort((a, b) => b.lock - a.lock || threat(b) - threat(a));
}

/** Call it after `merge`. */
export function chooseBold(contacts: readonly Contact[]): void {
  let count = 0;
  for (const contact of contacts) contact.isBold = contact.leader === contact && count++ < BOLD_ARROWS;
}
