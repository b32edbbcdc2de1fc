/** Decides how much detail to shed, from how long the frames take. It never touches the rules. */
import { clamp, lerp } from "../../math/scalar.ts";

/** A frame that comes this long after the last has missed its turn at 60 a second. */
const LATE_SECONDS = 1.4 / 60;
/** The game's own work in a frame. The browser needs the rest of the 16.7 ms. */
const WORK_MILLISECONDS = { heavy: 10, light: 8.5 } as const;
/** Detail goes within a second, and comes back over ten. */
const STEP = { up: 0.02, upWhenLate: 0.06, down: 0.0016 } as const;
/** The share of the average that each new frame replaces. */
const SMOOTHING = 0.1;
/** One long frame is a load or a collection, and no sign of the next. */
const MOST_MILLISECONDS = 30;

export class Governor {
  /** From 0, the whole picture, to 1, the least that is still good to fly by. */
  shedding = 0;
  private averageMilliseconds = 0;

  /** `seconds` is the time since the frame before. A display that runs slowly by choice sheds nothing, since the work is light. */
  observe(seconds: number, workMilliseconds: number): void {
    const average = lerp(this.averageMilliseconds, Math.min(workMilliseconds, MOST_MILLISECONDS), SMOOTHING);
    this.averageMilliseconds = average;
    let change = 0;
    if (average < WORK_MILLISECONDS.light) change = -STEP.down;
    else if (seconds > LATE_SECONDS) change = STEP.upWhenLate;
    else if (average > WORK_MILLISECONDS.heavy && this.shedding > 0) change = STEP.up;
    this.shedding = clamp(this.shedding + change, 0, 1);
  }
}
