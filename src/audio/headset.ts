/** The cues of one flight, step by step: those of its events, and those that a change of state calls for. */
import { CHAIN } from "../game/missions/chain.ts";
import { incomingMissile, isSeen, secondsToImpact } from "../game/sensors/threats.ts";
import type { Unit } from "../game/unit.ts";
import { playerOf, secondsOf, type World } from "../game/world.ts";
import { clamp } from "../math/scalar.ts";
import { centred, cueFor } from "./cues.ts";
import { type Cue, RANK } from "./mixer.ts";

/** The missile warning sounds this many times before the impact, so it quickens, but within these gaps. */
const WARNING = { beeps: 8, leastSeconds: 0.12, mostSeconds: 0.5 } as const;
/** Being seen is news only after this long out of sight, or weaving among hills would nag. */
const UNSEEN_SECONDS = 4;
/** Kills in quick succession ring their way up a pentatonic scale. */
const KILL_RATES = [1, 9 / 8, 4 / 3, 3 / 2, 16 / 9] as const;

function readingsOf(world: World) {
  return {
    kills: world.tally.kills,
    outcome: world.outcome,
    weapon: playerOf(world).arms?.chosen,
    isOnAir: Boolean(world.mission?.radio),
  };
}

export class Headset {
  private readings: ReturnType<typeof readingsOf>;
  private readonly lastSeconds = { warning: -Infinity, seen: -Infinity, kill: -Infinity };
  private streak = 0;

  constructor(readonly world: World) {
    this.readings = readingsOf(world);
  }

  /** Call once after each step. */
  listen(): Cue[] {
    const { world, readings: before } = this;
    const player = playerOf(world);
    const now = readingsOf(world);
    this.readings = now;
    const cues = world.events
      // The last objective has the fanfare instead.
      .filter(({ type }) => type !== "objectiveMet" || !world.outcome)
      .map((event) => cueFor(event, player));
    if (now.kills > before.kills) cues.push(this.kill());
    if (now.outcome && !before.outcome) cues.push(centred(now.outcome));
    if (now.weapon !== before.weapon) cues.push(centred("select", RANK.own));
    if (before.isOnAir && !now.isOnAir) cues.push(centred("radioOff"));
    if (!player.wreck) cues.push(this.sighting(player), this.missileWarning(player));
    return cues.filter((cue) => cue !== null);
  }

  private kill(): Cue {
    const seconds = secondsOf(this.world);
    const isChained = seconds - this.lastSeconds.kill <= CHAIN.seconds;
    this.streak = isChained ? Math.min(this.streak + 1, KILL_RATES.length - 1) : 0;
    this.lastSeconds.kill = seconds;
    return { ...centred("kill"), rate: KILL_RATES[this.streak] };
  }

  private sighting(player: Unit): Cue | null {
    if (!isSeen(this.world, player)) return null;
    const seconds = secondsOf(this.world);
    const isNews = seconds - this.lastSeconds.seen > UNSEEN_SECONDS;
    this.lastSeconds.seen = seconds;
    return isNews ? centred("seen", RANK.warning) : null;
  }

  private missileWarning(player: Unit): Cue | null {
    const missile = incomingMissile(this.world, player);
    if (!missile) return null;
    const seconds = secondsOf(this.world);
    const gap = clamp(
      secondsToImpact(missile, player) / WARNING.beeps,
      WARNING.leastSeconds,
      WARNING.mostSeconds,
    );
    if (seconds - this.lastSeconds.warning < gap) return null;
    this.lastSeconds.warning = seconds;
    return centred("missile", RANK.warning);
  }
}
