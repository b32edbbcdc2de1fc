/** The sound effects that one seat hears in each step, from the world's events and from changes of state. */

import { radioLineOf } from "../../game/missions/scripted/radio.ts";
import { CHAIN } from "../../game/missions/shared/score.ts";
import type { GameEvent } from "../../game/state/events.ts";
import type { Seat } from "../../game/state/seat.ts";
import { helicopterOf } from "../../game/state/seats.ts";
import type { Unit } from "../../game/state/unit.ts";
import { livingUnit, secondsOf, type World } from "../../game/state/world.ts";
import { UNITS } from "../../game/tables/unit-table.ts";
import { type Cue, RANK } from "../playback/mixer.ts";
import { Alarms } from "./alarms.ts";
import { centred, cueFor } from "./cues.ts";

/** Kills in quick succession ring their way up a pentatonic scale. */
const KILL_RATES = [1, 9 / 8, 4 / 3, 3 / 2, 16 / 9] as const;
/** A full boost chimes again only once it has been spent to below this, so that tapping it does not nag. */
const SPENT_BOOST = 0.7;
/** Wind-ups closer together than this would merge into one whine. */
const WIND_UP_GAP_SECONDS = 0.4;

function watchedStateOf(world: World, seat: Seat) {
  return {
    kills: seat.tally.kills,
    outcome: seat.outcome,
    weapon: helicopterOf(world, seat).arms?.chosen,
    isOnAir: Boolean(radioLineOf(world)),
  };
}

function isBossDeath(event: GameEvent): boolean {
  return event.type === "destroyed" && UNITS[event.kind].isBoss === true;
}

export class FlightCues {
  private previous: ReturnType<typeof watchedStateOf>;
  private readonly alarms: Alarms;
  private readonly lastSeconds = { kill: -Infinity, windUp: -Infinity };
  private streak = 0;
  private isBoostSpent = false;

  constructor(
    readonly world: World,
    readonly seat: Seat,
  ) {
    this.previous = watchedStateOf(world, seat);
    this.alarms = new Alarms(world);
  }

  /** Call once after each step. */
  listen(): Cue[] {
    const { world, previous: before } = this;
    const player = helicopterOf(world, this.seat);
    const now = watchedStateOf(world, this.seat);
    this.previous = now;
    const cues = world.events.filter((event) => this.isAudible(event)).map((event) => cueFor(event, player));
    if (now.kills > before.kills) cues.push(this.kill());
    if (world.events.some(isBossDeath)) cues.push(centred("downfall"));
    if (now.outcome && !before.outcome) cues.push(centred(now.outcome));
    if (now.weapon !== before.weapon) cues.push(centred("select", RANK.own));
    if (before.isOnAir && !now.isOnAir) cues.push(centred("radioOff"));
    if (!player.wreck) cues.push(this.fullBoost(player), ...this.alarms.listen(player));
    return cues.filter((cue) => cue !== null);
  }

  private isAudible(event: GameEvent): boolean {
    const { world, lastSeconds } = this;
    // The victory fanfare replaces the last objective's chime, and a parry's sound replaces that of a lost missile.
    if (event.type === "objectiveMet") return !this.seat.outcome;
    if (event.type === "missileLost") return !this.hasParried;
    if (event.type === "wingmanSent")
      return world.unitsById.get(event.unitId)?.plan.leaderId === this.seat.unitId;
    if (event.type !== "woundUp") return true;
    const isAtPlayer = livingUnit(world, event.unitId)?.sensor.targetId === this.seat.unitId;
    if (!isAtPlayer || secondsOf(world) - lastSeconds.windUp < WIND_UP_GAP_SECONDS) return false;
    lastSeconds.windUp = secondsOf(world);
    return true;
  }

  private get hasParried(): boolean {
    const { events } = this.world;
    const playerId = this.seat.unitId;
    return events.some((event) => event.type === "parried" && event.unitId === playerId);
  }

  private kill(): Cue {
    const { events } = this.world;
    const playerId = this.seat.unitId;
    const seconds = secondsOf(this.world);
    const isChained = seconds - this.lastSeconds.kill <= CHAIN.seconds;
    this.streak = isChained ? Math.min(this.streak + 1, KILL_RATES.length - 1) : 0;
    this.lastSeconds.kill = seconds;
    const isAmbush = events.some(
      (event) => event.type === "destroyed" && event.isAmbush && event.byId === playerId,
    );
    return { ...centred(isAmbush ? "ambush" : "kill"), rate: KILL_RATES[this.streak] };
  }

  private fullBoost({ aircraft }: Unit): Cue | null {
    if (!aircraft) return null;
    if (aircraft.boost < SPENT_BOOST) this.isBoostSpent = true;
    if (aircraft.boost < 1 || !this.isBoostSpent) return null;
    this.isBoostSpent = false;
    return this.hasParried ? null : centred("charged", RANK.own);
  }
}
