/** A model's collision shape: a convex hull for each solid brush, in a bounding volume hierarchy (BVH). */
import { type ReadonlyVec3, vec3 } from "../math/vector.ts";
import { type Box, brushesOf, halve, unionOf } from "../models/bounds.ts";
import type { Brush, Model } from "../models/model.ts";

/** The inside is where normal · point <= distance. */
interface Plane {
  readonly normal: ReadonlyVec3;
  readonly distance: number;
}

export interface Hull extends Box {
  /** The bounding box's planes come first. They reject early, and bevel sharp edges when the hull is expanded. */
  readonly planes: readonly Plane[];
}

/** A BVH node: the bounding box of a few hulls (a leaf) or of two child nodes. */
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
    buildTree(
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

function buildTree(hulls: readonly Hull[]): HullTree {
  const { low, high } = unionOf(hulls);
  const { planes } = hullAround(hulls.length > 0 ? [low, high] : [], AXES);
  if (hulls.length <= LEAF_HULLS) return { planes, low, high, hulls, branches: [] };
  return { planes, low, high, hulls: [], branches: halve(hulls).map(buildTree) };
}

/** Raycast: the share of `path` at which it first enters a hull, or `first` if that is smaller. */
export function firstEntry(
  tree: HullTree,
  start: ReadonlyVec3,
  path: ReadonlyVec3,
  first = Infinity,
): number {
  if (entryShare(tree, start, path) >= first) return first;
  let share = first;
  for (const hull of tree.hulls) share = Math.min(share, entryShare(hull, start, path));
  for (const branch of tree.branches) share = firstEntry(branch, start, path, share);
  return share;
}

function entryShare({ planes }: Hull, start: ReadonlyVec3, path: ReadonlyVec3): number {
  let enter = 0;
  let leave = 1;
  for (let index = 0; index < planes.length && enter <= leave; index++) {
    const outside = vec3.dot(planes[index].normal, start) - planes[index].distance;
    const approach = -vec3.dot(planes[index].normal, path);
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
  collectNear(tree, point, metres);
  return found.length > 1 ? found.sort(byBottom) : found;
}

function collectNear(tree: HullTree, point: ReadonlyVec3, metres: number): void {
  if (!isOver(tree, point, metres)) return;
  for (const hull of tree.hulls) if (isOver(hull, point, metres)) found.push(hull);
  for (const branch of tree.branches) collectNear(branch, point, metres);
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
