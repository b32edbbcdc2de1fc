/** A pilot's sight: the nearest enemy ahead is targeted by itself, and holding it in view builds a lock. */
import { DEGREE } from "../../math/angle.ts";
import type { Unit } from "../unit.ts";
import { type Arms, chosenWeapon } from "../weapons/arms.ts";
import { suits } from "../weapons/weapon-table.ts";
import { DECISION_SECONDS, livingUnit, type World } from "../world.ts";
import { bearing, enemiesOf, inSight, nearest, rangeMetres } from "./sight.ts";

const SIGHT = { metres: 900, lockSeconds: 0.8 } as const;
const CRIPPLED_SIGHT = { metres: 480, lockSeconds: 2.2 } as const;
/** The sight looks no farther up or down than the window does. */
const STEEPEST_SINE = Math.sin(33 * DEGREE);
/** A target that was picked, or has a missile on its way, is held this far off the nose: room to dodge. */
const HOLDING_ARC = 60 * DEGREE;
/** A rival must be this much nearer to take the sight, or it would flit between equals. */
const RIVAL_SHARE = 0.7;

export function canTarget(world: World, unit: Unit, enemy: Unit, arc = unit.arms?.mount.arc ?? 0): boolean {
  const range = rangeMetres(unit, enemy);
  const { position } = enemy.body;
  return (
    !enemy.isConcealed &&
    range <= (unit.crippled.targeting ? CRIPPLED_SIGHT : SIGHT).metres &&
    Math.abs(position[1] - unit.body.position[1]) <= range * STEEPEST_SINE &&
    Math.abs(bearing(unit, position)) <= arc &&
    inSight(world, unit, enemy)
  );
}

function isGuiding(world: World, unit: Unit): boolean {
  return world.shots.some(
    ({ ownerId, seeker }) => ownerId === unit.id && seeker?.needsLock && seeker.targetId !== null,
  );
}

export function updateLock(world: World, unit: Unit, arms: Arms): void {
  const { sensor } = unit;
  const held = livingUnit(world, sensor.targetId);
  const keeps =
    held !== null && (sensor.isPicked || isGuiding(world, unit)) && canTarget(world, unit, held, HOLDING_ARC);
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
  if (before < 1 && sensor.lock === 1 && chosenWeapon(arms).seeker)
    world.events.push({ type: "locked", unitId: unit.id });
}

/** Those that the chosen weapon suits come first. */
function bestTarget(world: World, unit: Unit, arms: Arms, held: Unit | null): Unit | null {
  const weapon = chosenWeapon(arms);
  const enemies = enemiesOf(world, unit);
  const best =
    nearest(unit, enemies, (enemy) => suits(weapon, enemy) && canTarget(world, unit, enemy)) ??
    (weapon.against ? nearest(unit, enemies, (enemy) => canTarget(world, unit, enemy)) : null);
  if (!held || !best || best === held || suits(weapon, held) !== suits(weapon, best)) return best;
  return rangeMetres(unit, best) > RIVAL_SHARE * rangeMetres(unit, held) && canTarget(world, unit, held)
    ? held
    : best;
}

/** Picks the next enemy to the right of the present one, round and round, unless that would throw away a missile. */
export function cycleTarget(world: World, unit: Unit): void {
  if (isGuiding(world, unit)) return;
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
