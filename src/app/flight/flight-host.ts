import type { FlightView } from "./flight-view.ts";

export interface HostedFlight {
  readonly flightView: FlightView;
  readonly isAutopiloted: boolean;
}

/** What a mission is flown as part of: a race against a ghost, a friend's link, or the editor's test. */
export interface FlightHost {
  readonly savesRecords: boolean;
  /** Called as each of its flights starts. The result is called after each step. */
  follow(flight: HostedFlight): () => void;
  /** Leaves the debrief. */
  leave(): void;
  /** It has no debrief and no pause menu: the end of the flight, or the pause key, goes straight to `leave`. */
  readonly isTest?: boolean;
}
