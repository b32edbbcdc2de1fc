/** What a new player does about what the screen shows. It knows the keys and the HUD's signs, and no mission. */
import { DEGREE } from "../../math/angle.ts";
import type { Enemy, Reading, Sighting } from "../reading.ts";
import type { Intent } from "./intent.ts";
import { keysToHold, Memory } from "./memory.ts";
import { PopUp } from "./pop-up.ts";

/** It flies on only while what it wants is within this angle ahead, and boosts or pops up within the narrower. */
const AHEAD = { roughly: 50 * DEGREE, straight: 15 * DEGREE } as const;
const METRES = {
  arrived: 70,
  /** Once it has arrived, it stays unless the objective is this far. */
  left: 120,
  /** It boosts toward what is farther than this. */
  far: 450,
  /** It turns on an enemy that is firing at it from this near. */
  nearby: 220,
  popUp: 310,
  gun: 130,
  tooClose: 45,
} as const;
/** It lets go of the gun at this heat, starts a boost with this charge, and turns aside for supplies with this hull. */
const GAUGE = { hot: 0.8, charged: 0.5, lowHull: 0.5 } as const;
const MISSILE_APART_SECONDS = 1.5;
const SUPPLY_RUN_SECONDS = 20;
const BRAKING_SECONDS = 0.6;
/** It remembers a warning or advice for this long. */
const REMEMBER_SECONDS = 5;

export class Tactics {
  private readonly memory = new Memory();
  private readonly popUp = new PopUp();
  private missileSeconds = -Infinity;
  private flyingSeconds = -Infinity;
  private isThere = false;
  private wasBoosting = false;

  /** `decide` is called once in every `lookSeconds`. */
  constructor(private readonly lookSeconds: number) {}

  decide(reading: Reading): Intent {
    const { memory } = this;
    const intent: Intent = { bearing: null, keys: new Set() };
    memory.read(reading, this.lookSeconds);
    this.popUp.watch(reading, memory.seconds);
    const holdsFire = /stay unseen|photograph/i.test([memory.orders, ...reading.labels].join());
    if (!this.followAdvice(intent, reading)) {
      const enemy = holdsFire ? undefined : chooseEnemy(reading, this.isFreeToHunt(reading));
      const supplies =
        reading.hull <= GAUGE.lowHull || this.isOutOfMissiles(reading) ? reading.supplies : null;
      if (supplies && !(enemy && enemy.metres < METRES.gun)) this.approach(intent, reading, supplies);
      else if (enemy) this.attack(intent, reading, enemy);
      else if (reading.objective) this.travel(intent, reading, reading.objective);
    }
    if (!holdsFire && !/explode/i.test(memory.advice)) this.shoot(intent, reading);
    if (this.popUp.isUp(memory.seconds) || reading.hasWallAhead) intent.keys.add("popUp");
    this.reactToAlarm(intent);
    if (intent.keys.has("forward")) this.flyingSeconds = memory.seconds;
    this.wasBoosting = intent.keys.has("boost");
    return intent;
  }

  private isOutOfMissiles({ missiles }: Reading): boolean {
    return missiles === 0 || this.memory.hasRead(/no missile left/i, SUPPLY_RUN_SECONDS);
  }

  /** With no orders it goes after whatever it sees, unless the screen has sent it for supplies. */
  private isFreeToHunt({ objective }: Reading): boolean {
    const { memory } = this;
    return (
      !objective || (!memory.orders && !memory.hasRead(/fuel is|hull is|supplies are/i, SUPPLY_RUN_SECONDS))
    );
  }

  /** Returns whether the advice on the screen decides this look's keys by itself. */
  private followAdvice(intent: Intent, { objective }: Reading): boolean {
    const { memory } = this;
    const { advice } = memory;
    if (/boarding|rearming/i.test(advice)) return true;
    if (/lifts off/i.test(advice)) {
      intent.keys.add("forward");
    } else if (/\{back\}|stop here|back off/i.test(advice)) {
      intent.keys.add("back");
    } else if (/in range|in view/i.test(advice)) {
      intent.bearing = objective?.bearing ?? null;
      if (memory.hasRead(/in range.*\{popUp\}/i, REMEMBER_SECONDS)) intent.keys.add("popUp");
    } else {
      return false;
    }
    return true;
  }

