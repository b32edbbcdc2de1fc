/** A model's solid brushes as sets of planes, in a tree of boxes, so that a level costs little more than a hut. */
import { type ReadonlyVec3, type Vec3, vec3 } from "../math/vector.ts";
import { type Box, brushesOf, sizeOf } from "../models/bounds.ts";
import type { Brush, Model } from "../models/model.ts";

/** The inside is where normal · point <= distance. */
interface Plane {
  readonly normal: ReadonlyVec3;
  readonly distance: number;
}

export interface Hull extends Box {
  /** Those of its box come first: they reject most things, and blunt the spikes that widening gives a sharp edge. */
  readonly planes: readonly Plane[];
}

/** The box around either a few hulls or two smaller trees. */
export interface HullTree extends Hull {
  readonly hulls: readonly Hull[];
  readonly branches: readonly HullTree[];
}

// biome-ignore format: a table
const AXES: readonly ReadonlyVec3[] = [[-1, 0, 0], [0, -1, 0], [0, 0, -1], [1, 0, 0], [0, 1, 0], [0, 0, 1]];
const LEAF_HULLS = 8;

const treesByModel = new WeakMap<Model, HullTree>();

export function hullTreeOf(model: Model): HullTree {
  const tree =
    treesByModel.get(model) ??
    grow(
      brushesOf(model)
        .filter(({ isSolid }) => isSolid)
        .map(hullOf),
    );
  treesByModel.set(model, tree);
  return tree;
}

function hullOf({ faces }: Brush): Hull {
  const vertices = [...new Set(faces.flatMap((face) => face.vertices))];
  return hullAround(vertices, [...AXES, ...faces.map((face) => face.normal)]);
}

function hullAround(points: readonly ReadonlyVec3[], normals: readonly ReadonlyVec3[]): Hull {
  const planes = normals.map((normal) => ({
    normal,
    distance: points.reduce((most, point) => Math.max(most, vec3.dot(normal, point)), -Infinity),
  }));
  const [west, bottom, north, east, top, south] = planes.map(({ distance }) => distance);
  return { planes, low: [-west, -bottom, -north], high: [east, top, south] };
}

/** Halves the hulls across the longest side of their box. */
function grow(hulls: Hull[]): HullTree {
  const low: Vec3 = [Infinity, Infinity, Infinity];
  const high: Vec3 = [-Infinity, -Infinity, -Infinity];
  for (const hull of hulls) {
    vec3.min(low, low, hull.low);
    vec3.max(high, high, hull.high);
  }
  const { planes } = hullAround(hulls.length > 0 ? [low, high] : [], AXES);
  if (hulls.length <= LEAF_HULLS) return { planes, low, high, hulls, branches: [] };
  const size = sizeOf({ low, high });
  const axis = size.indexOf(Math.max(...size));
  hulls.sort((a, b) => a.low[axis] + a.high[axis] - b.low[axis] - b.high[axis]);
  const half = Math.floor(hulls.length / 2);
  return { planes, low, high, hulls: [], branches: [grow(hulls.slice(0, half)), grow(hulls.slice(half))] };
}

/** The share of `way` after which it enters a hull of the tree, if that is sooner than `first`; or else `first`. */
export function firstEntry(tree: HullTree, start: ReadonlyVec3, way: ReadonlyVec3, first = Infinity): number {
  if (entry(tree, start, way) >= first) return first;
  let share = first;
  for (const hull of tree.hulls) share = Math.min(share, entry(hull, start, way));
  for (const branch of tree.branches) share = firstEntry(branch, start, way, share);
  return share;
}

function entry({ planes }: Hull, start: ReadonlyVec3, way: ReadonlyVec3): number {
  let enter = 0;
  let leave = 1;
  for (let index = 0; index < planes.length && enter <= leave; index++) {
    const outside = vec3.dot(planes[index].normal, start) - planes[index].distance;
    const approach = -vec3.dot(planes[index].normal, way);
    if (approach > 0) enter = Math.max(enter, outside / approach);
    else if (outside > 0) enter = Infinity;
    else if (approach < 0) leave = Math.min(leave, outside / approach);
  }
  return enter <= leave ? enter : Infinity;
}

const found: Hull[] = [];

/** The hulls whose boxes come within `metres` of a point, seen from above, lowest first. The next call reuses the list. */
export function hullsNear(tree: HullTree, point: ReadonlyVec3, metres: number): readonly Hull[] {
  found.length = 0;
  gather(tree, point, metres);
  return found.length > 1 ? found.sort(byBottom) : found;
}

function gather(tree: HullTree, point: ReadonlyVec3, metres: number): void {
  if (!isOver(tree, point, metres)) return;
  for (const hull of tree.hulls) if (isOver(hull, point, metres)) found.push(hull);
  for (const branch of tree.branches) gather(branch, point, metres);
}

function isOver({ low, high }: Box, point: ReadonlyVec3, metres: number): boolean {
  return (
    point[0] > low[0] - metres &&
    point[0] < high[0] + metres &&
    point[2] > low[2] - metres &&
    point[2] < high[2] + metres
  );
}

function byBottom(a: Hull, b: Hull): number {
  return a.low[1] - b.low[1];
}
