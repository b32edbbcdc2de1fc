/**
 * A `.map` file to a model. This is the one place where map space (8 units to the metre, z up, nose
 * toward +y) becomes game space (metres, y up, nose toward -z). That is a turn and no mirror, so
 * faces keep their winding.
 */
import { type Vec3, vec3 } from "../math/vector.ts";
import { modelOf } from "./bounds.ts";
import { brushFaces, volumeWithin } from "./brush-faces.ts";
import { contentsOf, withBacksPainted } from "./contents.ts";
import { omittedEntities } from "./layers.ts";
import { MapError } from "./map-error.ts";
import type { Brush, Face, Model, Part } from "./model.ts";
import { type MapBrush, type MapEntity, parseMap } from "./parse-map.ts";
import { recentre } from "./recentre.ts";
import { Warnings } from "./warnings.ts";

export const MAP_UNITS_PER_METRE = 8;
const BODY = "body";
/** A binary file has a zero among this many of its first bytes, and text has none. */
const HEAD_BYTES = 512;
const LEFT_OUT = {
  sky: "this brush of sky is left out",
  marker: "this trigger or invisible brush is left out",
} as const;

export interface Inspection {
  readonly model: Model;
  /** Every closed brush, whether or not it is in the model. */
  readonly brushes: number;
  /** Of those brushes, in cubic map units. */
  readonly volume: number;
  /** Each reads "line N: cause". */
  readonly warnings: string[];
}

/** The totals and warnings that accumulate while a file is read. */
interface ReadState {
  brushes: number;
  volume: number;
  firstFault: MapError | null;
  readonly warnings: Warnings;
}

/** A model exactly where it was built. The body comes first, then the moving parts. Throws a `MapError`. */
export function readModel(text: string): Model {
  return build(text).model;
}

/** An imported file's model, recentred, with its statistics and warnings. Throws a `MapError`. */
export function inspectModel(bytes: Uint8Array): Inspection {
  if (bytes.subarray(0, HEAD_BYTES).includes(0))
    throw new MapError(
      1,
      "the file is binary or UTF-16, not the plain text that an editor saves as a .map: save it as UTF-8",
    );
  const { model, brushes, volume, warnings } = build(new TextDecoder().decode(bytes));
  return { model: recentre(model, warnings), brushes, volume, warnings: warnings.list() };
}

function build(text: string): ReadState & { model: Model } {
  const state: ReadState = { brushes: 0, volume: 0, firstFault: null, warnings: new Warnings() };
  const entities = parseMap(text, state.warnings);
  const omitted = omittedEntities(entities);
  const body: Brush[] = [];
  const parts = new Map<string, Part>([[BODY, { name: BODY, pivot: [0, 0, 0], brushes: body }]]);
  for (const entity of entities.filter(({ brushes }) => brushes.length > 0)) {
    if (omitted.has(entity)) {
      skip(state, entity.line, "this entity is in a layer that is omitted from export");
      continue;
    }
    const brushes = entity.brushes.flatMap((brush) => toBrush(brush, entity, state) ?? []);
    const joint = jointOf(entity, parts, state.warnings);
    if (joint) parts.set(joint.name, { ...joint, brushes });
    else for (const brush of brushes) body.push(brush);
  }
  if (state.brushes === 0) throw state.firstFault ?? new MapError(1, "the file has no brushes");
  return { ...state, model: modelOf([...parts.values()]) };
}

function skip(state: ReadState, line: number, cause: string): null {
  state.firstFault ??= new MapError(line, cause);
  state.warnings.add(line, `${cause}, so it is skipped`);
  return null;
}

/** Null unless the entity is a moving part. Other games have their own uses for both of its keys. */
function jointOf(
  { line, properties }: MapEntity,
  parts: ReadonlyMap<string, Part>,
  warnings: Warnings,
): Omit<Part, "brushes"> | null {
  if (!properties.has("pivot")) return null;
  const name = properties.get("name");
  const pivot = pointIn(properties.get("pivot"));
  if (name && pivot && !parts.has(name)) return { name, pivot: toGamePoint(pivot) };
  warnings.add(
    line,
    'this entity does not move: a part needs a "name" of its own and a "pivot" of three numbers',
  );
  return null;
}

function pointIn(value = ""): Vec3 | null {
  const numbers = value.trim().split(/\s+/).map(Number);
  return numbers.length === 3 && numbers.every(Number.isFinite) ? (numbers as Vec3) : null;
}

/** Null for a brush that has no place in the model. */
function toBrush(
  { line, sides, planelessLines, isRelative }: MapBrush,
  { properties }: MapEntity,
  state: ReadState,
): Brush | null {
  const faces = brushFaces(sides);
  for (const faceLine of planelessLines)
    skip(state, faceLine, "this face has no plane: its points lie on one line");
  if (typeof faces === "string") return skip(state, line, `this brush ${faces}`);
  state.brushes++;
  state.volume += volumeWithin(faces);

  const className = properties.get("classname") ?? "";
  const contents = contentsOf(
    className,
    faces.map(({ texture }) => texture),
  );
  if (contents === "sky" || contents === "marker") {
    state.warnings.add(line, LEFT_OUT[contents]);
    return null;
  }
  const origin = isRelative && className !== "worldspawn" ? pointIn(properties.get("origin")) : null;
  toGameSpace(faces, origin ?? [0, 0, 0]);
  return { faces: withBacksPainted(faces), isSolid: contents === "solid" };
}

/** In place, since a level has a million corners. Faces share them, and each must change only once. */
function toGameSpace(faces: readonly Face[], origin: Vec3): void {
  const corners = new Set<Vec3>();
  for (const { vertices, normal } of faces) {
    toGameAxes(normal);
    for (const vertex of vertices) corners.add(vertex);
  }
  for (const corner of corners) {
    vec3.add(corner, corner, origin);
    toGamePoint(corner);
  }
}

function toGameAxes(vector: Vec3): void {
  // Subtracting from zero never gives -0, as negating does.
  vec3.set(vector, vector[0], vector[2], 0 - vector[1]);
}

function toGamePoint(point: Vec3): Vec3 {
  toGameAxes(point);
  vec3.scale(point, point, 1 / MAP_UNITS_PER_METRE);
  return point;
}
