/** What a new player does about what the screen shows. It knows the keys and the HUD's signs, and no mission. */
import { DEGREE } from "../../math/angle.ts";
import type { Enemy, Objective, Reading, Sighting } from "../reading.ts";
import type { Intent } from "./intent.ts";
import { keysToHold, Memory } from "./memory.ts";

/** It flies on only while what it wants is within this angle ahead, and boosts within the narrower. */
const AHEAD = { flying: 50 * DEGREE, boosting: 15 * DEGREE } as const;
const METRES = { arrived: 45, boosting: 450, bothering: 220, gun: 130, tooClose: 45, popUp: 300 } as const;
const HOT = 0.9;
const FULL_BOOST = 0.5;
const POP_UP_SECONDS = 2.5;
const MISSILE_APART_SECONDS = 2;

export class Tactics {
  private readonly memory = new Memory();
  private missileSeconds = -Infinity;
  private popUpSeconds = -Infinity;
  private wasBoosting = false;

  /** `decide` is called once in every `lookSeconds`. */
  constructor(private readonly lookSeconds: number) {}

  decide(reading: Reading): Intent {
    const { memory } = this;
    const intent: Intent = { bearing: null, keys: new Set() };
    memory.read(reading, this.lookSeconds);
    const isSneaking = reading.labels.some((label) => /stay unseen/i.test(label));
    const isLooking = isSneaking || /photograph/i.test(memory.orders);
    if (!this.followAdvice(intent, reading)) {
      const enemy = isLooking ? undefined : chooseEnemy(reading);
      if (enemy) this.attack(intent, reading, enemy);
      else if (reading.objective) this.travel(intent, reading, reading.objective);
    }
    if (!isLooking) this.shoot(intent, reading);
    if (reading.hasWallAhead) intent.keys.add("popUp");
    this.heedAlarm(intent);
    this.wasBoosting = intent.keys.has("boost");
    return intent;
  }

  /** Returns whether there is any to follow. */
  private followAdvice(intent: Intent, { objective }: Reading): boolean {
    const { advice } = this.memory;
    const { keys } = intent;
    if (/boarding|rearming/i.test(advice)) return true;
    if (/lifts off/.test(advice)) keys.add("forward");
    else if (/hold \{back\}|stop here|back off/i.test(advice)) keys.add("back");
    else if (/in range|in view/i.test(advice)) {
      if (
        /\{popUp\}/.test(advice) ||
        (/in view/i.test(advice) && this.memory.hasRead(/In range.*\{popUp\}/, 4))
      )
        keys.add("popUp");
      intent.bearing = objective?.bearing ?? null;
    } else return false;
    return true;
  }

  private travel(intent: Intent, reading: Reading, objective: Objective): void {
    if (objective.metres > METRES.arrived) {
      this.approach(intent, reading, objective);
      return;
    }
    intent.bearing = objective.bearing;
    const told = keysToHold(this.memory.hint);
    for (const key of told) intent.keys.add(key);
    if (told.length === 0 && Math.abs(objective.bearing) < AHEAD.flying) intent.keys.add("forward");
    else intent.bearing = null;
  }

  private approach(intent: Intent, { boost }: Reading, { bearing, metres }: Sighting): void {
    intent.bearing = bearing;
    if (Math.abs(bearing) < AHEAD.flying) intent.keys.add("forward");
    const hasBoost = boost >= FULL_BOOST || (this.wasBoosting && boost > 0);
    if (hasBoost && metres > METRES.boosting && Math.abs(bearing) < AHEAD.boosting) intent.keys.add("boost");
  }

  private attack(intent: Intent, reading: Reading, enemy: Enemy): void {
    const { seconds } = this.memory;
    intent.bearing = enemy.bearing;
    if (enemy.metres > METRES.gun || enemy.isHidden) this.approach(intent, reading, enemy);
    else if (enemy.metres < METRES.tooClose) intent.keys.add("back");
    if (enemy.isHidden && enemy.metres < METRES.popUp) this.popUpSeconds = seconds;
    if (seconds - this.popUpSeconds < POP_UP_SECONDS) intent.keys.add("popUp");
  }

  private shoot({ keys }: Intent, { hasClearShot, hasMissileShot, heat }: Reading): void {
    const { memory } = this;
    if (hasClearShot && heat < HOT) keys.add("fire");
    const wantsMissile = hasMissileShot || (hasClearShot && memory.hasRead(/armour/i, 5));
    if (wantsMissile && memory.seconds - this.missileSeconds > MISSILE_APART_SECONDS) {
      keys.add("missile");
      this.missileSeconds = memory.seconds;
    }
  }

  private heedAlarm({ keys }: Intent): void {
    const { alarm } = this.memory;
    if (!alarm || /watched/i.test(alarm)) return;
    keys.delete("popUp");
    keys.delete("missile");
    if (/parry/i.test(alarm)) keys.add("missile");
  }
}

/** Whatever is close and has it in its sights, and otherwise the objective if that is an enemy. */
function chooseEnemy({ enemies }: Reading): Enemy | undefined {
  const objective = enemies.find(({ isObjective }) => isObjective);
  const bothers = enemies.filter(({ metres, lock }) => lock === 1 && metres < METRES.bothering);
  if (objective && objective.metres < METRES.bothering) return objective;
  return bothers.find(({ isTarget }) => isTarget) ?? bothers[0] ?? objective;
}
