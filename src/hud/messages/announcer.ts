/** Chooses one seat's messages in each step: the mission's orders and radio, news of events, alarms and advice. */

import { radioLineOf } from "../../game/missions/scripted/radio.ts";
import { isSupply } from "../../game/missions/scripted/resupply.ts";
import { incomingMissile, secondsToImpact } from "../../game/sensors/threats.ts";
import type { RadioLine } from "../../game/spec/mission-format.ts";
import type { GameEvent } from "../../game/state/events.ts";
import type { Seat } from "../../game/state/seat.ts";
import { guidanceOf, helicopterOf } from "../../game/state/seats.ts";
import type { Unit } from "../../game/state/unit.ts";
import type { World } from "../../game/state/world.ts";
import type { System } from "../../game/state/wreck.ts";
import { UNITS } from "../../game/tables/unit-table.ts";
import { UPGRADES } from "../../game/tables/upgrade-table.ts";
import { decoyRefusal, isParryTime } from "../../game/weapons/decoys.ts";
import { hasShot } from "../../game/weapons/trigger.ts";
import { WALL_WARNING_SECONDS } from "../instruments/sight.ts";
import { lockOn } from "../markers/contacts.ts";
import { advice, refusal, WALL } from "./advice.ts";
import { type Message, MessageQueue } from "./message-queue.ts";

const SYSTEM_NAMES: Readonly<Record<System, string>> = {
  tail: "Tail rotor",
  engine: "Engine",
  gun: "Gun",
  targeting: "Targeting",
};
/** Each is posted as the fuel falls through that share of the tank. */
const FUEL_WARNINGS = [
  { share: 0.25, text: "Fuel is low. Find a crate or a pad" },
  { share: 0.1, text: "Fuel is nearly gone. Follow the arrow" },
  { share: 0, text: "Out of fuel" },
] as const;
const LOW_HULL = { share: 0.5, text: "Hull is low. Fly over supplies, or land on a pad" } as const;
/** No advice is given about a key that is still held this soon after its target or the incoming missile has gone. */
const FOLLOW_THROUGH_TICKS = 75;
/** Limits how often a sign on the sight is also explained in words. */
const EXPLAINING = { times: 2, apartTicks: 600 } as const;
const ARMOUR = "Thick armour. Hit it from the side or behind";
const WAVE = "Wave";
const WIN = "Mission complete";
const LOSSES = { mission: "Mission failed", hunt: "Hunt over", free: "Flight over" } as const;
const MISSILE = "Missile";
const PARRY = { ready: "Parry: {decoy}", reloading: "Too early. Hide", empty: "No decoys. Hide" } as const;
/** While a lookout's lock is below this, there is still time to take a photograph. */
const HIDE_AT_LOCK = 0.45;
/** The alarm's bar is full with this long to go. */
const MISSILE_BAR_SECONDS = 5;

function newsOf(event: GameEvent, world: World, playerId: number): string {
  if (event.type === "briefed") return event.text;
  // A mission has its own words for an alarm.
  const isAlarm = event.type === "alerted" && world.mission.type !== "mission";
  if (isAlarm || event.type === "secured" || event.type === "destroyed")
    return UNITS[event.kind].news?.[event.type] ?? "";
  if (event.type === "crippled" && event.unitId === playerId)
    return `${SYSTEM_NAMES[event.system]} damaged. A pad repairs it`;
  return "";
}

function remarkOn(event: GameEvent, world: World, playerId: number): string {
  if (event.type === "wingmanSent" && world.unitsById.get(event.unitId)?.plan.leaderId === playerId)
    return event.targetId === null ? "Wingman: rejoining" : "Wingman: attacking";
  if (!("unitId" in event) || event.unitId !== playerId) return "";
  if (event.type === "missileLost") return "Missile has lost you";
  if (event.type === "supplied")
    return event.by === "pad" ? "Rearmed, refuelled and repaired" : "Supplies aboard";
  return "";
}

export class Announcer {
  /** The one message of this step. */
  message: Message | null = null;
  /** While it is set, it is shown in place of any other. */
  standing: Message | null = null;
  /** How much of an alarm's bar is filled. */
  alarmShare = 0;
  /** In an objective that must be met unseen, the enemy whose lock is nearest to complete. */
  spotter: Unit | null = null;
  private readonly messages = new MessageQueue();
  private readonly explained = new Map<string, { times: number; tick: number }>();
  private radio: RadioLine | null = null;
  private fuel = 1;
  private hull = 1;
  private shotTick = -Infinity;
  private missileTick = -Infinity;
  private hasEnded = false;
  private hintWithAlarm: Message | null = null;

  constructor(
    private readonly world: World,
    private readonly seat: Seat,
  ) {}

  get hasRadioToRead(): boolean {
    return this.messages.unread("radio") !== undefined;
  }

  get isAnnouncingWave(): boolean {
    return this.message?.kind === "banner" && this.message.text.startsWith(WAVE);
  }

  /** News from outside the world. */
  remark(text: string, kind: "notice" | "warning" = "notice"): void {
    this.messages.post(kind, text);
  }

