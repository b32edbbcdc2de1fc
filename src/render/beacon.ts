/** Draws a column of light that stands on a place, and shows over the hills around it. */
import { hex } from "../math/colour.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../math/vector.ts";
import { nearestCopy } from "../math/wrap.ts";
import type { TerrainRenderer } from "./landscape/terrain-renderer.ts";
import type { Camera } from "./raster/camera.ts";

/** An opacity of 4 keeps all but the top quarter solid. */
const COLUMN = { footMetres: 4, topMetres: 204, opacity: 4 } as const;
/** It is as wide on the screen from any distance. */
const WIDTH_ANGLE = 0.018;
/** A dark edge makes a pale colour show against the sky. It is moved to each side by this share of the width. */
const EDGE = { colour: hex(0x101828, 0), asideShare: 0.35, opacity: 2 } as const;

const foot: Vec3 = [0, 0, 0];

export function drawBeacon(
  { kernel }: TerrainRenderer,
  camera: Camera,
  place: ReadonlyVec3,
  colour: number,
): void {
  const [x, y, z] = nearestCopy(foot, camera.position, place);
  const low = y + COLUMN.footMetres;
  const high = y + COLUMN.topMetres;
  const widthMetres = WIDTH_ANGLE * vec3.distance(foot, camera.position);
  for (let side = -1; side <= 1; side += 2) {
    const asideMetres = side * EDGE.asideShare * widthMetres;
    const edgeX = x + asideMetres * Math.cos(camera.attitude.heading);
    const edgeZ = z + asideMetres * Math.sin(camera.attitude.heading);
    kernel.drawStreak(edgeX, low, edgeZ, edgeX, high, edgeZ, widthMetres, EDGE.colour, EDGE.opacity);
  }
  kernel.drawStreak(x, low, z, x, high, z, widthMetres, colour, COLUMN.opacity);
}
