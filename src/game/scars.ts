/** What a blast leaves on the ground. Craters are the world's own state: they change sight and collision too. */
import type { ReadonlyVec3 } from "../math/vector.ts";
import { dig } from "../terrain/crater.ts";
import { groundHeight, isWater } from "../terrain/terrain.ts";
import type { World } from "./world.ts";

/** A blast at least this wide digs; a lesser one only scorches. */
const DIGGING_METRES = 12;

export function scar(world: World, position: ReadonlyVec3, radiusMetres: number): void {
  const [x, y, z] = position;
  if (isWater(world.relief, x, z) || y - groundHeight(world.relief, x, z) > radiusMetres) return;
  if (radiusMetres >= DIGGING_METRES) dig(world.relief, x, z, radiusMetres);
  world.events.push({ type: "scarred", position: [x, y, z], radiusMetres });
}
