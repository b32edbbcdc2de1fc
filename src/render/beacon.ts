/** Draws a column of light that stands on a place, and shows over the hills around it. */
import { type ReadonlyVec3, type Vec3, vec3 } from "../math/vector.ts";
import { nearestCopy } from "../math/wrap.ts";
import type { TerrainRenderer } from "./landscape/terrain-renderer.ts";
import type { Camera } from "./raster/camera.ts";

const COLUMN = { footMetres: 4, segmentMetres: 25, segments: 8, opacity: 0.85 } as const;
/** It is as wide on the screen from any distance. */
const WIDTH_ANGLE = 0.018;

const foot: Vec3 = [0, 0, 0];

export function drawBeacon(
  { kernel }: TerrainRenderer,
  camera: Camera,
  place: ReadonlyVec3,
  colour: number,
): void {
  const [x, y, z] = nearestCopy(foot, camera.position, place);
  const widthMetres = WIDTH_ANGLE * vec3.distance(foot, camera.position);
  for (let segment = 0; segment < COLUMN.segments; segment++) {
    const low = y + COLUMN.footMetres + segment * COLUMN.segmentMetres;
    const opacity = COLUMN.opacity * (1 - segment / COLUMN.segments);
    kernel.drawStreak(x, low, z, x, low + COLUMN.segmentMetres, z, widthMetres, colour, opacity);
  }
}
