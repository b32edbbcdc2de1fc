/** Interpolation of a body between steps, on a map that wraps. */
import { type Vec3, vec3 } from "../../math/vector.ts";
import { nearestCopy } from "../../math/wrap.ts";
import type { Body } from "../../physics/body.ts";
import type { Camera } from "../raster/camera.ts";

/** Where a body is drawn: between its last two steps, in the copy of the world nearest the camera. */
export function drawnPosition(out: Vec3, body: Body, camera: Camera, blend: number): Vec3 {
  vec3.lerp(out, body.previous, body.position, blend);
  return nearestCopy(out, camera.position, out);
}