  /** `wasShown` is false if the last frame had no room for the message. */
  step(wasShown: boolean): void {
    const { world, messages } = this;
    const player = helicopterOf(world, this.seat);
    const { outcome } = this.seat;
    const isEnding = outcome !== null && !this.hasEnded;
    if (isEnding) messages.clear();
    this.hasEnded = outcome !== null;
    for (const event of world.events) this.notice(event);
    if (isEnding) messages.post("banner", outcome === "won" ? WIN : LOSSES[world.spec.mode.type]);
    this.followMission(player);
    this.spotter = null;
    if (!this.hasEnded) {
      this.raiseAlarm(player);
      this.watchFuel(player.aircraft?.fuel ?? 1);
      this.watchHull(player.health / player.spec.health);
      if ((player.aircraft?.wallSeconds ?? Infinity) < WALL_WARNING_SECONDS) this.explain(WALL);
      messages.hold("refusal", refusal(world, player, world.tick - this.missileTick < FOLLOW_THROUGH_TICKS));
      if (hasShot(world, player)) this.shotTick = world.tick;
      messages.hold("advice", advice(world, player, world.tick - this.shotTick < FOLLOW_THROUGH_TICKS));
    }
    messages.advance(wasShown ? this.message : null);
    this.message = this.standing ?? this.withHint(messages.current);
  }

  private notice(event: GameEvent): void {
    const { world, messages } = this;
    const news = newsOf(event, world, this.seat.unitId);
    const remark = remarkOn(event, world, this.seat.unitId);
    if (news) messages.post("notice", news);
    if (remark) messages.post("remark", remark);
    if (event.type === "waveBegan") this.showBanner(`${WAVE} ${event.wave}`);
    if (event.type === "objectiveMet") {
      messages.drop("hint");
      this.showBanner("Done");
    }
    if (event.type === "waveCleared") {
      this.showBanner("Cleared");
      messages.post("notice", "Supplies are coming down: fly over them");
    }
    if (event.type === "hit" && event.byId === this.seat.unitId && event.isDeflected) this.explain(ARMOUR);
    if (!("unitId" in event) || event.unitId !== this.seat.unitId) return;
    if (event.type === "upgraded") this.showBanner(UPGRADES[event.upgrade].label);
    if (event.type === "parried") this.showBanner("Parried");
    if (event.type === "hooked") messages.post("warning", event.isHeld ? "Cargo hooked" : "Cargo released");
    if (event.type === "fired" && event.weapon === "artillery")
      messages.post("warning", "Shells on the way. Stay clear");
  }

  /** No banner follows the one that ends the flight. */
  private showBanner(text: string): void {
    if (!this.hasEnded) this.messages.post("banner", text);
  }

  private followMission(player: Unit): void {
    const { messages } = this;
    const { outcome, verdict } = this.seat;
    const { hint, orders } = guidanceOf(this.world, player);
    const radio = radioLineOf(this.world);
    if (radio && radio !== this.radio) messages.post("radio", radio.text, radio.from);
    this.radio = radio;
    // The banner says all there is to say of a win.
    if (outcome) messages.hold("orders", outcome === "lost" ? verdict : "");
    else if (hint) messages.hold("hint", hint, orders);
    else if (!player.arms?.painted.length) messages.hold("orders", orders);
  }

  private raiseAlarm(player: Unit): void {
    const { world, messages } = this;
    const missile = incomingMissile(world, player);
    if (guidanceOf(world, player).mustStayUnseen) {
      for (const foe of world.teams.foe)
        if (lockOn(player, foe) > (this.spotter?.sensor.lock ?? 0)) this.spotter = foe;
    }
    if (missile) {
      this.missileTick = world.tick;
      messages.hold(
        "alarm",
        isParryTime(world, missile, player)
          ? PARRY[decoyRefusal(world, player, missile) ?? "ready"]
          : MISSILE,
      );
      this.alarmShare = Math.min(1, secondsToImpact(missile, player) / MISSILE_BAR_SECONDS);
    } else if (this.spotter) {
      const { targetId, lock } = this.spotter.sensor;
      const isLooking = guidanceOf(world, player).goal?.task === "watch";
      const warning = isLooking && lock < HIDE_AT_LOCK ? "Watched" : "Hide now";
      messages.hold("alarm", targetId === player.id ? warning : "Stay hidden");
      this.alarmShare = lock;
    }
  }

  /** An unread hint may say how to escape this very missile, so it is merged with the missile alarm. */
  private withHint(message: Message | null): Message | null {
    const hint = message?.text === MISSILE ? this.messages.unread("hint") : undefined;
    if (!hint) return message;
    if (this.hintWithAlarm?.text !== hint.text)
      this.hintWithAlarm = {
        kind: "hint",
        text: hint.text,
        lead: hint.text.startsWith(MISSILE) ? "" : MISSILE,
        leadIsAlarm: true,
      };
    return this.hintWithAlarm;
  }

  private watchFuel(fuel: number): void {
    for (const { share, text } of FUEL_WARNINGS)
      if (this.fuel > share && fuel <= share) this.messages.post("notice", text);
    this.fuel = fuel;
  }

  private watchHull(hull: number): void {
    const { share, text } = LOW_HULL;
    if (this.hull > share && hull <= share && this.world.teams.neutral.some(isSupply))
      this.messages.post("notice", text);
    this.hull = hull;
  }

  private explain(text: string): void {
    const { tick } = this.world;
    const last = this.explained.get(text);
    if (last && (last.times >= EXPLAINING.times || tick - last.tick < EXPLAINING.apartTicks)) return;
    this.explained.set(text, { times: (last?.times ?? 0) + 1, tick });
    this.messages.post("warning", text);
  }
}
