/** Draws a terrain's buildings and bridges. */
import { type Attitude, placement } from "../../math/attitude.ts";
import { mat4, type Vec3, vec3 } from "../../math/vector.ts";
import { nearestCopy } from "../../math/wrap.ts";
import { surfaceHeight, type Terrain } from "../../terrain/terrain.ts";
import type { Camera } from "../raster/camera.ts";
import type { Frame } from "../raster/frame.ts";
import type { Mesh } from "../raster/mesh.ts";
import { BAKED_FROM_METRES } from "./footprints.ts";
import type { MeshRenderer } from "./mesh-renderer.ts";

const foot: Vec3 = [0, 0, 0];
const middle: Vec3 = [0, 0, 0];
const attitude: Attitude = { heading: 0, pitch: 0, bank: 0 };
const model = mat4.create();

export function drawStructures(
  meshRenderer: MeshRenderer,
  terrain: Terrain,
  meshes: Readonly<Record<string, Mesh>>,
  sightMetres: number,
  frame: Frame,
  camera: Camera,
): void {
  for (const { model: name, x, z, heading } of terrain.structures) {
    const { parts, radiusMetres, heightMetres } = meshes[name];
    vec3.set(foot, x, surfaceHeight(terrain, x, z), z);
    nearestCopy(foot, camera.position, foot);
    if (
      !frame.mayBeVisible(foot, 2 * radiusMetres) ||
      vec3.distance(foot, camera.position) > sightMetres + radiusMetres
    )
      continue;
    attitude.heading = heading;
    placement(model, foot, attitude);
    vec3.set(middle, foot[0], foot[1] + heightMetres / 2, foot[2]);
    if (radiusMetres < BAKED_FROM_METRES && meshRenderer.prepareShadow(frame, foot, radiusMetres))
      for (const part of parts) meshRenderer.drawShadow(part, model);
    for (const part of parts) meshRenderer.draw(part, model, middle, 1, 0);
  }
}
