/** Packs a model's faces for the kernel, in the layout that kernel/mesh.ts describes. */
import type { ReadonlyVec3 } from "../math/vector.ts";
import { materialOf } from "../models/materials.ts";
import type { Model, Part } from "../models/model.ts";
import { type Kernel, Shared } from "./kernel.ts";

export interface MeshPart {
  readonly name: string;
  readonly pivot: ReadonlyVec3;
  /** A part with many vertices is several meshes. */
  readonly addresses: readonly number[];
  readonly isBlur: boolean;
}

export interface Mesh {
  /** See-through faces come last, as parts of their own. */
  readonly parts: readonly MeshPart[];
  /** Its first brush alone, which stands in for a tree or a rock far away. */
  readonly farAddress: number;
  readonly radiusMetres: number;
  readonly heightMetres: number;
}

const FINISHES = ["matte", "glow", "blur"];
const MOST_VERTICES = 4096;

export function createMesh(kernel: Kernel, { parts, radiusMetres }: Model): Mesh {
  const meshParts = [false, true].flatMap((isBlur) =>
    parts.map((part) => ({
      name: part.name,
      pivot: part.pivot,
      isBlur,
      addresses: packPart(kernel, part, isBlur),
    })),
  );
  const brushes = parts.flatMap((part) => part.brushes);
  const [farAddress] = packPart(kernel, { ...parts[0], brushes: brushes.slice(0, 1) }, false);
  const heightMetres = brushes
    .flatMap(({ faces }) => faces.flatMap((face) => face.vertices))
    .reduce((most, [, y]) => Math.max(most, y), 0);
  return {
    parts: meshParts.filter(({ addresses }) => addresses.length > 0),
    farAddress,
    radiusMetres,
    heightMetres,
  };
}

function packPart(kernel: Kernel, part: Part, isBlur: boolean): number[] {
  const addresses: number[] = [];
  let vertices = new Map<string, { index: number; point: ReadonlyVec3 }>();
  let faces: { head: number[]; indices: number[] }[] = [];

  const flush = (): void => {
    if (faces.length === 0) return;
    const length = faces.reduce(
      (sum, { indices }) => sum + 8 + Math.ceil(indices.length / 4) * 4,
      4 + vertices.size * 4,
    );
    const { view, address } = new Shared(kernel, Float32Array, length);
    const words = new Uint32Array(view.buffer, address, length);
    view.set([vertices.size, faces.length]);
    for (const { index, point } of vertices.values()) view.set([...point, 1], 4 + index * 4);
    let at = 4 + vertices.size * 4;
    for (const { head, indices } of faces) {
      view.set(head, at);
      words.set(indices, at + 8);
      at += 8 + Math.ceil(indices.length / 4) * 4;
    }
    addresses.push(address);
    vertices = new Map();
    faces = [];
  };

  for (const face of part.brushes.flatMap((brush) => brush.faces)) {
    const material = materialOf(face.texture);
    if (!material || (material.finish === "blur") !== isBlur) continue;
    if (vertices.size + face.vertices.length > MOST_VERTICES) flush();
    const indices = face.vertices.map((point) => {
      const vertex = vertices.get(point.join()) ?? { index: vertices.size, point };
      vertices.set(point.join(), vertex);
      return vertex.index;
    });
    faces.push({
      head: [...face.normal, indices.length, ...material.colour, FINISHES.indexOf(material.finish)],
      indices,
    });
  }
  flush();
  return addresses;
}
