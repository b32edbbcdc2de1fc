/** Choosing a target: the nearest enemy in sight that the gun can bear on locks by itself. */
import type { Unit } from "../unit.ts";
import { WEAPONS } from "../weapons/weapon-table.ts";
import { livingUnit, type World } from "../world.ts";
import { bearing, inSight, nearestEnemy, rangeMetres } from "./sight.ts";

/** The lock reaches farther than the gun, so that the target is chosen before it can be hit. */
const LOCK_PER_GUN_RANGE = 1.6;
/** A rival must be this much nearer to take the lock, or it would flit between equals. */
const RIVAL_SHARE = 0.7;

export function updateLock(world: World, unit: Unit): void {
  if (!unit.gun) return;
  const { arc, weapon } = unit.gun.mount;
  const reach = WEAPONS[weapon].rangeMetres * LOCK_PER_GUN_RANGE;
  const canLock = (enemy: Unit): boolean =>
    rangeMetres(unit, enemy) <= reach && Math.abs(bearing(unit, enemy)) <= arc && inSight(world, unit, enemy);

  const held = livingUnit(world, unit.targetId);
  const nearest = nearestEnemy(world, unit, canLock);
  if (nearest === held) {
    unit.targetId = held?.id ?? null;
    return;
  }
  if (held && nearest && canLock(held) && rangeMetres(unit, nearest) > RIVAL_SHARE * rangeMetres(unit, held))
    return;
  unit.targetId = nearest?.id ?? null;
  if (nearest) world.events.push({ type: "locked", unitId: unit.id, targetId: nearest.id });
}

/** Whether a round fired now would be aimed at the target and reach it. */
export function hasShot(world: World, unit: Unit): boolean {
  const target = livingUnit(world, unit.targetId);
  if (!target || !unit.gun?.isOnTarget) return false;
  return rangeMetres(unit, target) <= WEAPONS[unit.gun.mount.weapon].rangeMetres;
}
