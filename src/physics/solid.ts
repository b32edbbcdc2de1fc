/** A static collider, such as a building: convex hulls, tested in the model's local space. */

import { cos, sin, square } from "../math/portable.ts";
import { horizontalLength, type ReadonlyVec3, UP, type Vec3, vec3 } from "../math/vector.ts";
import { shortest } from "../math/wrap.ts";
import type { Model } from "../models/model.ts";
import { type Body, displace, kineticJoules } from "./body.ts";
import { bounce, type ContactMaterial } from "./ground.ts";
import { firstEntry, type HullTree, hullsNear, hullTreeOf } from "./solid-hulls.ts";

export interface Solid {
  readonly hulls: HullTree;
  readonly radiusMetres: number;
  readonly position: ReadonlyVec3;
  readonly cosine: number;
  readonly sine: number;
  /** The unit that this collider belongs to; null for indestructible scenery. */
  readonly ownerId: number | null;
  /** The number of the last ray that its grid tested it against, so that no ray tests it twice. */
  lastRay: number;
}

/** One brush may push a body into another, so those within this many of its radii are tested. */
const TOUCH_RADII = 2;

const start: Vec3 = [0, 0, 0];
const localPath: Vec3 = [0, 0, 0];

export function createSolid(
  model: Model,
  position: ReadonlyVec3,
  heading: number,
  ownerId: number | null,
): Solid {
  return {
    hulls: hullTreeOf(model),
    radiusMetres: model.radiusMetres,
    position,
    cosine: cos(heading),
    sine: sin(heading),
    ownerId,
    lastRay: 0,
  };
}

/** Rotates a direction from world space to local space or, with a `sign` of -1, back. */
function rotateToLocal(out: Vec3, { cosine, sine }: Solid, x: number, y: number, z: number, sign = 1): Vec3 {
  out[0] = x * cosine + z * sine * sign;
  out[1] = y;
  out[2] = z * cosine - x * sine * sign;
  return out;
}

function toLocalSpace(out: Vec3, solid: Solid, x: number, y: number, z: number): Vec3 {
  return rotateToLocal(
    out,
    solid,
    shortest(x - solid.position[0]),
    y - solid.position[1],
    shortest(z - solid.position[2]),
  );
}

/** Raycast: the share of `path`, from 0 to 1, at which it enters a brush; Infinity if it enters none. */
export function solidHit(solid: Solid, from: ReadonlyVec3, path: ReadonlyVec3): number {
  toLocalSpace(start, solid, from[0], from[1], from[2]);
  rotateToLocal(localPath, solid, path[0], path[1], path[2]);
  return firstEntry(solid.hulls, start, localPath);
}

/** Transforms a point from the model's local space to world space. */
export function pointOf(solid: Solid, [x, y, z]: ReadonlyVec3): Vec3 {
  const point = rotateToLocal([0, 0, 0], solid, x, y, z, -1);
  vec3.add(point, point, solid.position);
  return point;
}

/** Pushes a body out of each brush, after a bounding circle test. Returns the energy of the impact, or -1. */
export function collideWithSolid(
  body: Body,
  solid: Solid,
  material: ContactMaterial,
  radiusMetres = body.radiusMetres,
): number {
  const { position, halfHeightMetres } = body;
  toLocalSpace(start, solid, position[0], position[1], position[2]);
  if (square(start[0]) + square(start[2]) > square(solid.radiusMetres + radiusMetres)) return -1;
  let joules = -1;
  for (const { planes, high } of hullsNear(solid.hulls, start, TOUCH_RADII * radiusMetres)) {
    // Each plane is expanded by the body's extent (a Minkowski sum). They overlap if the centre is behind every plane.
    let shallowest = Infinity;
    let exit = planes[0].normal;
    for (let index = 0; index < planes.length && shallowest > 0; index++) {
      const { normal, distance } = planes[index];
      const reach = radiusMetres * horizontalLength(normal) + halfHeightMetres * Math.abs(normal[1]);
      const depth = distance + reach - vec3.dot(normal, start);
      if (depth < shallowest) {
        shallowest = depth;
        exit = normal;
      }
    }
    if (shallowest <= 0) continue;
    const stepUpMetres = high[1] + halfHeightMetres - start[1];
    if (stepUpMetres < (material.stepUpMetres ?? 0)) {
      shallowest = stepUpMetres;
      exit = UP;
    }
    vec3.scaleAndAdd(start, start, exit, shallowest);
    displace(body, rotateToLocal(localPath, solid, exit[0], exit[1], exit[2], -1), shallowest);
    joules = Math.max(joules, kineticJoules(body.massKg, bounce(body, localPath, material)));
  }
  return joules;
}

/**
 * The top of the highest brush near (x, z) that blocks something whose own top is at `headMetres`, or -Infinity.
 * A brush wholly above that, such as a bridge's deck, is ignored.
 */
export function obstacleTop(
  solid: Solid,
  x: number,
  z: number,
  headMetres: number,
  marginMetres: number,
): number {
  toLocalSpace(start, solid, x, 0, z);
  let top = -Infinity;
  for (const { low, high } of hullsNear(solid.hulls, start, marginMetres)) {
    // Having risen over one brush, it may meet the next.
    if (solid.position[1] + low[1] > Math.max(headMetres, top + 2 * marginMetres)) break;
    top = Math.max(top, solid.position[1] + high[1]);
  }
  return top;
}
