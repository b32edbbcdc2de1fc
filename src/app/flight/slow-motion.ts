/**
 * Hit-stop and slow motion for one world. It only scales the clock, so the rules and the tape never know of it.
 * Call `advance` before a frame's steps, and `observe` after each step. Its seconds are the player's, not the world's.
 */

import type { Seat } from "../../game/state/seat.ts";
import type { World } from "../../game/state/world.ts";
import { UNITS } from "../../game/tables/unit-table.ts";
import { clamp, lerp, smoothstep } from "../../math/scalar.ts";

/** A kill that follows another within `rippleWithinSeconds` gets the short freeze, so that a salvo does not stutter. */
const FREEZE = { seconds: 4 / 60, rippleSeconds: 1 / 60, rippleWithinSeconds: 0.6 } as const;

interface Slowing {
  /** A share of full speed. It is held for `holdSeconds`, and eases back over `easeSeconds`. */
  readonly speed: number;
  readonly holdSeconds: number;
  readonly easeSeconds: number;
}

const SLOWINGS = {
  parry: { speed: 0.4, holdSeconds: 0.15, easeSeconds: 0.25 },
  lastKill: { speed: 0.3, holdSeconds: 0.6, easeSeconds: 0.5 },
  boss: { speed: 0.25, holdSeconds: 1.5, easeSeconds: 1 },
} as const satisfies Record<string, Slowing>;

export class SlowMotion {
  private seconds = 0;
  private frozenUntilSeconds = 0;
  private lastKillSeconds = -Infinity;
  private slowing: Slowing = SLOWINGS.parry;
  private slowedAtSeconds = -Infinity;
  private wasWon: boolean;

  constructor(
    readonly world: World,
    private readonly seat: Seat,
  ) {
    this.wasWon = seat.outcome === "won";
  }

  /** The share of full speed that slow motion leaves. A freeze does not count. */
  get speed(): number {
    const { speed, holdSeconds, easeSeconds } = this.slowing;
    return lerp(speed, 1, smoothstep(0, easeSeconds, this.seconds - this.slowedAtSeconds - holdSeconds));
  }

  /** Lets a frame of `seconds` pass, and returns the share of it that the world should run. */
  advance(seconds: number): number {
    if (seconds <= 0) return 0;
    this.seconds += seconds;
    return this.speed * clamp((this.seconds - this.frozenUntilSeconds) / seconds, 0, 1);
  }

  /** Returns whether this step has begun a freeze. */
  observe(): boolean {
    const { events } = this.world;
    const { unitId: playerId, outcome } = this.seat;
    const isWinningStep = outcome === "won" && !this.wasWon;
    this.wasWon = outcome === "won";
    let hasKilled = false;
    for (const event of events) {
      if (event.type === "waveCleared") this.slow(SLOWINGS.lastKill);
      if (event.type === "parried" && event.unitId === playerId) this.slow(SLOWINGS.parry);
      if (event.type !== "destroyed" || event.unitId === playerId) continue;
      if (UNITS[event.kind].isBoss) this.slow(SLOWINGS.boss);
      if (isWinningStep) this.slow(SLOWINGS.lastKill);
      hasKilled ||= event.byId === playerId;
    }
    if (hasKilled) this.freeze();
    return hasKilled;
  }

  private freeze(): void {
    const isRipple = this.seconds - this.lastKillSeconds < FREEZE.rippleWithinSeconds;
    this.frozenUntilSeconds = this.seconds + (isRipple ? FREEZE.rippleSeconds : FREEZE.seconds);
    this.lastKillSeconds = this.seconds;
  }

  /** Of two that overlap, the one that would end later is kept. */
  private slow(slowing: Slowing): void {
    if (this.seconds + lengthSeconds(slowing) < this.slowedAtSeconds + lengthSeconds(this.slowing)) return;
    this.slowing = slowing;
    this.slowedAtSeconds = this.seconds;
  }
}

function lengthSeconds({ holdSeconds, easeSeconds }: Slowing): number {
  return holdSeconds + easeSeconds;
}
