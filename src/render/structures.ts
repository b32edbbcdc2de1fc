/** Draws a terrain's buildings and bridges. */
import { type Attitude, placement } from "../math/attitude.ts";
import { mat4, type Vec3, vec3 } from "../math/vector.ts";
import { nearestCopy } from "../math/wrap.ts";
import { surfaceHeight } from "../terrain/terrain.ts";
import type { Camera } from "./camera.ts";
import type { Frame } from "./frame.ts";
import type { Stage } from "./stage.ts";

const foot: Vec3 = [0, 0, 0];
const middle: Vec3 = [0, 0, 0];
const attitude: Attitude = { heading: 0, pitch: 0, bank: 0 };
const model = mat4.create();

export function drawStructures(
  { terrain, meshes, atmosphere, props }: Stage,
  frame: Frame,
  camera: Camera,
): void {
  for (const { model: name, x, z, heading } of terrain.structures) {
    const { parts, radiusMetres, heightMetres } = meshes[name];
    vec3.set(foot, x, surfaceHeight(terrain, x, z), z);
    nearestCopy(foot, camera.position, foot);
    if (
      !frame.mayShow(foot, 2 * radiusMetres) ||
      vec3.distance(foot, camera.position) > atmosphere.sightMetres
    )
      continue;
    attitude.heading = heading;
    placement(model, foot, attitude);
    vec3.set(middle, foot[0], foot[1] + heightMetres / 2, foot[2]);
    if (props.aimShadow(frame, foot, radiusMetres)) for (const part of parts) props.drawShadow(part, model);
    for (const part of parts) props.draw(part, model, middle, 1, 0);
  }
}
