/** How a model comes apart: its body is cut into chunks, the lowest of which stay as the wreck, and its parts come off whole. */

import { hash } from "../../math/random.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import type { Work } from "../../math/work.ts";
import { boxAround, middleOf, sizeOf } from "../../models/bounds.ts";
import { brushFaces } from "../../models/brush-faces.ts";
import { materialOf } from "../../models/materials.ts";
import type { Brush, Model, Part } from "../../models/model.ts";
import type { Side } from "../../models/parse-map.ts";
import { heightAbove } from "../../models/plane.ts";
import type { Kernel } from "../raster/kernel.ts";
import { type MeshPart, solidMeshOf } from "../raster/mesh.ts";

export interface Shard extends MeshPart {
  /** In the model's frame. */
  readonly centre: ReadonlyVec3;
  readonly radiusMetres: number;
}

export interface Fracture {
  readonly core: MeshPart;
  /** The largest first. */
  readonly shards: readonly Shard[];
}

/** The body is halved this many times, each time across the longest side of what is left. */
const HALVINGS = 4;
/** A cut leans from square by up to this slope, so that chunks are not boxes. */
const LEAN = 0.5;
/** The two faces of a cut. They are dark, so that chunks show against the fire. */
const CUT_TEXTURES = ["charcoal", "barn_red"] as const;
/** This share of the chunks stays, those nearest the foot first. Height counts for this much more than breadth. */
const CORE = { share: 0.3, heightWeight: 2 } as const;
/** Beyond these limits a model only collapses. A boss may have any radius. */
const MOST = { faces: 1500, radiusMetres: 60 } as const;

/** Null for a model that is too large to take apart. */
export function* fracture(
  kernel: Kernel,
  { parts, radiusMetres }: Model,
  isBoss: boolean,
): Work<Fracture | null> {
  const body = parts.find(({ name }) => name === "body");
  if (
    !body ||
    (radiusMetres > MOST.radiusMetres && !isBoss) ||
    body.brushes.flatMap(({ faces }) => faces).length > MOST.faces
  )
    return null;
  const chunks = (yield* halve(body.brushes, HALVINGS, 1)).sort(
    (a, b) => metresFromFoot(a) - metresFromFoot(b),
  );
  const kept = chunks.splice(0, Math.ceil(CORE.share * chunks.length)).flat();
  const loose = [
    ...parts.filter((part) => part !== body),
    ...chunks.map((brushes) => ({ ...body, brushes })),
  ];
  const shards: Shard[] = [];
  for (const part of loose) {
    shards.push(...shardOf(kernel, part));
    yield;
  }
  shards.sort((a, b) => b.radiusMetres - a.radiusMetres);
  return { core: solidMeshOf(kernel, { ...body, brushes: kept }), shards };
}

function* halve(brushes: readonly Brush[], times: number, seed: number): Work<(readonly Brush[])[]> {
  if (brushes.length === 0) return [];
  if (times === 0) return [brushes];
  const box = boxAround(brushes);
  const size = sizeOf(box);
  const longest = Math.max(...size);
  const across = size.map((metres, axis) =>
    metres === longest ? 1 : LEAN * (2 * hash(3 * seed + axis) - 1),
  ) as Vec3;
  const chunks: (readonly Brush[])[] = [];
  for (const [side, texture] of CUT_TEXTURES.entries()) {
    const normal = vec3.scale([0, 0, 0], across, (side === 0 ? 1 : -1) / vec3.length(across)) as Vec3;
    const cut = { normal, distance: vec3.dot(normal, middleOf(box)), texture };
    const half: Brush[] = [];
    for (const brush of brushes) {
      const left = inside(brush, cut);
      half.push(...left);
      // Only a brush that has been cut takes any time.
      if (left.length > 0 && left[0] !== brush) yield;
    }
    chunks.push(...(yield* halve(half, times - 1, 2 * seed + side)));
  }
  return chunks;
}

/** What is left of a brush behind a cut: all of it, some of it or nothing. */
function inside(brush: Brush, cut: Side): Brush[] {
  const heights = brush.faces.flatMap(({ vertices }) => vertices.map((vertex) => heightAbove(cut, vertex)));
  if (heights.every((height) => height <= 0)) return [brush];
  if (heights.every((height) => height >= 0)) return [];
  const sides = brush.faces.map(({ normal, vertices, texture }) => ({
    normal,
    distance: vec3.dot(normal, vertices[0]),
    texture,
  }));
  const faces = brushFaces([...sides, cut]);
  return typeof faces === "string" ? [] : [{ ...brush, faces }];
}

function metresFromFoot(brushes: readonly Brush[]): number {
  const [x, y, z] = middleOf(boxAround(brushes));
  return Math.hypot(x, CORE.heightWeight * y, z);
}

/** A rotor's blur is no part of it. */
function shardOf(kernel: Kernel, part: Part): Shard[] {
  const brushes = part.brushes.filter(({ faces }) =>
    faces.some(({ texture }) => (materialOf(texture)?.finish ?? "blur") !== "blur"),
  );
  if (brushes.length === 0) return [];
  const box = boxAround(brushes);
  return [
    { ...solidMeshOf(kernel, part), centre: middleOf(box), radiusMetres: vec3.length(sizeOf(box)) / 2 },
  ];
}
