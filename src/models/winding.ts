/** Puts the corners of a convex polygon in order: clockwise seen from outside, as culling expects. */

import { atan2 } from "../math/portable.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../math/vector.ts";

export function windClockwise(corners: readonly Vec3[], normal: ReadonlyVec3): Vec3[] {
  const centroid: Vec3 = [0, 0, 0];
  for (const corner of corners) vec3.scaleAndAdd(centroid, centroid, corner, 1 / corners.length);

  // Look along the axis that shows the polygon largest. atan2 tells all 360° apart; a dot product
  // alone would confuse the two sides of the centroid.
  const extents = normal.map(Math.abs);
  const axis = extents.indexOf(Math.max(...extents));
  const [across, up] = [(axis + 1) % 3, (axis + 2) % 3];
  const angleOf = (corner: Vec3): number =>
    atan2(corner[up] - centroid[up], corner[across] - centroid[across]);
  const ring = corners.toSorted((first, second) => angleOf(first) - angleOf(second));

  // That view may have been from inside the brush, which mirrors the order.
  return vec3.dot(areaVector(ring), normal) > 0 ? ring : ring.reverse();
}

/** As long as the polygon's area, and pointing to the side from which its corners run clockwise. */
export function areaVector(ring: readonly ReadonlyVec3[]): Vec3 {
  const area: Vec3 = [0, 0, 0];
  for (let index = 2; index < ring.length; index++) {
    const leading = vec3.subtract([0, 0, 0], ring[index], ring[0]);
    const trailing = vec3.subtract([0, 0, 0], ring[index - 1], ring[0]);
    vec3.scaleAndAdd(area, area, vec3.cross([0, 0, 0], leading, trailing), 1 / 2);
  }
  return area;
}
