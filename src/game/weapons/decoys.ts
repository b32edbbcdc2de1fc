/** Flares and chaff. Each fools only its own kind of missile. A decoy by hand at the last moment is a parry, which never fails. */
import { chance } from "../../math/random.ts";
import { chargeBoost } from "../movement/boost.ts";
import { isSurprised } from "../sensors/awareness.ts";
import { incomingMissile, secondsToImpact } from "../sensors/threats.ts";
import type { Seeker, Shot } from "../state/shot.ts";
import { traitsOf, type Unit } from "../state/unit.ts";
import { tickAfter, type World } from "../state/world.ts";
import type { Decoy } from "../tables/weapon-table.ts";

/** The chance that a pilot's decoy works, unless it is a parry. */
const DECOY_CHANCE = 0.5;
/** The automatic decoy waits until the pilot has had the chance to parry. */
const AUTOMATIC_SECONDS = 0.25;
/** A decoy by hand that comes too early leaves the launcher reloading through the parry's time, so mashing does not pay. */
const RELOAD_SECONDS = { byHand: 1.3, enemy: 0.9 } as const;
/** A fooled missile swerves after the decoy by this angle. */
const SWERVE = 0.6;

export function loseTrack(world: World, seeker: Seeker): void {
  if (seeker.targetId !== null) world.events.push({ type: "missileLost", unitId: seeker.targetId });
  seeker.targetId = null;
}

export function isParryTime(world: World, shot: Shot, unit: Unit): boolean {
  return shot.seeker?.targetId === unit.id && secondsToImpact(shot, unit) < world.difficulty.parrySeconds;
}

/** Why the decoy key would do nothing about this missile; null if it would release one. */
export function decoyRefusal(world: World, { arms }: Unit, { seeker }: Shot): "empty" | "reloading" | null {
  if (!arms || arms.decoys[seeker?.fooledBy ?? "flare"] < 1) return "empty";
  return world.tick < arms.decoyTick ? "reloading" : null;
}

/** Releases what the nearest missile calls for, or else a flare. */
export function decoyByHand(world: World, unit: Unit): void {
  const { arms, aircraft } = unit;
  const missile = incomingMissile(world, unit);
  const decoy = missile?.seeker?.fooledBy ?? "flare";
  if (!arms || world.tick < arms.decoyTick || !release(world, unit, decoy)) return;
  if (missile && isParryTime(world, missile, unit)) {
    world.events.push({ type: "parried", unitId: unit.id, position: [...missile.body.position] });
    for (const shot of world.shots)
      if (shot.seeker && isParryTime(world, shot, unit)) fool(world, shot.seeker);
    if (aircraft) chargeBoost(aircraft, 1);
    return;
  }
  arms.decoyTick = tickAfter(world, RELOAD_SECONDS.byHand);
  for (const { seeker } of world.shots) {
    if (seeker?.targetId === unit.id && seeker.fooledBy === decoy && chance(world.random, DECOY_CHANCE))
      fool(world, seeker);
  }
}

/** A missile gets one automatic decoy. An enemy's always works, but it must be on its guard and have reloaded. */
export function decoyAutomatically(world: World, target: Unit, shot: Shot, seeker: Seeker): void {
  const { command, spec } = target;
  const { fooledBy } = seeker;
  if (!fooledBy || seeker.wasDecoyed || !command.autoDecoys || !traitsOf(target).autoDecoys) return;
  if (secondsToImpact(shot, target) > AUTOMATIC_SECONDS) return;
  seeker.wasDecoyed = true;
  if (!spec.eyes) {
    if (release(world, target, fooledBy) && chance(world.random, DECOY_CHANCE)) fool(world, seeker);
    return;
  }
  const { arms } = target;
  if (!arms || isSurprised(world, target) || world.tick < arms.decoyTick || !release(world, target, fooledBy))
    return;
  arms.decoyTick = tickAfter(world, RELOAD_SECONDS.enemy);
  fool(world, seeker);
}

/** Returns whether there was one left. */
function release(world: World, unit: Unit, decoy: Decoy): boolean {
  const { arms, id, body } = unit;
  if (!arms || arms.decoys[decoy] < 1) return false;
  arms.decoys[decoy]--;
  world.events.push({
    type: "decoyed",
    unitId: id,
    decoy,
    position: [...body.position],
    velocity: [...body.velocity],
  });
  return true;
}

function fool(world: World, seeker: Seeker): void {
  loseTrack(world, seeker);
  seeker.aim.heading += chance(world.random, 0.5) ? -SWERVE : SWERVE;
}
