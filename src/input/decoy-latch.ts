/** A press that is both Missile and Decoy lasts several steps. Once it has dropped a decoy, the rest of it fires no missile. */
import type { Command } from "../game/state/command.ts";

export class DecoyLatch {
  private isLatched = false;

  /** Call it on each step's command. `isTracked` says whether a missile is coming, which makes a new press a decoy. */
  apply(command: Command, isTracked: boolean): void {
    if (!command.missile) this.isLatched = false;
    else if (command.deed === "decoy") this.isLatched = isTracked;
    else if (this.isLatched) command.missile = false;
  }
}
