/** A hierarchy of levels of detail. Each node holds the brushes of one region, and a few boxes that can stand in for them. */
import { type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { type Box, boxAround, halve, middleOf, sizeOf, unionOf } from "../../models/bounds.ts";
import type { Brush, Face } from "../../models/model.ts";

export interface PackedFaces {
  /** Many vertices make several meshes. */
  readonly addresses: readonly number[];
  readonly faces: number;
}

export interface MeshNode {
  readonly centre: ReadonlyVec3;
  readonly radiusMetres: number;
  readonly coarse: PackedFaces;
  /** The radius of the largest of the boxes in `coarse`. */
  readonly errorMetres: number;
  /** A leaf has its true faces, and any other node has two children. */
  readonly exact: PackedFaces | null;
  readonly children: readonly MeshNode[];
}

interface Boxed extends Box {
  readonly brush: Brush;
  readonly radiusMetres: number;
}

/** Some brushes and the box round them. It is split when its halves are first asked for. */
interface Region extends Box {
  readonly items: readonly Boxed[];
  halves?: Region[];
}

type Pack = (faces: readonly Face[]) => PackedFaces;

/** Every shipped model's parts are single leaves. */
export const LEAF_FACES = 512;
/** A node's brushes are halved this many times, and each share gets a box. */
const BOX_SPLITS = 3;
/** Each side's outward normal, and its corners, clockwise. Bits 0, 1 and 2 of a corner say that it is high in x, y and z. */
// biome-ignore format: a table
const BOX_SIDES: readonly (readonly [Vec3, readonly number[]])[] = [
  [[-1, 0, 0], [0, 2, 6, 4]], [[1, 0, 0], [1, 5, 7, 3]],
  [[0, -1, 0], [0, 4, 5, 1]], [[0, 1, 0], [2, 3, 7, 6]],
  [[0, 0, -1], [0, 1, 3, 2]], [[0, 0, 1], [4, 6, 7, 5]],
];

/** There must be a brush, and each must have a face. */
export function meshTreeOf(brushes: readonly Brush[], pack: Pack): MeshNode {
  const items = brushes.map((brush) => {
    const box = boxAround([brush]);
    return { low: box.low, high: box.high, brush, radiusMetres: radiusOf(box) };
  });
  return nodeOf(regionOf(items), pack);
}

/** The true faces of the whole tree. */
export function exactAddresses({ exact, children }: MeshNode): readonly number[] {
  return exact?.addresses ?? children.flatMap(exactAddresses);
}

function regionOf(items: readonly Boxed[]): Region {
  return { ...unionOf(items), items };
}

function halvesOf(region: Region): Region[] {
  region.halves ??= region.items.length > 1 ? halve(region.items).map(regionOf) : [region];
  return region.halves;
}

function nodeOf(region: Region, pack: Pack): MeshNode {
  const { items } = region;
  const isLeaf =
    items.length === 1 || items.reduce((sum, { brush }) => sum + brush.faces.length, 0) <= LEAF_FACES;
  const exact = isLeaf ? pack(items.flatMap(({ brush }) => brush.faces)) : null;
  let groups = [region];
  for (let split = 0; split < BOX_SPLITS; split++) groups = groups.flatMap(halvesOf);
  return {
    centre: middleOf(region),
    radiusMetres: radiusOf(region),
    coarse:
      exact && exact.faces <= groups.length * BOX_SIDES.length ? exact : pack(groups.flatMap(facesAround)),
    errorMetres: Math.max(...groups.map(radiusOf)),
    exact,
    children: isLeaf ? [] : halvesOf(region).map((half) => nodeOf(half, pack)),
  };
}

/** Each side of the box has the paint of the largest brush, on the face that looks most nearly the same way. */
function facesAround({ low, high, items }: Region): Face[] {
  const corners = Array.from(
    { length: 8 },
    (_, bits) => low.map((least, axis) => ((bits >> axis) & 1 ? high[axis] : least)) as Vec3,
  );
  const { faces } = mostOf(items, ({ radiusMetres }) => radiusMetres).brush;
  return BOX_SIDES.map(([normal, ring]) => ({
    normal,
    vertices: ring.map((corner) => corners[corner]),
    texture: mostOf(faces, (face) => vec3.dot(face.normal, normal)).texture,
  }));
}

function radiusOf(box: Box): number {
  return vec3.length(sizeOf(box)) / 2;
}

function mostOf<Item>(items: readonly Item[], measure: (item: Item) => number): Item {
  return items.reduce((best, item) => (measure(item) > measure(best) ? item : best));
}
