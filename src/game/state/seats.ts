/** Finding seats, and their helicopters, in a world. */

import type { Condition } from "../spec/flight-spec.ts";
import { PLAYER_WEAPONS } from "../tables/unit-table.ts";
import { type Guidance, NO_GUIDANCE } from "./guidance.ts";
import type { Seat } from "./seat.ts";
import type { Unit } from "./unit.ts";
import type { World } from "./world.ts";

export function helicopterOf(world: World, { unitId }: Seat): Unit {
  const unit = world.unitsById.get(unitId);
  if (!unit) throw new Error("This seat has no helicopter.");
  return unit;
}

/** What the seat would take into another flight. It leaves out the weapons that are not carried. */
export function conditionOf(world: World, seat: Seat): Condition {
  const { health, spec, arms } = helicopterOf(world, seat);
  const shares = (arms?.slots ?? []).flatMap(({ rounds, most }, index) =>
    most > 0 ? [[PLAYER_WEAPONS[index], rounds / most]] : [],
  );
  return {
    hull: health / spec.health,
    rounds: Object.fromEntries(shares),
  };
}

/** Null if no player flies that unit. */
export function seatOf(world: World, unitId: number | null): Seat | null {
  for (const seat of world.seats) if (seat.unitId === unitId) return seat;
  return null;
}

/** It is -1 if no player flies that unit. */
export function seatIndexOf({ seats }: World, id: number | null): number {
  return seats.findIndex(({ unitId }) => unitId === id);
}

/** The seat that a kill counts for: the killer's own, its leader's if it is a wingman, or else the first still flying. */
export function creditedSeat(world: World, killerId: number | null): Seat {
  const leaderId = world.unitsById.get(killerId ?? 0)?.plan.leaderId ?? null;
  return seatOf(world, killerId) ?? seatOf(world, leaderId) ?? leadSeat(world);
}

/** It is not down, and the flight is not over. */
export function isFlying({ outcome, downed }: Seat): boolean {
  return !outcome && !downed;
}

/** Whether players fly both of these, one each. */
export function areCrewmates(world: World, unitId: number | null, otherId: number | null): boolean {
  return unitId !== otherId && seatOf(world, unitId) !== null && seatOf(world, otherId) !== null;
}

export function activeHelicopters(world: World): Unit[] {
  return world.seats.filter(isFlying).map((seat) => helicopterOf(world, seat));
}

/** The helicopter that new arrivals are placed around: that of the first seat still flying. */
export function leadHelicopter(world: World): Unit {
  return helicopterOf(world, leadSeat(world));
}

export function leadSeat({ seats }: World): Seat {
  return seats.find(isFlying) ?? seats[0];
}

export function isFlightOver({ seats }: World): boolean {
  return seats.every(({ outcome }) => outcome !== null);
}

/** A wingman is guided as its leader is. */
export function guidanceOf({ guidance }: World, { id, plan }: Unit): Guidance {
  return guidance.get(plan.leaderId ?? id) ?? NO_GUIDANCE;
}
