/** A flight ends while its controls are still being hammered, and those presses are not meant for the page that follows. */
import type { Action } from "./bindings.ts";

/** "pointer" is a click or a tap. */
type Press = Action | "pointer";

/** Presses closer than `gapSeconds` are one burst, which is refused for `longestSeconds` at most. */
const MOVING = { gapSeconds: 0.6, longestSeconds: 1.5 } as const;
/** These would press a button and close the page unread, so they count only after a rest. */
const CONFIRMING = { gapSeconds: 1, longestSeconds: Infinity } as const;
const NEVER_MASHED: readonly Press[] = ["confirm", "pause", "quit"];

export class MashGuard {
  /** When each was last pressed in flight, and when its burst was last carried on. */
  private readonly bursts = new Map<Press, { readonly flownSeconds: number; lastSeconds: number }>();

  noteInFlight(press: Press, seconds: number): void {
    if (!NEVER_MASHED.includes(press))
      this.bursts.set(press, { flownSeconds: seconds, lastSeconds: seconds });
  }

  /** Ask it about every press on a page. It refuses those that carry on a burst from the flight. */
  admits(press: Press, seconds: number): boolean {
    const burst = this.bursts.get(press);
    const { gapSeconds, longestSeconds } = press === "fire" || press === "pointer" ? CONFIRMING : MOVING;
    if (!burst || seconds - burst.lastSeconds >= gapSeconds || seconds - burst.flownSeconds >= longestSeconds)
      return true;
    burst.lastSeconds = seconds;
    return false;
  }
}
