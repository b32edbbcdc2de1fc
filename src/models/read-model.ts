/**
 * `.map` text to a model. This is the one place where map space (8 units to the metre, z up, nose
 * toward +y) becomes game space (metres, y up, nose toward -z). That is a turn and no mirror, so
 * faces keep their winding.
 */
import { type ReadonlyVec3, type Vec3, vec3 } from "../math/vector.ts";
import { brushFaces } from "./brush-faces.ts";
import { MapError } from "./map-error.ts";
import type { Brush, Model, Part } from "./model.ts";
import { type MapBrush, type MapEntity, parseMap } from "./parse-map.ts";

export const MAP_UNITS_PER_METRE = 8;
const BODY = "body";

/** The body comes first, then the moving parts in the file's order. Throws a `MapError` for a faulty file. */
export function readModel(text: string): Model {
  const solids = parseMap(text).filter((entity) => entity.brushes.length > 0);
  if (solids.length === 0) throw new MapError(1, "the file has no brushes");

  const fixed = solids.filter((entity) => !entity.properties.has("pivot"));
  const brushes = fixed.flatMap((entity) => entity.brushes.map(toBrush));
  const parts: Part[] = [{ name: BODY, pivot: [0, 0, 0], brushes }];
  for (const entity of solids.filter((solid) => solid.properties.has("pivot"))) {
    const part = toMovingPart(entity);
    if (parts.some(({ name }) => name === part.name)) {
      throw new MapError(entity.line, `there is already a part named "${part.name}"`);
    }
    parts.push(part);
  }
  return { parts, radiusMetres: radiusOf(parts) };
}

function toMovingPart({ line, properties, brushes }: MapEntity): Part {
  const name = properties.get("name");
  if (!name) throw new MapError(line, 'this entity has a "pivot" but no "name"');

  const written = properties.get("pivot") ?? "";
  const numbers = written.trim().split(/\s+/).map(Number);
  if (numbers.length !== 3 || !numbers.every(Number.isFinite)) {
    throw new MapError(line, `the pivot of "${name}" must be three numbers, "x y z", not "${written}"`);
  }
  const [x, y, z] = numbers;
  return { name, pivot: toGamePoint([x, y, z]), brushes: brushes.map(toBrush) };
}

function toBrush(brush: MapBrush): Brush {
  const faces = brushFaces(brush).map(({ vertices, normal, texture }) => ({
    vertices: vertices.map(toGamePoint),
    normal: toGameAxes(normal),
    texture,
  }));
  return { faces };
}

function toGameAxes([x, y, z]: ReadonlyVec3): Vec3 {
  // Subtracting from zero never gives -0, as negating does.
  return [x, z, 0 - y];
}

function toGamePoint(mapPoint: ReadonlyVec3): Vec3 {
  const point = toGameAxes(mapPoint);
  vec3.scale(point, point, 1 / MAP_UNITS_PER_METRE);
  return point;
}

function radiusOf(parts: readonly Part[]): number {
  return parts
    .flatMap((part) => part.brushes)
    .flatMap((brush) => brush.faces)
    .flatMap((face) => face.vertices)
    .reduce((farthest, vertex) => Math.max(farthest, vec3.length(vertex)), 0);
}
