/** Scoring. Kills that come close together multiply their points, and an ambush doubles them. */
import type { ReadonlyVec3 } from "../../../math/vector.ts";
import type { Seat } from "../../state/seat.ts";
import { creditedSeat } from "../../state/seats.ts";
import { secondsOf, type World } from "../../state/world.ts";
import { UNITS } from "../../tables/unit-table.ts";

export const CHAIN = { seconds: 8, longest: 5 } as const;
const AMBUSH_FACTOR = 2;

export function award(world: World, seat: Seat, points: number, position: ReadonlyVec3): void {
  seat.tally.score += points;
  world.events.push({ type: "scored", unitId: seat.unitId, points, position: [...position] });
}

export function scoreKills(world: World): void {
  const now = secondsOf(world);
  for (const { chain } of world.seats) if (now - chain.lastKillSeconds > CHAIN.seconds) chain.length = 0;
  for (const event of world.events) {
    const worth = event.type === "destroyed" ? UNITS[event.kind].points : undefined;
    if (event.type !== "destroyed" || !worth) continue;
    const seat = creditedSeat(world, event.byId);
    const { chain } = seat;
    chain.length = Math.min(chain.length + 1, CHAIN.longest);
    chain.lastKillSeconds = now;
    award(world, seat, worth * chain.length * (event.isAmbush ? AMBUSH_FACTOR : 1), event.position);
  }
}
