/** Rearming, refuelling and repair: in part from a crate flown over, and in full by landing on a pad. */
import { horizontalDistance } from "../../math/wrap.ts";
import type { Unit } from "../state/unit.ts";
import { STEP_SECONDS, secondsSince, type World } from "../state/world.ts";
import { SYSTEMS } from "../state/wreck.ts";

/** A crate is snatched from this far off, and gives this share of a full load. */
const CRATE = { reachMetres: 26, heightMetres: 36, share: 0.5, healthShare: 0.3 } as const;
const PAD_SECONDS = 4;
const UNDER_FIRE_SECONDS = 2.5;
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

export function isWhole({ health, spec, aircraft, arms }: Unit): boolean {
  return (
    health >= spec.health &&
    (aircraft?.fuel ?? 1) > FULL_TANK_SHARE &&
    (arms?.slots.every(({ rounds, most }) => rounds >= most) ?? true)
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

/** A pad does not repair the hull while this is true. */
export function isUnderFire(world: World, unit: Unit): boolean {
  return secondsSince(world, unit.lastHitTick) < UNDER_FIRE_SECONDS;
}

export function isOverPad(unit: Unit, pad: Unit): boolean {
  return pad.spec.resupplies === "landing" && horizontalMetres(unit, pad) < pad.body.radiusMetres;
}

export function padUnder(world: World, unit: Unit): boolean {
  for (const pad of world.teams.neutral) if (isOverPad(unit, pad)) return true;
  return false;
}

export function takeSupplies(world: World, unit: Unit): void {
  if (unit.aircraft?.isDown && padUnder(world, unit)) {
    const wasWhole = isWhole(unit);
    restock(unit, STEP_SECONDS / PAD_SECONDS, isUnderFire(world, unit) ? 0 : STEP_SECONDS / PAD_SECONDS);
    for (const system of SYSTEMS) unit.crippled[system] = false;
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
  for (const decoy of ["flare", "chaff"] as const) {
    const most = spec.decoys?.[decoy] ?? 0;
    arms.decoys[decoy] = Math.min(most, arms.decoys[decoy] + most * share);
  }
}
