/** From the world to the HUD's grid, by the same matrix that drew the picture. */
import { type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import type { Camera } from "../../render/raster/camera.ts";
import type { Point } from "./edge.ts";

interface Size {
  readonly width: number;
  readonly height: number;
}

/** Returns the depth along the line of sight. `out` means something only if that is positive. */
export function project(
  out: Point,
  { viewProjection: m }: Camera,
  point: ReadonlyVec3,
  { width, height }: Size,
): number {
  const depth = m[3] * point[0] + m[7] * point[1] + m[11] * point[2] + m[15];
  out.x = (width / 2) * (1 + (m[0] * point[0] + m[4] * point[1] + m[8] * point[2] + m[12]) / depth);
  out.y = (height / 2) * (1 - (m[1] * point[0] + m[5] * point[1] + m[9] * point[2] + m[13]) / depth);
  return depth;
}

/** The unit direction in the world through a point of the picture, given from 0 to 1 across and down. */
export function unproject(out: Vec3, { view, projection }: Camera, across: number, down: number): Vec3 {
  const right = (2 * across - 1) / projection[0];
  const up = (1 - 2 * down) / projection[5];
  // The rows of the view matrix are the camera's own axes.
  for (let axis = 0; axis < 3; axis++)
    out[axis] = right * view[4 * axis] + up * view[4 * axis + 1] - view[4 * axis + 2];
  vec3.normalize(out, out);
  return out;
}
