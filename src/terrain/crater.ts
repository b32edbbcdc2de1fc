/** Terrain deformation. It only ever lowers the ground, so upper bounds on the height stay valid. */

import { square } from "../math/portable.ts";
import { visitDisc } from "./disc.ts";
import { groundHeight, isWater, type Relief } from "./terrain.ts";

const DEPTH_PER_RADIUS = 0.3;
/** Dry ground stays this far above the water: one water level serves all, so a deeper pit would be a pond. */
const DRY_METRES = 0.3;

/** Visits the cells within `radiusMetres` of a place, with a falloff: 1 at the centre, 0 at the rim. */
export function forEachCellWithin(
  x: number,
  z: number,
  radiusMetres: number,
  visit: (cell: number, falloff: number) => void,
): void {
  visitDisc(x, z, radiusMetres, (cell, east, south) =>
    visit(cell, 1 - (east * east + south * south) / square(radiusMetres)),
  );
}

export function digCrater(relief: Relief, x: number, z: number, radiusMetres: number): void {
  const { heights, waterLevelMetres } = relief;
  if (isWater(relief, x, z)) return;
  forEachCellWithin(x, z, radiusMetres, (cell, falloff) => {
    const floor = Math.min(heights[cell], waterLevelMetres + DRY_METRES);
    heights[cell] = Math.max(floor, heights[cell] - radiusMetres * DEPTH_PER_RADIUS * falloff);
  });
}

/** Cuts away whatever stands higher than the centre of a disc. */
export function flatten(relief: Relief, x: number, z: number, radiusMetres: number): void {
  const { heights } = relief;
  const floor = groundHeight(relief, x, z);
  forEachCellWithin(x, z, radiusMetres, (cell) => {
    heights[cell] = Math.min(heights[cell], floor);
  });
}
