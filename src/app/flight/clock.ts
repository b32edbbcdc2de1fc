/** The fixed time step: turns frames of any length into whole steps of the world. */
import { STEP_SECONDS } from "../../game/state/world.ts";

/** After a stall the game catches up by no more than this, and loses the rest. */
const MOST_STEPS_PER_FRAME = 6;

export class Clock {
  /** The interpolation factor for drawing, from the previous step (0) to the latest (1). */
  blend = 0;

  /** Returns how many steps are due after `seconds` more, with the world running at `speed` times life. */
  advance(seconds: number, speed = 1): number {
    if (seconds <= 0 || speed === 0) return 0;
    const due = this.blend + speed * Math.min(seconds / STEP_SECONDS, MOST_STEPS_PER_FRAME);
    const steps = Math.floor(due);
    this.blend = due - steps;
    return steps;
  }

  /** Sets the clock to exactly the step just taken. The caller drops any steps that were still due. */
  stopAtStep(): void {
    this.blend = 1;
  }
}
