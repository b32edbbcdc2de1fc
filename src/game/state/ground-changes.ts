/** Changes to the ground. Each is listed in the world's state, so that a copy of the world can make it again. */
import { digCrater, flatten } from "../../terrain/crater.ts";
import { forEachTreeNear, plotAt } from "../../terrain/woods.ts";
import type { Disc } from "./site.ts";
import type { Earthwork, World } from "./world.ts";

/** A blast fells the trees within this many times the radius that it scorches. */
const FELLING_RADII = 1.35;

export function addEarthwork(world: World, earthwork: Earthwork): void {
  const { type, x, z, radiusMetres } = earthwork;
  world.earthworks.push(earthwork);
  (type === "crater" ? digCrater : flatten)(world.relief, x, z, radiusMetres);
}

export function addPaving(world: World, disc: Disc): void {
  world.paving.push(disc);
  fellTrees(world, disc.x, disc.z, disc.radiusMetres);
}

export function addScorch(world: World, disc: Disc): void {
  world.scorches.push(disc);
  fellTrees(world, disc.x, disc.z, disc.radiusMetres * FELLING_RADII);
}

function fellTrees(world: World, x: number, z: number, radiusMetres: number): void {
  forEachTreeNear(world.woods, x, z, radiusMetres, ({ plant }) => world.felled.add(plotAt(plant.x, plant.z)));
}
