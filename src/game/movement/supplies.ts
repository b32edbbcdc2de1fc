/** Rearming, refuelling and repair: in part from a crate flown over, and in full by landing on a pad. */

import { horizontalDistance } from "../../math/wrap.ts";
import { enemiesOf } from "../sensors/sight.ts";
import type { Unit } from "../state/unit.ts";
import { STEP_SECONDS, secondsSince, type World } from "../state/world.ts";
import { SYSTEMS } from "../state/wreck.ts";
import { DECOYS } from "../tables/weapon-table.ts";

/** A crate is snatched from this far off, and gives this share of a full load. */
const CRATE = { reachMetres: 26, heightMetres: 36, share: 0.5, healthShare: 0.3 } as const;

const PAD_SECONDS = 4;
/** `afterShot` outlasts the slowest crew's pause between shots. */
const UNDER_FIRE_SECONDS = { afterHit: 2.5, afterShot: 8 } as const;
const NEEDY_SHARE = 0.5;
/** Fuel burns on the pad too, so nearly full must count as full. */
const FULL_TANK_SHARE = 0.99;

export function horizontalMetres({ body: a }: Unit, { body: b }: Unit): number {
  return horizontalDistance(a.position[0], a.position[2], b.position[0], b.position[2]);
}

/** What is left of the first weapon that is carried. */
export function roundsShare(arms: Unit["arms"]): number {
  const main = arms?.slots.find(({ most }) => most > 0);
  return main ? main.rounds / main.most : 1;
}

/** Whether a pad has nothing more to give it. */
export function isWhole(unit: Unit): boolean {
  const { health, spec, aircraft, arms } = unit;
  if (health < spec.health || isCrippled(unit) || (aircraft?.fuel ?? 1) <= FULL_TANK_SHARE) return false;
  return (
    !arms ||
    (arms.slots.every(({ rounds, most }) => rounds >= most) &&
      DECOYS.every((decoy) => arms.decoys[decoy] >= (spec.decoys?.[decoy] ?? 0)))
  );
}

export function isCrippled({ crippled }: Unit): boolean {
  return SYSTEMS.some((system) => crippled[system]);
}

export function isInNeed(unit: Unit): boolean {
  const { health, spec, aircraft, arms } = unit;
  return (
    isCrippled(unit) || Math.min(health / spec.health, aircraft?.fuel ?? 1, roundsShare(arms)) < NEEDY_SHARE
  );
}

/** Just hit, or still in the sights of an enemy that has opened fire. A pad repairs nothing meanwhile. */
export function isUnderFire(world: World, unit: Unit): boolean {
  for (const { sensor, arms } of enemiesOf(world, unit))
    if (
      sensor.targetId === unit.id &&
      arms &&
      secondsSince(world, arms.lastShotTick) < UNDER_FIRE_SECONDS.afterShot
    )
      return true;
  return secondsSince(world, unit.lastHitTick) < UNDER_FIRE_SECONDS.afterHit;
}

export function isOverPad(unit: Unit, pad: Unit): boolean {
  return pad.spec.resupplies === "landing" && horizontalMetres(unit, pad) < pad.body.radiusMetres;
}

export function isOverAnyPad(world: World, unit: Unit): boolean {
  for (const pad of world.teams.neutral) if (isOverPad(unit, pad)) return true;
  return false;
}

export function takeSupplies(world: World, unit: Unit): void {
  if (unit.aircraft?.isDown && isOverAnyPad(world, unit)) {
    const wasWhole = isWhole(unit);
    const share = STEP_SECONDS / PAD_SECONDS;
    const canRepair = !isUnderFire(world, unit);
    restock(unit, share, canRepair ? share : 0);
    if (canRepair) for (const system of SYSTEMS) unit.crippled[system] = false;
    if (!wasWhole && isWhole(unit)) world.events.push({ type: "supplied", unitId: unit.id, by: "pad" });
  }
  // A wingman leaves the crates for its leader.
  if (unit.plan.leaderId !== null) return;
  for (const crate of world.teams.neutral) {
    const isLevel = Math.abs(unit.body.position[1] - crate.body.position[1]) < CRATE.heightMetres;
    if (
      crate.spec.resupplies !== "pickup" ||
      crate.isGone ||
      !isLevel ||
      horizontalMetres(unit, crate) > CRATE.reachMetres
    )
      continue;
    crate.isGone = true;
    restock(unit, CRATE.share, CRATE.healthShare);
    world.events.push({ type: "supplied", unitId: unit.id, by: "crate" });
  }
}

/** Counts are kept as fractions, so that small shares add up; only whole rounds can be fired. */
function restock(unit: Unit, share: number, healthShare: number): void {
  const { spec, aircraft, arms } = unit;
  unit.health = Math.min(spec.health, unit.health + spec.health * healthShare);
  if (aircraft) aircraft.fuel = Math.min(1, aircraft.fuel + share);
  if (!arms) return;
  for (const slot of arms.slots) slot.rounds = Math.min(slot.most, slot.rounds + slot.most * share);
  for (const decoy of DECOYS) {
    const most = spec.decoys?.[decoy] ?? 0;
    arms.decoys[decoy] = Math.min(most, arms.decoys[decoy] + most * share);
  }
}
