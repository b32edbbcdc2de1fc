/** Who sees whom, and which enemies are known. The HUD and every pilot ask here. */
import { headingOf, signedAngle } from "../../math/angle.ts";
import type { Vec3 } from "../../math/vector.ts";
import { distanceBetween, offsetBetween } from "../../math/wrap.ts";
import { surfaceHit } from "../../terrain/ray.ts";
import type { Unit } from "../unit.ts";
import type { World } from "../world.ts";

const offset: Vec3 = [0, 0, 0];

/** Whether the line between their centres is clear of the terrain. It is the same both ways. */
export function inSight(world: World, viewer: Unit, other: Unit): boolean {
  offsetBetween(offset, viewer.body.position, other.body.position);
  return surfaceHit(world.relief, viewer.body.position, offset) > 1;
}

export function isKnownEnemy(viewer: Unit, other: Unit): boolean {
  return other.team !== viewer.team && !other.wreck;
}

export function rangeMetres(viewer: Unit, other: Unit): number {
  return distanceBetween(viewer.body.position, other.body.position);
}

/** The angle from the viewer's nose to the other, positive to the right. */
export function bearing(viewer: Unit, other: Unit): number {
  offsetBetween(offset, viewer.body.position, other.body.position);
  return signedAngle(headingOf(offset) - viewer.attitude.heading);
}

export function nearestEnemy(world: World, viewer: Unit, accepts?: (enemy: Unit) => boolean): Unit | null {
  let nearest: Unit | null = null;
  let least = Infinity;
  for (const other of world.units) {
    if (!isKnownEnemy(viewer, other)) continue;
    const range = rangeMetres(viewer, other);
    if (range < least && (!accepts || accepts(other))) {
      nearest = other;
      least = range;
    }
  }
  return nearest;
}
