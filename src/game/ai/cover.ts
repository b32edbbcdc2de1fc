/** Reading the ground for places to hide, and to fire from. */
import { TAU } from "../../math/angle.ts";
import { cos, sin } from "../../math/portable.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { distanceBetween } from "../../math/wrap.ts";
import { surfaceHeight } from "../../terrain/terrain.ts";
import { isClear } from "../sensors/sight.ts";
import type { Unit } from "../state/unit.ts";
import type { World } from "../state/world.ts";

const DIRECTIONS = 10;
const HEADROOM_METRES = 40;
const spot: Vec3 = [0, 0, 0];

/**
 * Looks on rings of these radii about `centre`, the first ring first, for a place at the unit's set height
 * that `suits`, and returns the one nearest to the unit.
 */
export function findPlace(
  world: World,
  unit: Unit,
  centre: ReadonlyVec3,
  radii: readonly number[],
  suits: (place: ReadonlyVec3) => boolean,
): Vec3 | null {
  const height = unit.aircraft?.setHeightMetres ?? 0;
  for (const radius of radii) {
    let least = Infinity;
    const best: Vec3 = [0, 0, 0];
    for (let index = 0; index < DIRECTIONS; index++) {
      const angle = (index * TAU) / DIRECTIONS;
      const x = centre[0] + sin(angle) * radius;
      const z = centre[2] - cos(angle) * radius;
      vec3.set(spot, x, surfaceHeight(world.relief, x, z) + height, z);
      const metres = distanceBetween(unit.body.position, spot);
      if (metres >= least || !suits(spot)) continue;
      // A helicopter that is over a bridge cannot get down to a place under it.
      if (!isClear(world, spot, [x, spot[1] + HEADROOM_METRES, z])) continue;
      least = metres;
      vec3.copy(best, spot);
    }
    if (least < Infinity) return best;
  }
  return null;
}

export function findCover(
  world: World,
  unit: Unit,
  centre: ReadonlyVec3,
  radii: readonly number[],
  threat: ReadonlyVec3,
): Vec3 | null {
  return findPlace(world, unit, centre, radii, (place) => !isClear(world, place, threat));
}
