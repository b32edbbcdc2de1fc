/** From a mission file to a world that is ready to fly. */
import { DEGREE } from "../../math/angle.ts";
import { shortest } from "../../math/wrap.ts";
import { footprintMetres } from "../../models/bounds.ts";
import type { Structure } from "../../terrain/terrain.ts";
import { UNITS } from "../unit-table.ts";
import { createWorld, type Setup, type World } from "../world.ts";
import type { MissionFile } from "./format.ts";
import { Operation } from "./operation.ts";
import { takeOff } from "./take-off.ts";

/** Farther enemies have no arrow unless they see the player, or a mission's whole map would crowd the screen's edge. */
const ARROW_METRES = 1100;
const ROAD = { radiusMetres: 11, stepMetres: 6 } as const;
/** Buildings, pads and survivors stand in a clearing of this many times their radius, or a verge beyond a model that the mission names. */
const CLEARING = { radii: 1.5, leastMetres: 20, vergeMetres: 10 } as const;

/** The terrain with the mission's scenery standing on it. */
export function dress<Ground extends { readonly structures: readonly Structure[] }>(
  terrain: Ground,
  { scenery }: MissionFile,
): Ground {
  if (scenery.length === 0) return terrain;
  const added = scenery.map(({ headingDegrees, ...place }) => ({
    ...place,
    heading: headingDegrees * DEGREE,
  }));
  return { ...terrain, structures: [...terrain.structures, ...added] };
}

/** The setup's terrain has been through `dress`. */
export function startMission(setup: Setup, file: MissionFile): World {
  const world = createWorld(setup);
  const { x, z, headingDegrees, metresPerSecond } = file.start;
  world.arrowMetres = ARROW_METRES;
  takeOff(world, { x, z, heading: headingDegrees * DEGREE }, metresPerSecond, file.loadout);
  for (const { points, paved, loops } of Object.values(file.routes))
    if (paved) pave(world, loops ? [...points, points[0]] : points);
  for (const { kind, model, x, z } of file.units) {
    const { role, radiusMetres } = UNITS[kind];
    if (role !== "building" && role !== "pad") continue;
    const metres =
      model === undefined
        ? radiusMetres * CLEARING.radii
        : footprintMetres(setup.models[model]) + CLEARING.vergeMetres;
    world.paving.push({ x, z, radiusMetres: Math.max(CLEARING.leastMetres, metres) });
  }
  world.mission = new Operation(world, file);
  return world;
}

function pave(world: World, points: MissionFile["routes"][string]["points"]): void {
  points.slice(1).forEach(([toX, toZ], leg) => {
    const [x, z] = points[leg];
    const east = shortest(toX - x);
    const south = shortest(toZ - z);
    const steps = Math.ceil(Math.hypot(east, south) / ROAD.stepMetres);
    for (let step = 0; step < steps; step++)
      world.paving.push({
        x: x + (east * step) / steps,
        z: z + (south * step) / steps,
        radiusMetres: ROAD.radiusMetres,
      });
  });
}
