/** What buildings and bridges do to the ground beneath them: they displace plants, and large ones bake a shadow. */

import { type Vec3, vec3 } from "../../math/vector.ts";
import type { Work } from "../../math/work.ts";
import type { Model } from "../../models/model.ts";
import { createSolid, obstacleTop, solidHit } from "../../physics/solid.ts";
import { solidsOf } from "../../physics/solid-grid.ts";
import { forEachCellWithin } from "../../terrain/crater.ts";
import type { Light } from "../../terrain/light.ts";
import { type Plant, plantsOf } from "../../terrain/plants.ts";
import { CELL_METRES, GRID_CELLS, surfaceHeight, type Terrain } from "../../terrain/terrain.ts";

/** A structure this large lies over more ground than one flat shadow can follow, so its shadow is baked. */
export const BAKED_FROM_METRES = 80;
const SUN_RAY_METRES = 400;
/** The room that a plant needs. */
const PLANT = { heightMetres: 12, radiusMetres: 3 } as const;

/** The terrain's plants, but for those that would grow through a floor or a wall. */
export function* plantsInTheOpen(terrain: Terrain, models: Readonly<Record<string, Model>>): Work<Plant[]> {
  const plants = plantsOf(terrain);
  yield;
  const solids = solidsOf(terrain, models);
  yield;
  return plants.filter(({ x, y, z }) =>
    solids
      .at(x, z)
      .every((solid) => obstacleTop(solid, x, z, y + PLANT.heightMetres, PLANT.radiusMetres) < y),
  );
}

/** Takes the sun from the cells of `sunLeft` that a large structure shades. */
export function bakeShadows(
  sunLeft: Uint8Array,
  terrain: Terrain,
  models: Readonly<Record<string, Model>>,
  { sunward }: Light,
): void {
  const ray: Vec3 = [0, 0, 0];
  vec3.scale(ray, sunward, SUN_RAY_METRES);
  for (const { model: name, x, z, heading } of terrain.structures) {
    const { radiusMetres } = models[name];
    if (radiusMetres < BAKED_FROM_METRES) continue;
    const solid = createSolid(models[name], [x, surfaceHeight(terrain, x, z), z], heading, null);
    forEachCellWithin(x, z, 2 * radiusMetres, (cell) => {
      if (sunLeft[cell] === 0) return;
      const height = Math.max(terrain.heights[cell], terrain.waterLevelMetres);
      const place: Vec3 = [
        (cell % GRID_CELLS) * CELL_METRES,
        height,
        Math.floor(cell / GRID_CELLS) * CELL_METRES,
      ];
      if (solidHit(solid, place, ray) <= 1) sunLeft[cell] = 0;
    });
  }
}
