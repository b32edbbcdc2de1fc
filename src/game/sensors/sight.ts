/** Line of sight, range and bearing between units. */
import { headingOf, signedAngle } from "../../math/angle.ts";
import type { ReadonlyVec3, Vec3 } from "../../math/vector.ts";
import { distanceBetween, offsetBetween } from "../../math/wrap.ts";
import { surfaceHit } from "../../terrain/ray.ts";
import type { Unit } from "../state/unit.ts";
import type { World } from "../state/world.ts";

const NOBODY: readonly Unit[] = [];
const offset: Vec3 = [0, 0, 0];

/** Whether a line is clear of the terrain and of every building but the two at its ends. It is the same both ways. */
export function isClear(world: World, from: ReadonlyVec3, to: ReadonlyVec3, fromId = 0, toId = 0): boolean {
  offsetBetween(offset, from, to);
  return surfaceHit(world.relief, from, offset) > 1 && !world.solids.blocks(from, offset, fromId, toId);
}

export function inSight(world: World, viewer: Unit, other: Unit): boolean {
  return isClear(world, viewer.body.position, other.body.position, viewer.id, other.id);
}

/** The living units of the other side. */
export function enemiesOf({ teams }: World, { team }: Unit): readonly Unit[] {
  return team === "friend" ? teams.foe : team === "foe" ? teams.friend : NOBODY;
}

export function rangeMetres(viewer: Unit, other: Unit): number {
  return distanceBetween(viewer.body.position, other.body.position);
}

/** The angle from the viewer's nose to a point, positive to the right. */
export function bearing(viewer: Unit, point: ReadonlyVec3): number {
  return signedAngle(headingOf(offsetBetween(offset, viewer.body.position, point)) - viewer.attitude.heading);
}

export function nearest(
  viewer: Unit,
  units: readonly Unit[],
  accepts?: (unit: Unit) => boolean,
): Unit | null {
  let found: Unit | null = null;
  let least = Infinity;
  for (const other of units) {
    const range = rangeMetres(viewer, other);
    if (range < least && (!accepts || accepts(other))) {
      found = other;
      least = range;
    }
  }
  return found;
}
