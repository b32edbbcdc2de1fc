/** What a blast leaves on the ground. Craters are the world's own state: they change sight and collision too. */
import type { ReadonlyVec3 } from "../../math/vector.ts";
import { distanceBetween } from "../../math/wrap.ts";
import { groundHeight, isWater } from "../../terrain/terrain.ts";
import { addEarthwork, addScorch } from "../state/ground-changes.ts";
import { wake } from "../state/unit.ts";
import type { World } from "../state/world.ts";

/** A blast at least this wide digs; a lesser one only scorches. */
const DIGGING_METRES = 12;

/** Returns whether there was dry ground within reach. */
export function scar(world: World, position: ReadonlyVec3, radiusMetres: number): boolean {
  const [x, y, z] = position;
  if (isWater(world.relief, x, z) || y - groundHeight(world.relief, x, z) > radiusMetres) return false;
  const isByPad = world.teams.neutral.some(
    ({ spec, body }) =>
      spec.resupplies === "landing" &&
      distanceBetween(body.position, position) < body.radiusMetres + radiusMetres,
  );
  // Buildings and pads cannot settle, so the ground under them is left alone.
  if (radiusMetres >= DIGGING_METRES && world.solids.at(x, z).length === 0 && !isByPad) {
    addEarthwork(world, { type: "crater", x, z, radiusMetres });
    world.grid.forEachNear(position, radiusMetres, wake);
  }
  addScorch(world, { x, z, radiusMetres });
  world.events.push({ type: "scarred", position: [x, y, z], radiusMetres });
  return true;
}
