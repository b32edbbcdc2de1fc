/** Losing health and systems, and dying of it. */
import { next, pick } from "../../math/random.ts";
import { lerp } from "../../math/scalar.ts";
import { alertTo, isSurprised } from "../sensors/awareness.ts";
import { inSight } from "../sensors/sight.ts";
import { areCrewmates, creditedSeat, seatOf } from "../state/seats.ts";
import { traitsOf, type Unit } from "../state/unit.ts";
import { livingUnit, removeFromTeam, type World } from "../state/world.ts";
import { type Cause, SYSTEMS } from "../state/wreck.ts";
import type { Hit } from "./hit.ts";
import { createWreck } from "./wreck.ts";

/** A bump with less energy than this, for each kilogram of the unit, only scratches paint: 8 m/s into a wall. */
const HARMLESS_JOULES_PER_KG = 32;
/** This much more wrecks a unit in full health: about 85 m/s into a wall. */
const FATAL_JOULES_PER_KG = 3600;
/** Once health is below this share, a system is lost for about every so much damage. */
const CRIPPLING = { belowHealth: 0.7, perDamage: 30 } as const;
/** What the hits of a crew with no skill do, against those of the best. */
const UNSKILLED_DAMAGE_SHARE = 0.55;
/** What a weapon does to an enemy that is off its guard. */
const AMBUSH_FACTOR = { ordinary: 3, boss: 2 } as const;

export function applyDamage(world: World, unit: Unit, hit: Hit): void {
  const hasWon = world.seats.some(({ outcome }) => outcome === "won");
  if (unit.wreck || unit.isShielded || hit.damage <= 0 || unit.team === "neutral" || hasWon) return;
  if (areCrewmates(world, unit.id, hit.byId)) return;
  const { position, velocity } = unit.body;
  const damage = Math.min(hit.damage, unit.health);
  unit.health -= damage;
  unit.lastHitTick = world.tick;
  const seat = seatOf(world, unit.id);
  if (seat) seat.tally.damageTaken += damage;
  const { byId, isAmbush = false, isDeflected = false } = hit;
  world.events.push({
    type: "hit",
    unitId: unit.id,
    byId,
    damage,
    position: [...position],
    isAmbush,
    isDeflected,
  });
  if (unit.health > 0) {
    const attacker = livingUnit(world, byId);
    if (attacker && attacker.team !== unit.team) {
      // Hit from out of sight, it knows only that something is about.
      alertTo(world, unit, (inSight(world, unit, attacker) ? attacker : unit).body.position);
    }
    if (unit.aircraft && !unit.spec.isBoss && traitsOf(unit).crippling) cripple(world, unit, damage);
    return;
  }

  removeFromTeam(world, unit);
  unit.isIdle = false;
  unit.wreck = createWreck(world, unit, hit);
  if (unit.team === "foe") creditedSeat(world, byId).tally.kills++;
  world.events.push({
    type: "destroyed",
    unitId: unit.id,
    kind: unit.kind,
    byId,
    isAmbush,
    position: [...position],
    velocity: [...velocity],
  });
}

/** What a weapon does to a unit. The difficulty and the crew's skill scale only what the enemy deals. */
export function applyWeaponDamage(world: World, unit: Unit, hit: Hit, isByFoe: boolean): void {
  const attacker = world.unitsById.get(hit.byId ?? 0);
  if (attacker?.arms?.hasBlanks) return;
  const skill = attacker?.skill ?? 1;
  const factor = isByFoe
    ? world.difficulty.damageFactor *
      (attacker?.spec.damageShare ?? 1) *
      lerp(UNSKILLED_DAMAGE_SHARE, 1, skill)
    : 1;
  const ambush = ambushFactor(world, unit, attacker);
  applyDamage(world, unit, { ...hit, damage: hit.damage * factor * ambush, isAmbush: ambush > 1 });
}

export function ambushFactor(world: World, unit: Unit, attacker?: Unit): number {
  if (!isSurprised(world, unit, attacker)) return 1;
  return unit.spec.isBoss || unit.spec.isPart ? AMBUSH_FACTOR.boss : AMBUSH_FACTOR.ordinary;
}

export function applyImpactDamage(
  world: World,
  unit: Unit,
  joules: number,
  cause: Cause,
  byId: number | null,
): void {
  const excess = joules / unit.body.massKg - HARMLESS_JOULES_PER_KG;
  if (excess > 0)
    applyDamage(world, unit, { damage: (excess / FATAL_JOULES_PER_KG) * unit.spec.health, byId, cause });
}

function cripple(world: World, unit: Unit, damage: number): void {
  const { random } = world;
  if (unit.health > unit.spec.health * CRIPPLING.belowHealth || next(random) > damage / CRIPPLING.perDamage)
    return;
  const system = pick(random, SYSTEMS);
  if (unit.crippled[system]) return;
  unit.crippled[system] = true;
  world.events.push({ type: "crippled", unitId: unit.id, system });
}
