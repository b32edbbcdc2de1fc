/** Steps a shared flight by the real clock. A hidden tab gets no frames and few timers, so there each message that comes steps it instead. */
import type { Now } from "../../net/channel.ts";
import type { SharedFlight } from "../../net/timing.ts";

/** What a crew needs of the app. */
export interface CrewHooks {
  onChange(): void;
  /** Steps the player's flight once, and plays its sounds. */
  step(isDrawing: boolean): void;
}

/** After this long with no frame, messages step the flight. After `awaySeconds`, the autopilot flies it. */
const FRAMES = { missedSeconds: 0.1, awaySeconds: 1 } as const;
/** After a stall it waits a moment for the messages that have queued up, which hold the commands for the steps that are due. */
const STALL = { seconds: 0.3, waitSeconds: 0.03 } as const;

export class Pacer {
  private frameAt: number;
  private advancedAt: number;
  private waitUntil: number | null = null;

  constructor(
    private readonly hooks: CrewHooks,
    private readonly now: Now,
  ) {
    this.frameAt = this.advancedAt = now();
  }

  /** `frameSeconds` is when the frame began, which keeps even steps with the display. */
  frame(flight: SharedFlight | null, frameSeconds: number): void {
    this.frameAt = this.now();
    this.advance(flight, frameSeconds);
  }

  wake(flight: SharedFlight | null): void {
    const now = this.now();
    if (now - this.frameAt > FRAMES.missedSeconds) this.advance(flight, now);
  }

  private advance(flight: SharedFlight | null, seconds: number): void {
    const now = this.now();
    if (now - this.advancedAt > STALL.seconds) this.waitUntil ??= now + STALL.waitSeconds;
    this.advancedAt = now;
    if (now < (this.waitUntil ?? now)) return;
    this.waitUntil = null;
    if (!flight?.isRunning) return;
    const isDrawing = now - this.frameAt < FRAMES.awaySeconds;
    for (let steps = flight.stepsDue(seconds); steps > 0 && flight.isRunning; steps--)
      this.hooks.step(isDrawing);
    flight.flush();
  }
}
