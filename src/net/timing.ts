/** What the host and its guests agree on about time. */
import type { Command } from "../game/state/command.ts";
import { STEPS_PER_SECOND } from "../game/state/world.ts";

/** A packet goes after this many steps. It repeats the turns of the two before it, so a lost one is seldom missed. */
export const TICKS_PER_PACKET = 3;
export const REPEATED_TICKS = 2 * TICKS_PER_PACKET;
/** A guest who has heard no turn for this long flies on alone. */
export const MOST_TICKS_AHEAD = 4 * STEPS_PER_SECOND;
/** A peer speaks at least this often, and one that has not for `lostSeconds` is gone. */
export const KEEP_ALIVE = { seconds: 1, lostSeconds: 60 } as const;

/** The host's side of a shared flight, or a guest's. In each frame: `stepsDue`, that many of `step`, and then `flush`. */
export interface SharedFlight {
  /** While it is true, the network sets the pace, and the world does not stop for a menu. */
  readonly isRunning: boolean;
  /** The interpolation factor for drawing. */
  readonly blend: number;
  stepsDue(nowSeconds: number): number;
  /** Null lets the autopilot fly this peer's seat. */
  step(command: Command | null): void;
  flush(): void;
}
