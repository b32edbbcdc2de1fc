/** Warning tones that depend on state rather than on an event. Each is rate-limited. */
import { incomingMissile, isSeen, secondsToImpact } from "../../game/sensors/threats.ts";
import type { Shot } from "../../game/state/shot.ts";
import { groundSpeed, type Unit } from "../../game/state/unit.ts";
import { secondsOf, type World } from "../../game/state/world.ts";
import { clamp } from "../../math/scalar.ts";
import { type Cue, RANK } from "../playback/mixer.ts";
import { centred } from "./cues.ts";

/** The missile warning sounds this many times before the impact, so it quickens, but within these gaps. */
const MISSILE = { beeps: 8, leastSeconds: 0.12, mostSeconds: 0.5 } as const;
/** The tone for being seen sounds only after this long out of sight, or weaving among hills would repeat it. */
const UNSEEN_SECONDS = 4;
/** It sounds once for each approach, and only at a speed that would hurt. */
const WALL = { withinSeconds: 1, clearSeconds: 1, leastMetresPerSecond: 25 } as const;
/** It sounds when the hull falls below this share, and after that only for fresh damage. */
const CRITICAL = { hullShare: 0.25, gapSeconds: 6 } as const;

export class Alarms {
  private readonly lastSeconds = {
    missile: -Infinity,
    seen: -Infinity,
    wall: -Infinity,
    critical: -Infinity,
  };
  private healthAtAlarm = Infinity;

  constructor(private readonly world: World) {}

  /** Call once after each step. */
  listen(player: Unit): Cue[] {
    const missile = incomingMissile(this.world, player);
    const due = [
      this.isNewlySeen(player) && "seen",
      this.isNearingWall(player) && "wall",
      missile ? this.isBeepDue(missile, player) && "missile" : this.isCritical(player) && "critical",
    ] as const;
    return due.filter((sound) => sound !== false).map((sound) => centred(sound, RANK.warning));
  }

  private isNewlySeen(player: Unit): boolean {
    return isSeen(this.world, player) && this.mark("seen") > UNSEEN_SECONDS;
  }

  private isNearingWall(player: Unit): boolean {
    const isNear = (player.aircraft?.wallSeconds ?? Infinity) < WALL.withinSeconds;
    return isNear && groundSpeed(player) > WALL.leastMetresPerSecond && this.mark("wall") > WALL.clearSeconds;
  }

  private isBeepDue(missile: Shot, player: Unit): boolean {
    const gap = clamp(
      secondsToImpact(missile, player) / MISSILE.beeps,
      MISSILE.leastSeconds,
      MISSILE.mostSeconds,
    );
    if (this.secondsSince("missile") < gap) return false;
    this.mark("missile");
    return true;
  }

  private isCritical({ health, spec }: Unit): boolean {
    const isLow = health < CRITICAL.hullShare * spec.health;
    if (!isLow) this.healthAtAlarm = Infinity;
    if (!isLow || health >= this.healthAtAlarm || this.secondsSince("critical") < CRITICAL.gapSeconds)
      return false;
    this.healthAtAlarm = health;
    this.mark("critical");
    return true;
  }

  private secondsSince(alarm: keyof Alarms["lastSeconds"]): number {
    return secondsOf(this.world) - this.lastSeconds[alarm];
  }

  /** Records the time, and returns the seconds since it was last recorded. */
  private mark(alarm: keyof Alarms["lastSeconds"]): number {
    const seconds = this.secondsSince(alarm);
    this.lastSeconds[alarm] = secondsOf(this.world);
    return seconds;
  }
}
