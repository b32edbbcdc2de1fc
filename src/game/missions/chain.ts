/** Scoring. Kills that come close together multiply their points, and an ambush doubles them. */
import type { ReadonlyVec3 } from "../../math/vector.ts";
import { UNITS } from "../unit-table.ts";
import { secondsOf, type World } from "../world.ts";

export const CHAIN = { seconds: 8, longest: 5 } as const;
const AMBUSH_FACTOR = 2;

export function award(world: World, points: number, position: ReadonlyVec3): void {
  world.tally.score += points;
  world.events.push({ type: "scored", points, position: [...position] });
}

export class Chain {
  length = 0;
  lastKillSeconds = -Infinity;

  scoreKills(world: World): void {
    const now = secondsOf(world);
    if (now - this.lastKillSeconds > CHAIN.seconds) this.length = 0;
    for (const event of world.events) {
      const worth = event.type === "destroyed" ? UNITS[event.kind].points : undefined;
      if (event.type !== "destroyed" || !worth) continue;
      this.length = Math.min(this.length + 1, CHAIN.longest);
      this.lastKillSeconds = now;
      award(world, worth * this.length * (event.isAmbush ? AMBUSH_FACTOR : 1), event.position);
    }
  }
}
