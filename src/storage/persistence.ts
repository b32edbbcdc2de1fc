/** Asks the browser not to clear the game's storage when it is short of room. */
import type { Progress } from "./progress.ts";

/**
 * Firefox puts the question to the player. So it is asked once a visit, when there is something to keep, and only on a
 * screen that shows such things: never on arrival, and never in flight.
 */
const ASKING_SCREENS = ["debrief", "progress", "imports"];
/** This screen follows a sortie of an operation, so there is a war to keep. */
const WAR_SCREEN = "upgrade";

export class Persistence {
  #hasAsked = false;

  askIfDue(screen: string, { missions, hunts }: Progress, importCount: number): void {
    const hasAnything = importCount + Object.keys({ ...missions, ...hunts }).length > 0;
    const isDue = screen === WAR_SCREEN || (hasAnything && ASKING_SCREENS.includes(screen));
    if (this.#hasAsked || !isDue) return;
    this.#hasAsked = true;
    // Plain HTTP has no `navigator.storage`. Blocked storage rejects, and has a notice of its own.
    navigator.storage?.persist().catch(() => false);
  }
}
