/** Where something in the world is on the screen: in view, or at the edge on its ray. */
import { type Vec3, vec3 } from "../../math/vector.ts";
import type { Body } from "../../physics/body.ts";
import { drawnPosition } from "../../render/placement/drawn-position.ts";
import type { HudContext } from "../drawing/context.ts";
import { edgePoint, type Point, wayTo } from "../drawing/edge.ts";
import { project } from "../drawing/projection.ts";

export interface Mark {
  /** The interpolated world position, wrapped to be nearest the camera. */
  readonly position: Vec3;
  /** Its place in the picture if it is in view, and otherwise its arrow's. */
  readonly point: Point;
  readonly way: Point;
  isInView: boolean;
  isBehind: boolean;
  metres: number;
  pixelsPerMetre: number;
}

/** Arrows stand this far in from the edge. A bracket becomes an arrow at the same line, so that nothing jumps. */
export const INSET_PIXELS = 9;

const inCamera: Vec3 = [0, 0, 0];

export function createMark(): Mark {
  return {
    position: [0, 0, 0],
    point: { x: 0, y: 0 },
    way: { x: 0, y: 1 },
    isInView: false,
    isBehind: false,
    metres: 0,
    pixelsPerMetre: 0,
  };
}

export function locate(mark: Mark, body: Body, { surface, camera, blend, bottom }: HudContext): Mark {
  const { position, point, way } = mark;
  const { width, height } = surface;
  const depth = project(point, camera, drawnPosition(position, body, camera, blend), surface);
  vec3.transformMat4(inCamera, position, camera.view);
  wayTo(way, inCamera);
  mark.metres = vec3.length(inCamera);
  mark.pixelsPerMetre = (camera.projection[5] * height) / 2 / depth;
  mark.isBehind = depth <= 0;
  mark.isInView =
    depth > 0 &&
    Math.abs(point.x - width / 2) <= width / 2 - INSET_PIXELS &&
    point.y >= INSET_PIXELS &&
    point.y <= bottom - INSET_PIXELS;
  if (!mark.isInView) edgePoint(point, way, width, height, INSET_PIXELS, bottom);
  return mark;
}
