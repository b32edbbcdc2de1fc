/** Decides how much detail to shed, from the frames that come late or nearly so. It never touches the rules. */
import { clamp, lerp } from "../../math/scalar.ts";

/** A frame is late if it takes this many of the display's own intervals. A faster display is held only to 60 a second. */
const LATE_INTERVALS = 1.4;
const LEAST_INTERVAL_SECONDS = 1 / 60;
/** The interval of a display that is saving power. */
const SLOWEST_INTERVAL_SECONDS = 1 / 30;
/** While the game's own work is under this share of an interval, shedding would not help. */
const LIGHT_SHARE = 0.42;
/** A frame whose work takes this share of an interval is nearly late. Only a run of them counts: a lone one is a hiccup. */
const TIGHT = { share: 0.8, runGapSeconds: 0.25 } as const;
const STEPS = { late: 0.1, tight: 0.02 } as const;
/** Detail comes back only after a wait, and slowly unless the work is light, so that it does not come and go. */
const RECOVERY = { waitSeconds: 5, perSecond: 0.02, perLightSecond: 0.1 } as const;
/** The share of the average work that each new frame replaces. */
const SMOOTHING = 0.1;
/** A longer frame is a load or a garbage collection, so it adds only this much to the average. */
const MOST_SECONDS = 0.03;

export class Governor {
  /** From 0, the whole picture, to 1, the least that is still good to fly by. */
  shedding = 0;
  private workSeconds = 0;
  /** The shortest gap between frames so far, which is the display's own. */
  private intervalSeconds = SLOWEST_INTERVAL_SECONDS;
  private calmSeconds = 0;
  private sinceTightSeconds = Infinity;

  /** `seconds` is the time since the frame before. */
  observe(seconds: number, workMilliseconds: number): void {
    this.workSeconds = lerp(this.workSeconds, Math.min(workMilliseconds / 1000, MOST_SECONDS), SMOOTHING);
    this.intervalSeconds = clamp(seconds, LEAST_INTERVAL_SECONDS, this.intervalSeconds);
    const isLight = this.workSeconds < LIGHT_SHARE * this.intervalSeconds;
    const isLate = !isLight && seconds > LATE_INTERVALS * this.intervalSeconds;
    const isTight = !isLight && workMilliseconds / 1000 > TIGHT.share * this.intervalSeconds;
    const isTightRun = isTight && this.sinceTightSeconds < TIGHT.runGapSeconds;
    this.sinceTightSeconds = isTight ? 0 : this.sinceTightSeconds + seconds;
    this.calmSeconds = isLate || isTightRun ? 0 : this.calmSeconds + seconds;
    const rate = isLight ? RECOVERY.perLightSecond : RECOVERY.perSecond;
    const recovery = this.calmSeconds > RECOVERY.waitSeconds ? rate * seconds : 0;
    const change = isLate ? STEPS.late : isTightRun ? STEPS.tight : -recovery;
    this.shedding = clamp(this.shedding + change, 0, 1);
  }
}
