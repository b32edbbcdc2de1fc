/** Asks the browser not to clear the game's storage when it is short of room. */
import type { Progress } from "./progress.ts";

/**
 * Firefox puts the question to the player. So it is asked once a visit, when there is something to keep, and only on a
 * screen that shows such things: never on arrival, and never in flight.
 */
const ASKING_SCREENS = ["debrief", "progress", "imports"];

export class Persistence {
  #hasAsked = false;

  askIfDue(screen: string, { missions, hunts }: Progress, importCount: number): void {
    if (this.#hasAsked || !ASKING_SCREENS.includes(screen)) return;
    if (importCount + Object.keys({ ...missions, ...hunts }).length === 0) return;
    this.#hasAsked = true;
    // Plain HTTP has no `navigator.storage`. Blocked storage rejects, and has a notice of its own.
    navigator.storage?.persist().catch(() => false);
  }
}
