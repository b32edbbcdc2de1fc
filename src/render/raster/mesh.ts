/** Packs a model's faces for the kernel, in the layout that kernel/mesh.ts describes. */
import type { ReadonlyVec3 } from "../../math/vector.ts";
import { boxAround } from "../../models/bounds.ts";
import { materialOf } from "../../models/materials.ts";
import type { Brush, Face, Model, Part } from "../../models/model.ts";
import { type Kernel, KernelArray } from "./kernel.ts";
import { LEAF_FACES, type MeshNode, meshTreeOf, type PackedFaces } from "./mesh-tree.ts";

export interface MeshPart {
  readonly name: string;
  readonly pivot: ReadonlyVec3;
  /** Null if it has no face to draw. */
  readonly tree: MeshNode | null;
  readonly isBlur: boolean;
}

export interface Mesh {
  /** See-through faces come last, as parts of their own. */
  readonly parts: readonly MeshPart[];
  /** The whole of a small model, as a tree or a rock is drawn close by. */
  readonly nearAddress: number;
  /** Its first brush alone, which stands in for a tree or a rock far away. A high crown must taper to the ground, or it floats. */
  readonly farAddress: number;
  /** Its first few brushes, which stand in for it at a middling distance. */
  readonly middleAddress: number;
  readonly radiusMetres: number;
  readonly heightMetres: number;
}

const FINISHES = ["matte", "glow", "blur"];
const MIDDLE_FACES = 40;
const MOST_VERTICES = 4096;
/** Well within the kernel's room for one polygon, even when the near plane adds corners to it. */
const MOST_CORNERS = 256;
/** A model with a larger radius spans too much air for one haze to suit all its faces. */
const DEEP_METRES = 150;

export function createMesh(kernel: Kernel, { parts, radiusMetres }: Model): Mesh {
  const isDeep = radiusMetres > DEEP_METRES;
  const meshParts = [false, true].flatMap((isBlur) =>
    parts.map((part) => meshPartOf(kernel, part, isBlur, isDeep)),
  );
  const brushes = parts.flatMap((part) => part.brushes);
  const packFirst = (count: number): number =>
    pack(
      kernel,
      drawnOf(brushes.slice(0, count), false).flatMap(({ faces }) => faces),
      false,
    ).addresses[0];
  const heightMetres = Math.max(0, boxAround(brushes).high[1]);
  return {
    parts: meshParts.filter(({ tree }) => tree),
    nearAddress: packFirst(countWithin(brushes, LEAF_FACES)),
    farAddress: packFirst(1),
    middleAddress: packFirst(countWithin(brushes, MIDDLE_FACES)),
    radiusMetres,
    heightMetres,
  };
}

/** A part of a small model by itself, without its see-through faces. */
export function solidMeshOf(kernel: Kernel, part: Part): MeshPart {
  return meshPartOf(kernel, part, false, false);
}

function meshPartOf(
  kernel: Kernel,
  { name, pivot, brushes }: Part,
  isBlur: boolean,
  isDeep: boolean,
): MeshPart {
  const drawn = drawnOf(brushes, isBlur);
  const tree = drawn.length > 0 ? meshTreeOf(drawn, (faces) => pack(kernel, faces, isDeep)) : null;
  return { name, pivot, isBlur, tree };
}

/** The brushes with only their see-through faces, or only their opaque ones. */
function drawnOf(brushes: readonly Brush[], isBlur: boolean): Brush[] {
  const isWanted = ({ texture }: Face): boolean => {
    const material = materialOf(texture);
    return material !== null && (material.finish === "blur") === isBlur;
  };
  return brushes
    .map((brush) => ({ ...brush, faces: brush.faces.filter(isWanted) }))
    .filter(({ faces }) => faces.length > 0);
}

/** How many of the first brushes draw no more than `mostFaces` between them. It is always one at least. */
function countWithin(brushes: readonly Brush[], mostFaces: number): number {
  let faces = 0;
  const over = brushes.findIndex((brush) => {
    faces += brush.faces.filter(({ texture }) => materialOf(texture)).length;
    return faces > mostFaces;
  });
  return over < 0 ? brushes.length : Math.max(1, over);
}

/** A face takes two rows of four words, and then its indices, padded to a whole row. */
function faceWords(indices: readonly number[]): number {
  return 4 * (2 + Math.ceil(indices.length / 4));
}

function pack(kernel: Kernel, drawn: readonly Face[], isDeep: boolean): PackedFaces {
  const addresses: number[] = [];
  // The faces of a brush share their corners, so each is projected once.
  let vertices = new Map<ReadonlyVec3, number>();
  let faces: { head: number[]; indices: number[] }[] = [];

  const flush = (): void => {
    if (faces.length === 0) return;
    const length = faces.reduce((sum, { indices }) => sum + faceWords(indices), 4 + vertices.size * 4);
    const { view, address } = new KernelArray(kernel, Float32Array, length);
    const words = new Uint32Array(view.buffer, address, length);
    view.set([vertices.size, faces.length, Number(isDeep)]);
    for (const [point, index] of vertices) view.set([...point, 1], 4 + index * 4);
    let at = 4 + vertices.size * 4;
    for (const { head, indices } of faces) {
      view.set(head, at);
      words.set(indices, at + head.length);
      at += faceWords(indices);
    }
    addresses.push(address);
    vertices = new Map();
    faces = [];
  };

  for (const face of drawn.flatMap(slices)) {
    const material = materialOf(face.texture);
    if (!material) continue;
    if (vertices.size + face.vertices.length > MOST_VERTICES) flush();
    const indices = face.vertices.map((point) => {
      if (!vertices.has(point)) vertices.set(point, vertices.size);
      return vertices.get(point) ?? 0;
    });
    faces.push({
      head: [...face.normal, indices.length, ...material.colour, FINISHES.indexOf(material.finish)],
      indices,
    });
  }
  flush();
  return { addresses, faces: drawn.length };
}

/** The face itself or, if it has too many corners, a fan of smaller ones. */
function slices(face: Face): Face[] {
  const { vertices } = face;
  if (vertices.length <= MOST_CORNERS) return [face];
  const rest = { ...face, vertices: [vertices[0], ...vertices.slice(MOST_CORNERS - 1)] };
  return [{ ...face, vertices: vertices.slice(0, MOST_CORNERS) }, ...slices(rest)];
}
