/** One player's place in a flight. */
import type { ReadonlyVec3 } from "../../math/vector.ts";
import type { Pickup } from "./build.ts";

export const MOST_SEATS = 4;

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

/** A seat that has lost its helicopter while another still flies. */
export interface Downed {
  readonly sinceTick: number;
  /** The pilot who waits on the ground. Null until the wreck has come to rest. */
  pilotId: number | null;
  /** How long a friend has stood beside that pilot. */
  boardingSeconds: number;
}

/** An enemy or a place that a pilot has pointed out to the others. */
export interface Ping {
  readonly targetId: number | null;
  readonly position: ReadonlyVec3;
  readonly tick: number;
}

export interface Seat {
  /** Its helicopter, whose wreck stays until a rescue brings it another. */
  unitId: number;
  readonly tally: Tally;
  /** Kills that come close together multiply their points. */
  readonly chain: { length: number; lastKillSeconds: number };
  /** An enemy farther than this has an arrow only while it sees this seat's helicopter. */
  arrowMetres: number;
  /** The upgrades that it may choose one of, and when they will be gone. */
  pickups: readonly Pickup[];
  pickupsUntilTick: number;
  downed: Downed | null;
  ping: Ping | null;
  /** All seats get theirs in the same step. */
  outcome: Outcome | null;
  /** Why it won, lost or is down, in words. */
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
    downed: null,
    ping: null,
    outcome: null,
    verdict: "",
  };
}
