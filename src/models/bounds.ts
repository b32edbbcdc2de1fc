/** Bounding boxes and radii of brushes and models. */

import { hypot } from "../math/portable.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../math/vector.ts";
import type { Brush, Model, Part } from "./model.ts";

export interface Box {
  readonly low: ReadonlyVec3;
  readonly high: ReadonlyVec3;
}

export function brushesOf({ parts }: Pick<Model, "parts">): Brush[] {
  return parts.flatMap((part) => part.brushes);
}

/** With no brushes, it is the origin. */
export function boxAround(brushes: readonly Brush[]): Box {
  const low: Vec3 = [...(brushes[0]?.faces[0].vertices[0] ?? [0, 0, 0])] as Vec3;
  const high: Vec3 = [...low];
  forEachVertex(brushes, (vertex) => {
    vec3.min(low, low, vertex);
    vec3.max(high, high, vertex);
  });
  return { low, high };
}

export function middleOf({ low, high }: Box): Vec3 {
  return [(low[0] + high[0]) / 2, (low[1] + high[1]) / 2, (low[2] + high[2]) / 2];
}

export function sizeOf({ low, high }: Box): Vec3 {
  return [high[0] - low[0], high[1] - low[1], high[2] - low[2]];
}

/** The model's horizontal bounding radius. */
export function footprintMetres(model: Model): number {
  let metres = 0;
  forEachVertex(brushesOf(model), ([x, , z]) => {
    metres = Math.max(metres, hypot(x, z));
  });
  return metres;
}

export function modelOf(parts: readonly Part[]): Model {
  let radiusMetres = 0;
  forEachVertex(brushesOf({ parts }), (vertex) => {
    radiusMetres = Math.max(radiusMetres, vec3.length(vertex));
  });
  return { parts, radiusMetres };
}

export function forEachVertex(brushes: readonly Brush[], visit: (vertex: Vec3) => void): void {
  for (const { faces } of brushes) for (const { vertices } of faces) vertices.forEach(visit);
}
