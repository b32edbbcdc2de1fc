/** Draws the rings of a race. */
import { gateCentre, gateHeading } from "../game/missions/scripted/race.ts";
import type { GateEntry } from "../game/spec/mission-format.ts";
import type { Site } from "../game/state/site.ts";
import { placement } from "../math/attitude.ts";
import { mat4, type Vec3 } from "../math/vector.ts";
import { nearestCopy } from "../math/wrap.ts";
import type { TerrainRenderer } from "./landscape/terrain-renderer.ts";
import type { Camera } from "./raster/camera.ts";
import type { Frame } from "./raster/frame.ts";

/** The radius of the opening in the gate's model, and the height of its middle. */
const MODEL_METRES = { radius: 20, middle: 23 } as const;
/** How many gates are shown at once in flight. */
export const GATES_AHEAD = 3;

const centre: Vec3 = [0, 0, 0];
const matrix = mat4.create();

/** It shows `count` of them from `next` on. That one and the finish have lamps of their own. */
export function drawGates(
  { meshRenderer, meshes, ground }: TerrainRenderer,
  frame: Frame,
  camera: Camera,
  { start, gates }: { readonly start: Site; readonly gates: readonly GateEntry[] },
  next: number,
  count: number,
): void {
  for (let index = next; index < Math.min(gates.length, next + count); index++) {
    const { radiusMetres } = gates[index];
    nearestCopy(centre, camera.position, gateCentre(ground.relief, gates[index]));
    if (!frame.mayBeVisible(centre, 2 * radiusMetres)) continue;
    const scale = radiusMetres / MODEL_METRES.radius;
    placement(matrix, centre, { heading: gateHeading(start, gates, index), pitch: 0, bank: 0 });
    mat4.translate(matrix, mat4.scale(matrix, matrix, [scale, scale, scale]), [0, -MODEL_METRES.middle, 0]);
    const look = index === gates.length - 1 ? "finish" : index === next ? "next" : "later";
    for (const part of meshes.gate.parts)
      if (part.name === look) meshRenderer.draw(part, matrix, centre, 1, 0);
  }
}
