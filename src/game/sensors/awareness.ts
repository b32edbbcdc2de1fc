/**
 * What a sentry knows. It goes from unaware to searching to locking to firing while it can see its enemy,
 * and back again once that hides. It acts only on where it last saw it, or was told that it is.
 */
import { DEGREE, signedAngle } from "../../math/angle.ts";
import { clamp, lerp } from "../../math/scalar.ts";
import { type ReadonlyVec3, vec3 } from "../../math/vector.ts";
import { areCrewmates } from "../state/seats.ts";
import { traitsOf, type Unit } from "../state/unit.ts";
import {
  DECISION_SECONDS,
  heightAboveSurface,
  livingUnit,
  secondsSince,
  tickAfter,
  type World,
} from "../state/world.ts";
import type { SensorSpec } from "../tables/unit-spec.ts";
import { bearing, enemiesOf, inSight, rangeMetres } from "./sight.ts";

/** The share of a sentry's range at which an aircraft is seen: flying high gets it seen from farther away. */
const EXPOSURE = {
  lowMetres: 12,
  low: 0.6,
  highMetres: 110,
  high: 1.8,
  firing: 1,
  firingSeconds: 2,
} as const;
const ALERT_SIGHT_FACTOR = 1.25;
const FARTHEST_FACTOR = EXPOSURE.high * ALERT_SIGHT_FACTOR;
export const BLINDED_FACTOR = 0.5;
/** Below this much lock, an enemy has not yet noticed its target. */
const NOTICING_SHARE = 0.6;
/** After a complete lock, a sentry stays on its guard for this long. */
const GUARD_SECONDS = 3;
/** Long enough for a salvo to land. */
const SURPRISE_SECONDS = 2;
/** A sentry that is watching one player is blind to another who is this far round from there. */
const FLANK_ARC = 60 * DEGREE;
const LOCK_DRAIN_SECONDS = 0.9;
const MEMORY_SECONDS = 14;

/** Tells a sentry where an enemy is. */
export function alertTo(world: World, { sensor, spec }: Unit, place: ReadonlyVec3): void {
  if (!spec.eyes || sensor.targetId !== null) return;
  vec3.copy(sensor.lastSeen, place);
  sensor.lastSeenTick = world.tick;
  if (sensor.intent === "unaware") sensor.intent = "searching";
}

/** It has not noticed its enemy, or has lost it, and has had no complete lock lately. Or `attacker` has it in a pincer. */
export function isOffGuard(world: World, unit: Unit, attacker?: Unit): boolean {
  const { spec, sensor } = unit;
  if (!spec.eyes) return false;
  const isUnready = sensor.lock < NOTICING_SHARE && secondsSince(world, sensor.lockedTick) > GUARD_SECONDS;
  return isUnready || (attacker !== undefined && isDistracted(world, unit, attacker));
}

function isDistracted(world: World, unit: Unit, attacker: Unit): boolean {
  const watched = livingUnit(world, unit.sensor.targetId);
  if (!watched || !areCrewmates(world, attacker.id, watched.id)) return false;
  const apart = signedAngle(bearing(unit, watched.body.position) - bearing(unit, attacker.body.position));
  return Math.abs(apart) > FLANK_ARC;
}

/** Call it as a missile is fired: what counts is whether its target was off guard then. */
export function surprise(world: World, unit: Unit, attacker: Unit): void {
  if (isOffGuard(world, unit, attacker)) unit.sensor.surprisedUntilTick = tickAfter(world, SURPRISE_SECONDS);
}

export function isSurprised(world: World, unit: Unit, attacker?: Unit): boolean {
  return world.tick < unit.sensor.surprisedUntilTick || isOffGuard(world, unit, attacker);
}

function sensorFactorOf(world: World, { sensor, crippled }: Unit): number {
  return crippled.targeting || (sensor.radarId !== null && !livingUnit(world, sensor.radarId))
    ? BLINDED_FACTOR
    : 1;
}

/** The share of a sentry's range at which it sees an aircraft that flies this high above the ground. */
export function exposureAt(heightMetres: number): number {
  const height = clamp(
    (heightMetres - EXPOSURE.lowMetres) / (EXPOSURE.highMetres - EXPOSURE.lowMetres),
    0,
    1,
  );
  return lerp(EXPOSURE.low, EXPOSURE.high, height);
}

/** How far a sentry sees an aircraft that flies this high above the ground, given a clear line. */
export function sightMetres(world: World, sentry: Unit, heightMetres: number, isFiring = false): number {
  const exposure = Math.max(exposureAt(heightMetres), isFiring ? EXPOSURE.firing : 0);
  const alertness = sentry.sensor.intent === "unaware" ? 1 : ALERT_SIGHT_FACTOR;
  return (sentry.spec.eyes?.sightMetres ?? 0) * sensorFactorOf(world, sentry) * alertness * exposure;
}

export function updateAwareness(world: World, unit: Unit, eyes: SensorSpec): void {
  const { sensor } = unit;
  let seen: Unit | null = null;
  let least = eyes.sightMetres * FARTHEST_FACTOR;
  for (const enemy of enemiesOf(world, unit)) {
    const range = rangeMetres(unit, enemy);
    // It keeps its present target for as long as that is in sight.
    const isHeld = enemy.id === sensor.lockedId;
    if ((range >= least && !isHeld) || enemy.build?.isVeiled) continue;
    const isFiring =
      enemy.arms !== null && secondsSince(world, enemy.arms.lastShotTick) < EXPOSURE.firingSeconds;
    const visibility = isFiring ? 1 : traitsOf(enemy).visibility;
    if (
      range < sightMetres(world, unit, heightAboveSurface(world, enemy), isFiring) * visibility &&
      inSight(world, unit, enemy)
    ) {
      seen = enemy;
      least = range;
      if (isHeld) break;
    }
  }

  const before = seen && seen.id !== sensor.lockedId ? 0 : sensor.lock;
  sensor.lockedId = seen?.id ?? sensor.lockedId;
  sensor.targetId = seen?.id ?? null;
  if (seen) {
    sensor.lock = Math.min(
      1,
      before +
        (DECISION_SECONDS * sensorFactorOf(world, unit)) /
          (eyes.lockSeconds * world.difficulty.reactionFactor),
    );
    vec3.copy(sensor.lastSeen, seen.body.position);
    sensor.lastSeenTick = world.tick;
    if (before < eyes.alertAtLock && sensor.lock >= eyes.alertAtLock) raiseAlert(world, unit, eyes);
  } else {
    sensor.lock = Math.max(0, before - DECISION_SECONDS / LOCK_DRAIN_SECONDS);
  }
  if (sensor.lock === 1) sensor.lockedTick = world.tick;
  if (sensor.lock >= NOTICING_SHARE) sensor.intent = sensor.lock === 1 ? "firing" : "locking";
  else sensor.intent = secondsSince(world, sensor.lastSeenTick) < MEMORY_SECONDS ? "searching" : "unaware";
}

function raiseAlert(world: World, unit: Unit, eyes: SensorSpec): void {
  world.grid.forEachNear(unit.body.position, eyes.alertMetres, (other) => {
    const isListening =
      other.team === unit.team && !other.wreck && rangeMetres(unit, other) < eyes.alertMetres;
    if (isListening) alertTo(world, other, unit.sensor.lastSeen);
  });
  world.events.push({ type: "alerted", unitId: unit.id, kind: unit.kind });
}
