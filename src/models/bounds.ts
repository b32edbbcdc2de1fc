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

/** With no boxes it is inside out, and holds nothing. */
export function unionOf(boxes: readonly Box[]): Box {
  const low: Vec3 = [Infinity, Infinity, Infinity];
  const high: Vec3 = [-Infinity, -Infinity, -Infinity];
  for (const box of boxes) {
    vec3.min(low, low, box.low);
    vec3.max(high, high, box.high);
  }
  return { low, high };
}

/** Splits boxes at the median of their union's longest axis. */
export function halve<Item extends Box>(boxes: readonly Item[]): (readonly Item[])[] {
  const size = sizeOf(unionOf(boxes));
  const axis = size.indexOf(Math.max(...size));
  const sorted = boxes.toSorted((a, b) => a.low[axis] + a.high[axis] - b.low[axis] - b.high[axis]);
  const half = Math.floor(boxes.length / 2);
  return [sorted.slice(0, half), sorted.slice(half)];
}

export function middleOf({ low, high }: Box): Vec3 {
  return [(low[0] + high[0]) / 2, (low[1] + high[1]) / 2, (low[2] + high[2]) / 2];
}

export function sizeOf({ low, high }: Box): Vec3 {
  return [high[0] - low[0], high[1] - low[1], high[2] - low[2]];
}

const footprintsByModel = new WeakMap<Model, number>();

/** The model's horizontal bounding radius. */
export function footprintMetres(model: Model): number {
  const known = footprintsByModel.get(model);
  if (known !== undefined) return known;
  let metres = 0;
  forEachVertex(brushesOf(model), ([x, , z]) => {
    metres = Math.max(metres, hypot(x, z));
  });
  footprintsByModel.set(model, metres);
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
