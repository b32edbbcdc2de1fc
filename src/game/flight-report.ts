/** The result of one seat's flight, as the debrief shows it. */
import type { Medal } from "./missions/scripted/medals.ts";
import type { FlightSpec } from "./spec/flight-spec.ts";
import type { Outcome, Tally } from "./state/seat.ts";
import type { Site } from "./state/site.ts";
import type { Cause } from "./state/wreck.ts";

export interface Track {
  /** The path flown. It always holds the starting point. */
  readonly path: (Site & { readonly isSeen: boolean })[];
  readonly kills: Site[];
}

export interface FlightReport {
  readonly spec: FlightSpec;
  /** Null if the player gave up. */
  readonly outcome: Outcome | null;
  readonly verdict: string;
  /** What wrecked the helicopter, if that lost the flight. */
  readonly cause: Cause | null;
  readonly seconds: number;
  readonly tally: Tally;
  /** In Hunt only. */
  readonly wave: number | null;
  /** For a mission won. */
  readonly medal: Medal | null;
  readonly isAutopiloted: boolean;
  /** The score is a new record. */
  readonly isBest: boolean;
  readonly track: Track;
}
