/** The box that a unit's model fills on the screen. */
import type { Unit } from "../../game/state/unit.ts";
import { mat4, type ReadonlyVec3, vec3 } from "../../math/vector.ts";
import { forEachVertex } from "../../models/bounds.ts";
import { isDrawn } from "../../models/materials.ts";
import type { Model, Part } from "../../models/model.ts";
import type { Camera } from "../raster/camera.ts";
import type { Pose } from "./pose.ts";

/** `x` and `y` are its top left corner. */
export interface ScreenBox {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A corner that is behind the camera counts as this far in front of it. */
const LEAST_DEPTH_METRES = 1;
/** The 26 directions from the middle of a cube to its faces, edges and corners. */
const DIRECTIONS = [-1, 0, 1]
  .flatMap((x, _, steps) => steps.flatMap((y) => steps.map((z): ReadonlyVec3 => [x, y, z])))
  .filter((direction) => direction.some(Boolean));

const cornersByPart = new WeakMap<Part, readonly ReadonlyVec3[]>();
const toClip = mat4.create();

/** The outermost corners of a part, which are far fewer than its vertices. Foundations are cut off at the ground. */
function outerCorners(part: Part): readonly ReadonlyVec3[] {
  const known = cornersByPart.get(part);
  if (known) return known;
  const outermost: ReadonlyVec3[] = [];
  forEachVertex(part.brushes.filter(isDrawn), ([x, y, z]) => {
    const vertex: ReadonlyVec3 = [x, Math.max(0, y), z];
    DIRECTIONS.forEach((direction, index) => {
      if (!outermost[index] || vec3.dot(vertex, direction) > vec3.dot(outermost[index], direction))
        outermost[index] = vertex;
    });
  });
  const corners = [...new Set(outermost)];
  cornersByPart.set(part, corners);
  return corners;
}

/** `pose` has placed the unit's hull. False, with `out` untouched, if the unit is behind the camera. */
export function measureBox(
  out: ScreenBox,
  unit: Unit,
  model: Model,
  pose: Pose,
  camera: Camera,
  size: Size,
): boolean {
  const { view } = camera;
  const { centre } = pose;
  if (view[2] * centre[0] + view[6] * centre[1] + view[10] * centre[2] + view[14] >= 0) return false;
  let left = Infinity;
  let right = -Infinity;
  let low = Infinity;
  let high = -Infinity;
  for (const part of model.parts) {
    const m = mat4.multiply(toClip, camera.viewProjection, pose.placePart(unit, part));
    for (const corner of outerCorners(part)) {
      const x = corner[0];
      const y = corner[1];
      const z = corner[2];
      const depth = Math.max(LEAST_DEPTH_METRES, m[3] * x + m[7] * y + m[11] * z + m[15]);
      const across = (m[0] * x + m[4] * y + m[8] * z + m[12]) / depth;
      const up = (m[1] * x + m[5] * y + m[9] * z + m[13]) / depth;
      left = Math.min(left, across);
      right = Math.max(right, across);
      low = Math.min(low, up);
      high = Math.max(high, up);
    }
  }
  if (left > right) return false;
  out.x = ((1 + left) * size.width) / 2;
  out.y = ((1 - high) * size.height) / 2;
  out.width = ((right - left) * size.width) / 2;
  out.height = ((high - low) * size.height) / 2;
  return true;
}
