/** The dirt roads along a mission's paved routes. */
import { hypot } from "../../../math/portable.ts";
import { shortest } from "../../../math/wrap.ts";
import type { MissionFile } from "../../spec/mission-format.ts";
import { addPaving } from "../../state/ground-changes.ts";
import type { Site } from "../../state/site.ts";
import type { World } from "../../state/world.ts";

/** A road is a row of discs in the world's state, so its length must have a bound. This is twenty times across the world. */
export const MOST_PAVED_METRES = 100_000;
const ROAD = { radiusMetres: 11, stepMetres: 6 } as const;

/** From one of a route's points to the next. */
interface Leg extends Site {
  readonly route: string;
  readonly point: number;
  readonly east: number;
  readonly south: number;
  readonly metres: number;
}

/** The legs that fit within the limit, in the order of the file. */
export function pavedLegs({ routes }: MissionFile): { legs: Leg[]; firstUnpaved: Leg | null } {
  const legs: Leg[] = [];
  let leftMetres = MOST_PAVED_METRES;
  for (const [route, { points, paved, loops }] of Object.entries(routes)) {
    for (let point = 0; paved && point < points.length - Number(!loops); point++) {
      const [x, z] = points[point];
      const [toX, toZ] = points[(point + 1) % points.length];
      const [east, south] = [shortest(toX - x), shortest(toZ - z)];
      const leg = { route, point, x, z, east, south, metres: hypot(east, south) };
      // However short it is, a leg takes a disc.
      leftMetres -= Math.max(leg.metres, ROAD.stepMetres);
      if (leftMetres < 0) return { legs, firstUnpaved: leg };
      legs.push(leg);
    }
  }
  return { legs, firstUnpaved: null };
}

export function paveRoads(world: World, file: MissionFile): void {
  for (const { x, z, east, south, metres } of pavedLegs(file).legs) {
    const steps = Math.ceil(metres / ROAD.stepMetres);
    for (let step = 0; step < steps; step++)
      addPaving(world, {
        x: x + (east * step) / steps,
        z: z + (south * step) / steps,
        radiusMetres: ROAD.radiusMetres,
      });
  }
}
