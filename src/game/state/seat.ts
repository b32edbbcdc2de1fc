/** One player's place in a flight. */
import type { Pickup } from "./build.ts";

export type Outcome = "won" | "lost";

/** A seat's record, for the HUD and the summary. */
export interface Tally {
  score: number;
  kills: number;
  shotsFired: number;
  shotsHit: number;
  damageTaken: number;
  unseenSeconds: number;
}

export interface Seat {
  /** Its helicopter, whose wreck is never cleared away. */
  readonly unitId: number;
  readonly tally: Tally;
  /** Kills that come close together multiply their points. */
  readonly chain: { length: number; lastKillSeconds: number };
  /** An enemy farther than this has an arrow only while it sees this seat's helicopter. */
  arrowMetres: number;
  /** The upgrades that it may choose one of, and when they will be gone. */
  pickups: readonly Pickup[];
  pickupsUntilTick: number;
  outcome: Outcome | null;
  /** Why it won or lost, in words. */
  verdict: string;
}

export function createSeat(unitId: number): Seat {
  return {
    unitId,
    tally: { score: 0, kills: 0, shotsFired: 0, shotsHit: 0, damageTaken: 0, unseenSeconds: 0 },
    chain: { length: 0, lastKillSeconds: -Infinity },
    arrowMetres: Infinity,
    pickups: [],
    pickupsUntilTick: 0,
    outcome: null,
    verdict: "",
  };
}
