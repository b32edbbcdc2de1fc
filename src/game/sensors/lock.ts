/** A pilot's sight: the enemy nearest to it is targeted by itself, and holding it in view builds a lock. */
import { DEGREE } from "../../math/angle.ts";
import { sin } from "../../math/portable.ts";
import { type Arms, chosenWeapon } from "../state/arms.ts";
import { isExposed, suits, type Unit } from "../state/unit.ts";
import { DECISION_SECONDS, livingUnit, type World } from "../state/world.ts";
import { bearing, enemiesOf, inSight, isClear, rangeMetres } from "./sight.ts";

const SIGHT = { metres: 900, lockSeconds: 0.45 } as const;
const CRIPPLED_SIGHT = { metres: 480, lockSeconds: 1.4 } as const;
/** The sight looks no farther up or down than the window does. */
const STEEPEST_SINE = sin(42 * DEGREE);
/** A target that was picked is held this far off the nose: room to dodge. */
const HOLDING_ARC = 60 * DEGREE;
/** In choosing a target, this many metres of range count as much as a radian off the sight. */
const METRES_PER_RADIAN = 520;
/** One that only the mast can see counts as this much farther off. */
const COVERED_METRES = 150;
/** Hysteresis: the present target's cost is multiplied by this, so that the sight does not flicker between two. */
const RIVAL_SHARE = 0.85;

export function canTarget(world: World, unit: Unit, enemy: Unit, arc = unit.arms?.mount.arc ?? 0): boolean {
  const range = rangeMetres(unit, enemy);
  const { position } = enemy.body;
  return (
    isExposed(enemy) &&
    range <= (unit.crippled.targeting ? CRIPPLED_SIGHT : SIGHT).metres &&
    Math.abs(position[1] - unit.body.position[1]) <= range * STEEPEST_SINE &&
    Math.abs(bearing(unit, position)) <= arc &&
    inSightOrMastSight(world, unit, enemy)
  );
}

/** It can be seen from the helicopter, or from its mast if it has one. */
export function inSightOrMastSight(world: World, unit: Unit, enemy: Unit): boolean {
  if (inSight(world, unit, enemy)) return true;
  const mastMetres = unit.arms?.mount.mastMetres;
  const { position } = unit.body;
  if (!mastMetres) return false;
  return isClear(
    world,
    [position[0], position[1] + mastMetres, position[2]],
    enemy.body.position,
    unit.id,
    enemy.id,
  );
}

/** Only the mast can see it, so only a missile can reach it. */
export function isBehindCover(world: World, unit: Unit, enemy: Unit): boolean {
  return Boolean(unit.arms?.mount.mastMetres) && !inSight(world, unit, enemy);
}

/** How far to either side of the sight an enemy is. The sight is on the nose, unless a mouse has moved it. */
export function offSight(unit: Unit, enemy: Unit): number {
  return Math.abs(bearing(unit, enemy.body.position) - (unit.command.aimHeading ?? 0));
}

export function updateLock(world: World, unit: Unit, arms: Arms): void {
  const { sensor } = unit;
  const held = livingUnit(world, sensor.targetId);
  const keeps = held !== null && sensor.isPicked && canTarget(world, unit, held, HOLDING_ARC);
  const target = keeps ? held : bestTarget(world, unit, arms, held);
  if (target?.id !== sensor.targetId) {
    setTarget(world, unit, target, false);
    return;
  }
  const before = sensor.lock;
  sensor.lock = Math.min(
    1,
    before + DECISION_SECONDS / (unit.crippled.targeting ? CRIPPLED_SIGHT : SIGHT).lockSeconds,
  );
  if (before < 1 && sensor.lock === 1 && chosenWeapon(arms).against)
    world.events.push({ type: "locked", unitId: unit.id });
}

/** Those that the chosen weapon suits come first. */
function bestTarget(world: World, unit: Unit, arms: Arms, held: Unit | null): Unit | null {
  const weapon = chosenWeapon(arms);
  let best: Unit | null = null;
  let least = Infinity;
  for (const enemy of enemiesOf(world, unit)) {
    const coverMetres = isBehindCover(world, unit, enemy) ? COVERED_METRES : 0;
    const metres = rangeMetres(unit, enemy) + offSight(unit, enemy) * METRES_PER_RADIAN + coverMetres;
    const cost = metres * (enemy === held ? RIVAL_SHARE : 1) + (suits(weapon, enemy) ? 0 : 2 * SIGHT.metres);
    if (cost >= least || !canTarget(world, unit, enemy)) continue;
    best = enemy;
    least = cost;
  }
  return best;
}

/** Picks the next enemy to the right of the present one, round and round. */
export function cycleTarget(world: World, unit: Unit): void {
  const choices = enemiesOf(world, unit)
    .filter((enemy) => canTarget(world, unit, enemy))
    .sort((a, b) => bearing(unit, a.body.position) - bearing(unit, b.body.position));
  const next = choices[(choices.findIndex(({ id }) => id === unit.sensor.targetId) + 1) % choices.length];
  if (next && next.id !== unit.sensor.targetId) setTarget(world, unit, next, true);
}

function setTarget(world: World, { id, sensor }: Unit, target: Unit | null, isPicked: boolean): void {
  sensor.targetId = target?.id ?? null;
  sensor.lock = 0;
  sensor.isPicked = isPicked;
  if (target) world.events.push({ type: "targeted", unitId: id, targetId: target.id });
}