  /** Once it is there, it does what the hint says. */
  private travel(intent: Intent, reading: Reading, objective: Sighting): void {
    const { hint } = this.memory;
    const told = keysToHold(hint);
    const isTold = told.length > 0 || /\bwait\b/i.test(hint);
    this.isThere = isTold && objective.metres < (this.isThere ? METRES.left : METRES.arrived);
    if (!this.isThere) {
      this.approach(intent, reading, objective);
      return;
    }
    if (!told.includes("forward")) this.brake(intent);
    for (const key of told) intent.keys.add(key);
  }

  private brake({ keys }: Intent): void {
    if (this.memory.seconds - this.flyingSeconds < BRAKING_SECONDS) keys.add("back");
  }

  private approach(intent: Intent, { boost }: Reading, { bearing, metres }: Sighting): void {
    intent.bearing = bearing;
    if (Math.abs(bearing) < AHEAD.roughly) intent.keys.add("forward");
    const hasBoost = boost >= GAUGE.charged || (this.wasBoosting && boost > 0);
    const wantsBoost = metres > METRES.far || keysToHold(this.memory.hint).includes("boost");
    if (hasBoost && wantsBoost && Math.abs(bearing) < AHEAD.straight) intent.keys.add("boost");
  }

  private attack(intent: Intent, reading: Reading, enemy: Enemy): void {
    const { hint, seconds } = this.memory;
    intent.bearing = enemy.bearing;
    if (this.popUp.isUp(seconds) && (!enemy.isHidden || enemy.metres < METRES.nearby)) this.brake(intent);
    else if (enemy.metres > METRES.gun || enemy.isHidden) this.approach(intent, reading, enemy);
    else if (enemy.metres < METRES.tooClose) intent.keys.add("back");
    const isInReach = enemy.metres < METRES.popUp && Math.abs(enemy.bearing) < AHEAD.straight;
    const isForbidden = /(off|not|never) \{popUp\}/i.test(hint);
    const isTold = keysToHold(hint).includes("popUp");
    if (isInReach && !isForbidden && !this.isOutOfMissiles(reading) && (enemy.isHidden || isTold))
      this.popUp.begin(seconds);
  }

  private shoot({ keys }: Intent, reading: Reading): void {
    const { enemies, hasClearShot, hasMissileShot, heat } = reading;
    const { memory } = this;
    if (hasClearShot && heat < GAUGE.hot) keys.add("fire");
    const isFiredAt = enemies.some(({ isTarget, lock }) => isTarget && lock === 1);
    const isGunTooLittle = isFiredAt || heat >= GAUGE.hot || memory.hasRead(/armour/i, REMEMBER_SECONDS);
    const wantsMissile = hasMissileShot || (hasClearShot && isGunTooLittle && !this.isOutOfMissiles(reading));
    if (wantsMissile && memory.seconds - this.missileSeconds > MISSILE_APART_SECONDS) {
      keys.add("missile");
      this.missileSeconds = memory.seconds;
    }
  }

  /** Under an alarm it drops out of a pop-up, and saves the missile key for the parry. "Watched" is ignored. */
  private reactToAlarm({ keys }: Intent): void {
    const { alarm } = this.memory;
    if (!alarm || /watched/i.test(alarm)) return;
    keys.delete("popUp");
    keys.delete("missile");
    if (/parry/i.test(alarm)) keys.add("missile");
  }
}

function isFiringNearby({ metres, lock }: Enemy): boolean {
  return lock === 1 && metres < METRES.nearby;
}

/**
 * In order: nothing but an objective that is escaping, a target that is firing from close by, an objective close by,
 * any other enemy that is firing from close by, the objective, and the nearest.
 */
function chooseEnemy({ enemies, labels }: Reading, isFreeToHunt: boolean): Enemy | undefined {
  const objective = enemies.find(({ isObjective }) => isObjective);
  if (labels.some((label) => /escaping/i.test(label))) return objective;
  const target = enemies.find(({ isTarget }) => isTarget);
  if (target && isFiringNearby(target)) return target;
  if (objective && objective.metres < METRES.nearby) return objective;
  const nearest = isFreeToHunt ? enemies.toSorted((a, b) => a.metres - b.metres)[0] : undefined;
  return enemies.find(isFiringNearby) ?? objective ?? nearest;
}
