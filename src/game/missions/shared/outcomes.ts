/** How a seat's flight ends. */

import { isOverAnyPad } from "../../movement/supplies.ts";
import type { Outcome } from "../../state/seat.ts";
import { helicopterOf, isFlying, leadHelicopter } from "../../state/seats.ts";
import type { Unit } from "../../state/unit.ts";
import type { World } from "../../state/world.ts";
import type { Wreck } from "../../state/wreck.ts";

/** A seat whose helicopter can fly no more is down, and its wingmen join another. When all are down, all have lost. */
export function endDownedSeats(world: World): void {
  const fallen = world.seats.filter((seat) => isFlying(seat) && whyDown(world, helicopterOf(world, seat)));
  for (const seat of fallen) {
    seat.verdict = whyDown(world, helicopterOf(world, seat));
    seat.downed = { sinceTick: world.tick, pilotId: null, boardingSeconds: 0 };
  }
  if (!world.seats.some(isFlying)) {
    for (const seat of world.seats) seat.outcome = "lost";
    return;
  }
  for (const { unitId } of fallen) {
    world.events.push({ type: "downed", unitId });
    for (const { plan } of world.teams.friend)
      if (plan.leaderId === unitId) plan.leaderId = leadHelicopter(world).id;
  }
}

/** Every seat shares it, even one that is down. */
export function endFlight(world: World, outcome: Outcome, verdict: string): void {
  for (const seat of world.seats) Object.assign(seat, { outcome, verdict });
}

/** Why a helicopter can fly no more; empty while it can. */
export function whyDown(world: World, unit: Unit): string {
  if (unit.wreck) return causeOfLoss(world, unit, unit.wreck);
  return unit.aircraft?.fuel === 0 && unit.aircraft.isDown && !isOverAnyPad(world, unit) ? "Out of fuel" : "";
}

function causeOfLoss({ unitsById }: World, { id }: Unit, { cause, byId }: Wreck): string {
  const attacker = byId === id ? undefined : unitsById.get(byId ?? 0);
  const spec = (unitsById.get(attacker?.carrierId ?? 0) ?? attacker)?.spec;
  const killer = spec && (spec.isBoss ? `the ${spec.label}` : `a ${spec.label.toLowerCase()}`);
  return {
    gun: `Shot down by ${killer ?? "the enemy"}`,
    missile: killer ? `Hit by ${killer}'s missile` : "Caught in your own blast",
    blast: "Caught in an explosion",
    collision: `Collided with ${killer ?? "a wreck"}`,
    building: "Flew into a building",
    wall: "Flew into a cliff",
    ground: "Flew into the ground",
    water: "Went into the water",
  }[cause];
}
