/** The missile key, which fires whichever missile suits the target. */
import { DEGREE, direction } from "../../math/angle.ts";
import { type Aim, lookAt } from "../../math/look-at.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { offsetBetween } from "../../math/wrap.ts";
import { surprise } from "../sensors/awareness.ts";
import { rangeMetres } from "../sensors/sight.ts";
import type { Arms, Slot } from "../state/arms.ts";
import { suits, type Unit } from "../state/unit.ts";
import { livingUnit, tickAfter, type World } from "../state/world.ts";
import { WEAPONS, type WeaponKind } from "../tables/weapon-table.ts";
import { launch } from "./shots.ts";

export type MissileRefusal = "noTarget" | "empty" | "tooFar" | "locking" | "holdFire";

/** Best first. Rockets are guided too when they are fired this way. */
const MISSILES: readonly WeaponKind[] = ["airToAir", "antiArmour", "rockets"];
const RELOAD_SECONDS = 0.7;
/** Missiles leave from either side in turn, climbing and fanning out, so that they clear the ground and the view. */
const RAIL = { asideMetres: 4, loft: 9 * DEGREE, fan: 9 * DEGREE, metresPerSecond: 130 } as const;

/** `promised` counts the rounds of a slot that are already promised to other targets. */
export function missileFor({ arms }: Unit, target: Unit, promised?: (slot: Slot) => number): Slot | null {
  for (const kind of MISSILES) {
    const slot = arms?.slots.find(({ weapon }) => weapon === kind);
    if (slot && suits(WEAPONS[kind], target) && slot.rounds - (promised?.(slot) ?? 0) >= 1) return slot;
  }
  return null;
}

/** Why the missile key would do nothing; null if it would fire. */
export function missileRefusal(world: World, unit: Unit): MissileRefusal | null {
  const target = livingUnit(world, unit.sensor.targetId);
  if (!target) return "noTarget";
  if (target.isSpared) return "holdFire";
  const slot = missileFor(unit, target);
  if (!slot) return "empty";
  if (rangeMetres(unit, target) > WEAPONS[slot.weapon].rangeMetres) return "tooFar";
  return unit.sensor.lock < 1 ? "locking" : null;
}

export function fireMissile(world: World, unit: Unit, arms: Arms): void {
  const target = livingUnit(world, unit.sensor.targetId);
  if (!target || world.tick < arms.missileTick || missileRefusal(world, unit)) return;
  surprise(world, target, unit);
  launchMissile(world, unit, arms, target);
  arms.missileTick = tickAfter(world, RELOAD_SECONDS);
}

/** Does nothing if no missile that suits the target is left. */
export function launchMissile(world: World, unit: Unit, arms: Arms, target: Unit): void {
  const slot = missileFor(unit, target);
  if (!slot) return;
  const { position } = unit.body;
  const side = slot.fired % 2 === 0 ? -1 : 1;
  const aim: Aim = { heading: 0, pitch: 0 };
  lookAt(aim, offsetBetween([0, 0, 0], position, target.body.position));
  const muzzle: Vec3 = direction([0, 0, 0], aim.heading + (side * Math.PI) / 2, 0);
  vec3.scaleAndAdd(muzzle, position, muzzle, RAIL.asideMetres);
  const velocity = direction([0, 0, 0], aim.heading + side * RAIL.fan, aim.pitch + RAIL.loft);
  vec3.scale(velocity, velocity, RAIL.metresPerSecond);
  launch(world, unit, slot.weapon, muzzle, velocity, target);
  world.events.push({ type: "fired", unitId: unit.id, weapon: slot.weapon, position: muzzle });
  slot.rounds--;
  slot.fired++;
  arms.lastShotTick = world.tick;
}
