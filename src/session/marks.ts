/** The moments of a flight that a replay's timeline marks for one seat. */
import type { Seat } from "../game/state/seat.ts";
import type { World } from "../game/state/world.ts";

/** A burst of hits this close together gets one mark. */
const HIT_BURST_TICKS = 15;

export class Marks {
  /** One for each kill in the seat's tally, in order. */
  readonly killTicks: number[] = [];
  /** When its helicopter was damaged, in order. */
  readonly hitTicks: number[] = [];

  /** Call after each step. */
  update({ tick, events }: World, { unitId, tally }: Seat): void {
    const { killTicks, hitTicks } = this;
    while (killTicks.length < tally.kills) killTicks.push(tick);
    for (const event of events) {
      const isHit = event.type === "hit" && event.unitId === unitId && event.damage > 0;
      if (isHit && tick - (hitTicks.at(-1) ?? -Infinity) > HIT_BURST_TICKS) hitTicks.push(tick);
    }
  }
}
