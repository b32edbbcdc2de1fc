/** Which enemies a pilot knows of. In Hunt that is all of them; a mission may conceal some, and leave out the far ones. */

import { activeHelicopters, helicopterOf, seatOf } from "../state/seats.ts";
import { isExposed, type Unit } from "../state/unit.ts";
import type { World } from "../state/world.ts";
import { pingOf } from "./ping.ts";
import { enemiesOf, inSight, rangeMetres } from "./sight.ts";

const DISCOVERY_METRES = 450;

/** A concealed unit stays so until it locks on to anyone, is hurt, or is seen from close by. */
export function discover(world: World, unit: Unit): void {
  const isSeen = activeHelicopters(world).some(
    (viewer) => rangeMetres(viewer, unit) < DISCOVERY_METRES && inSight(world, viewer, unit),
  );
  if (isSeen || unit.sensor.lock > 0 || unit.health < unit.spec.health) unit.isConcealed = false;
}

/** Those that get an arrow: the known ones that are near, or that have the viewer in their sights. */
export function contactsOf(world: World, viewer: Unit): Unit[] {
  const arrowMetres = seatOf(world, viewer.plan.leaderId ?? viewer.id)?.arrowMetres ?? Infinity;
  return enemiesOf(world, viewer).filter(
    (enemy) => isExposed(enemy) && (isContact(viewer, enemy, arrowMetres) || isSharedContact(world, enemy)),
  );
}

/** What one seat sees or points out, all see. */
export function isSharedContact(world: World, enemy: Unit): boolean {
  if (world.seats.length < 2) return false;
  for (const seat of world.seats)
    if (
      isContact(helicopterOf(world, seat), enemy, seat.arrowMetres) ||
      pingOf(world, seat)?.targetId === enemy.id
    )
      return true;
  return false;
}

function isContact(viewer: Unit, enemy: Unit, arrowMetres: number): boolean {
  return enemy.sensor.targetId === viewer.id || rangeMetres(viewer, enemy) < arrowMetres;
}
