/** One player's place in a flight. */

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
    outcome: null,
    verdict: "",
  };
}
