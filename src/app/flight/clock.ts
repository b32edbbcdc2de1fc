/** Cuts the display's uneven frames into the world's even steps. */
import { STEP_SECONDS } from "../../game/state/world.ts";

/** After a stall the game catches up by no more than this, and loses the rest. */
const MOST_STEPS_PER_FRAME = 6;

export class Clock {
  /** How far the present is from the step before (0) to the last step (1). */
  blend = 0;

  /** Returns how many steps are due after `seconds` more, with the world running at `speed` times life. */
  advance(seconds: number, speed = 1): number {
    if (seconds <= 0 || speed === 0) return 0;
    const due = this.blend + speed * Math.min(seconds / STEP_SECONDS, MOST_STEPS_PER_FRAME);
    const steps = Math.floor(due);
    this.blend = due - steps;
    return steps;
  }

  /** Makes the present the very moment of the step just taken. The caller drops any steps that were still due. */
  stopAtStep(): void {
    this.blend = 1;
  }
}
