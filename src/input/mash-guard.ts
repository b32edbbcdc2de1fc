/** A flight ends while its keys are still being hammered, and those presses are not meant for the page that follows. */
import type { Action } from "./bindings.ts";

/** Presses of one key this close together are one burst. */
const BURST_GAP_SECONDS = 0.6;
/** Whoever is still pressing by now has seen the page, and means it. */
const LONGEST_SECONDS = 1.5;
const NEVER_MASHED: readonly Action[] = ["confirm", "pause", "quit"];

export class MashGuard {
  private readonly lastSeconds = new Map<Action, number>();
  private raisedSeconds = -Infinity;

  raise(seconds: number): void {
    this.raisedSeconds = seconds;
  }

  /** Tell it of every press. It refuses those that carry on a burst from before it was raised. */
  admits(action: Action, seconds: number): boolean {
    const last = this.lastSeconds.get(action) ?? -Infinity;
    const isRaised = seconds - this.raisedSeconds < LONGEST_SECONDS;
    const isMashed = isRaised && seconds - last < BURST_GAP_SECONDS;
    if (!NEVER_MASHED.includes(action) && (isMashed || !isRaised)) this.lastSeconds.set(action, seconds);
    return !isMashed;
  }
}
