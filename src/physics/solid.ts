/** A building as physics sees it: convex brushes that never move, tested in the building's own turned frame. */
import { type ReadonlyVec3, type Vec3, vec3 } from "../math/vector.ts";
import { shortest } from "../math/wrap.ts";
import type { Brush, Model } from "../models/model.ts";
import { type Body, displace, kineticJoules } from "./body.ts";
import { bounce, type Footing } from "./ground.ts";

/** The inside is where normal · point <= distance. */
interface Plane {
  readonly normal: ReadonlyVec3;
  readonly distance: number;
}

interface Hull {
  /** Those of its box come first: they reject most things, and blunt the spikes that widening gives a sharp edge. */
  readonly planes: readonly Plane[];
  readonly low: ReadonlyVec3;
  readonly high: ReadonlyVec3;
}

export interface Solid {
  /** From the lowest up. */
  readonly hulls: readonly Hull[];
  readonly radiusMetres: number;
  readonly position: ReadonlyVec3;
  readonly cosine: number;
  readonly sine: number;
  /** The unit that it is the body of, if it can be destroyed. */
  readonly ownerId: number | null;
}

// biome-ignore format: a table
const AXES: readonly ReadonlyVec3[] = [[-1, 0, 0], [0, -1, 0], [0, 0, -1], [1, 0, 0], [0, 1, 0], [0, 0, 1]];

const UP = AXES[4];
const start: Vec3 = [0, 0, 0];
const way: Vec3 = [0, 0, 0];

function hullOf({ faces }: Brush): Hull {
  const vertices = faces.flatMap((face) => face.vertices);
  const planes = [...AXES, ...faces.map((face) => face.normal)].map((normal) => ({
    normal,
    distance: vertices.reduce((most, vertex) => Math.max(most, vec3.dot(normal, vertex)), -Infinity),
  }));
  const [west, bottom, north, east, top, south] = planes.map(({ distance }) => distance);
  return { planes, low: [-west, -bottom, -north], high: [east, top, south] };
}

const hullsByModel = new WeakMap<Model, Hull[]>();

export function createSolid(
  model: Model,
  position: ReadonlyVec3,
  heading: number,
  ownerId: number | null,
): Solid {
  const hulls =
    hullsByModel.get(model) ??
    model.parts.flatMap((part) => part.brushes.map(hullOf)).sort((a, b) => a.low[1] - b.low[1]);
  hullsByModel.set(model, hulls);
  return {
    hulls,
    radiusMetres: model.radiusMetres,
    position,
    cosine: Math.cos(heading),
    sine: Math.sin(heading),
    ownerId,
  };
}

/** Turns a direction into the solid's frame or, with a `sense` of -1, out of it. */
function turn(out: Vec3, { cosine, sine }: Solid, x: number, y: number, z: number, sense = 1): Vec3 {
  out[0] = x * cosine + z * sine * sense;
  out[1] = y;
  out[2] = z * cosine - x * sine * sense;
  return out;
}

function locate(out: Vec3, solid: Solid, x: number, y: number, z: number): Vec3 {
  return turn(
    out,
    solid,
    shortest(x - solid.position[0]),
    y - solid.position[1],
    shortest(z - solid.position[2]),
  );
}

/** The share of `path`, from 0 to 1, after which it enters a brush; Infinity if it enters none. */
export function solidHit(solid: Solid, from: ReadonlyVec3, path: ReadonlyVec3): number {
  locate(start, solid, from[0], from[1], from[2]);
  turn(way, solid, path[0], path[1], path[2]);
  let first = Infinity;
  for (const { planes } of solid.hulls) {
    let enter = 0;
    let leave = 1;
    for (let index = 0; index < planes.length && enter <= leave; index++) {
      const outside = vec3.dot(planes[index].normal, start) - planes[index].distance;
      const approach = -vec3.dot(planes[index].normal, way);
      if (approach > 0) enter = Math.max(enter, outside / approach);
      else if (outside > 0) enter = Infinity;
      else if (approach < 0) leave = Math.min(leave, outside / approach);
    }
    if (enter <= leave) first = Math.min(first, enter);
  }
  return first;
}

/** Keeps a body out of each brush, after a first test of their circles. Returns the energy of the impact, or -1. */
export function touchSolid(body: Body, solid: Solid, footing: Footing): number {
  const { position, radiusMetres, halfHeightMetres } = body;
  locate(start, solid, position[0], position[1], position[2]);
  if (start[0] ** 2 + start[2] ** 2 > (solid.radiusMetres + radiusMetres) ** 2) return -1;
  let joules = -1;
  for (const { planes, high } of solid.hulls) {
    // Each plane is moved out by the body's reach toward it; the body is inside if its centre is behind them all.
    let shallowest = Infinity;
    let exit = planes[0].normal;
    for (let index = 0; index < planes.length && shallowest > 0; index++) {
      const { normal, distance } = planes[index];
      const reach =
        radiusMetres * Math.sqrt(normal[0] ** 2 + normal[2] ** 2) + halfHeightMetres * Math.abs(normal[1]);
      const depth = distance + reach - vec3.dot(normal, start);
      if (depth < shallowest) {
        shallowest = depth;
        exit = normal;
      }
    }
    if (shallowest <= 0) continue;
    const kerbMetres = high[1] + halfHeightMetres - start[1];
    if (kerbMetres < (footing.kerbMetres ?? 0)) {
      shallowest = kerbMetres;
      exit = UP;
    }
    vec3.scaleAndAdd(start, start, exit, shallowest);
    displace(body, turn(way, solid, exit[0], exit[1], exit[2], -1), shallowest);
    joules = Math.max(joules, kineticJoules(body.massKg, bounce(body, way, footing)));
  }
  return joules;
}

/**
 * The height of what stands in the way of something that passes (x, z) and needs the air up to `headMetres`
 * clear, or -Infinity. A brush wholly above that, such as a bridge's deck, is not in the way.
 */
export function obstacleTop(
  solid: Solid,
  x: number,
  z: number,
  headMetres: number,
  marginMetres: number,
): number {
  locate(start, solid, x, 0, z);
  let top = -Infinity;
  for (const { low, high } of solid.hulls) {
    // Having risen over one brush, it may meet the next.
    if (solid.position[1] + low[1] > Math.max(headMetres, top + 2 * marginMetres)) break;
    const isOver =
      start[0] > low[0] - marginMetres &&
      start[0] < high[0] + marginMetres &&
      start[2] > low[2] - marginMetres &&
      start[2] < high[2] + marginMetres;
    if (isOver) top = Math.max(top, solid.position[1] + high[1]);
  }
  return top;
}
