/**
 * From a brush's planes to its polygons, in map units.
 *
 * A corner is where three planes meet, inside all the others. Testing every triple against every
 * plane costs n⁴. Instead each pair of planes gives a line, the others trim it to an edge or to
 * nothing, and the edge's two ends are corners of both faces. With many planes even the pairs are
 * too many, so the edges are followed from one to the next.
 */
import { square } from "../math/portable.ts";
import { clamp } from "../math/scalar.ts";
import { type Vec3, vec3 } from "../math/vector.ts";
import type { Face } from "./model.ts";
import type { Side } from "./parse-map.ts";
import { heightAbove, intersectPlanes, type Line, PARALLEL_SINE, type Plane } from "./plane.ts";
import { areaVector, windClockwise } from "./winding.ts";

/** A point this far outside a plane still lies on it. */
const ON_PLANE_UNITS = 1e-4;
/** Corners closer than this are one corner. */
const WELD_UNITS = 1e-3;
/** Corners are filed in slabs of about a unit. These lie askew, so that no usual face puts all its corners in one. */
const ACROSS_SLABS: Vec3 = [0.7, 0.43, 0.57];
/** A line that is inside for less than this only touches a corner, as every line does at the tip of a cone. */
const GRAZE_UNITS = 1e-6;
const TETRAHEDRON_FACES = 4;
const FEW_SIDES = 32;

/** Why some planes make no solid. */
export type Flaw = "is open: a face is missing" | "encloses no space: a face is missing or points inward";

type Edge = readonly [Vec3, Vec3];

/** A side, and what has been found of its face. */
interface Outline extends Side {
  readonly corners: Vec3[];
  readonly edges: Edge[];
  /** The sides that it is known to share an edge with, and those that it probably does. */
  readonly neighbours: Outline[];
  readonly likely: Outline[];
}

/** One end of an edge: how far along its line, and the side that cuts it off there. */
interface End {
  readonly reach: number;
  readonly side: Outline | null;
}

/** Adds the edge between two sides, if there is one. False if it has no end. */
type Join = (side: Outline, other: Outline) => boolean;

export function brushFaces(written: readonly Side[]): Face[] | Flaw {
  const sides = withoutRepeats(written).map(
    ({ normal, distance, texture }): Outline => ({
      normal,
      distance,
      texture,
      corners: [],
      edges: [],
      neighbours: [],
      likely: [],
    }),
  );
  const trimmers = [...sides];
  const welded = new Map<number, Vec3[]>();

  const join: Join = (side, other) => {
    const line = intersectPlanes(side, other);
    const ends = line && trim(line, trimmers);
    if (!ends) return true;
    const [{ side: before }, { side: after }] = ends;
    if (!before || !after) return false;
    const [from, to] = ends.map(({ reach }) => weld(pointAlong(line, reach), welded));
    side.neighbours.push(other);
    other.neighbours.push(side);
    for (const outline of [side, other]) {
      addEdge(outline, from, to);
      outline.likely.push(before, after);
    }
    return true;
  };
  if (!(sides.length <= FEW_SIDES ? joinEveryPair : followEdges)(sides, join))
    return "is open: a face is missing";

  // A plane that misses the solid, or only grazes it, has no face.
  const faces = sides.flatMap(({ corners, normal, texture }) =>
    corners.length < 3 ? [] : [{ vertices: windClockwise(corners, normal), normal, texture }],
  );
  return faces.length < TETRAHEDRON_FACES ? "encloses no space: a face is missing or points inward" : faces;
}

function joinEveryPair(sides: readonly Outline[], join: Join): boolean {
  return sides.every((side, index) => sides.slice(index + 1).every((other) => join(side, other)));
}

/** The sides that trimmed an edge most likely make the next ones, so they are tried first. A face is done once its edges close. */
function followEdges(sides: readonly Outline[], join: Join): boolean {
  const reached = new Set<Outline>();
  const trace = (side: Outline): boolean => {
    for (let next = 0; !isClosed(side) && next < sides.length; ) {
      const other = side.likely.pop() ?? sides[next++];
      if (!side.neighbours.includes(other) && !join(side, other)) return false;
    }
    for (const other of side.neighbours) reached.add(other);
    return true;
  };
  for (const side of sides) if (reached.size === 0 && touches(side, sides) && !trace(side)) return false;
  // Every face can be reached from any other by crossing edges. A set's iterator also visits what is added on the way.
  for (const side of reached) if (!trace(side)) return false;
  return true;
}

/** Whether any of a side's plane is inside all the others. A point on it moves only when one of them shuts it out. */
function touches(side: Outline, sides: readonly Outline[]): boolean {
  let point = pointAlong({ origin: [0, 0, 0], direction: side.normal }, side.distance);
  return sides.every((other, index) => {
    if (heightAbove(other, point) <= ON_PLANE_UNITS) return true;
    const line = intersectPlanes(side, other);
    const ends = line && trim(line, sides.slice(0, index));
    if (ends) point = pointAlong(line, clamp(0, ends[0].reach, ends[1].reach));
    return ends !== null;
  });
}

/** A plane that only grazes the solid gives an edge a second time. */
function addEdge({ corners, edges }: Outline, from: Vec3, to: Vec3): void {
  const [hasFrom, hasTo] = [corners.includes(from), corners.includes(to)];
  if (from === to || (hasFrom && hasTo && edges.some((edge) => edge.includes(from) && edge.includes(to))))
    return;
  edges.push([from, to]);
  if (!hasFrom) corners.push(from);
  if (!hasTo) corners.push(to);
}

/** Until its edges make a ring, it has fewer of them than corners. */
function isClosed({ corners, edges }: Outline): boolean {
  return edges.length > 0 && edges.length >= corners.length;
}

/** The sum of the pyramids from one corner to every face, so a face that is missing or wound inward shows. */
export function volumeWithin(faces: readonly Face[]): number {
  const [apex] = faces[0].vertices;
  return faces.reduce(
    (sum, { vertices }) =>
      sum + vec3.dot(areaVector(vertices), vec3.subtract([0, 0, 0], vertices[0], apex)) / 3,
    0,
  );
}

function withoutRepeats(sides: readonly Side[]): Side[] {
  return sides.filter((side, index) => sides.findIndex((other) => coincide(side, other)) === index);
}

function coincide(first: Plane, second: Plane): boolean {
  return (
    Math.abs(first.distance - second.distance) < ON_PLANE_UNITS &&
    vec3.squaredDistance(first.normal, second.normal) < square(PARALLEL_SINE)
  );
}

/**
 * Where a line enters and leaves the solid; null if it misses. A plane that rules one line out
 * usually rules out the next, so it moves to the front of `sides`, and most misses cost a few steps.
 */
function trim({ origin: [x, y, z], direction: [east, north, up] }: Line, sides: Outline[]): End[] | null {
  let enters: End = { reach: -Infinity, side: null };
  let leaves: End = { reach: Infinity, side: null };
  for (let index = 0; index < sides.length; index++) {
    const side = sides[index];
    const { normal } = side;
    const height = normal[0] * x + normal[1] * y + normal[2] * z - side.distance;
    const climb = normal[0] * east + normal[1] * north + normal[2] * up;
    const reach = -height / climb;
    if (climb > PARALLEL_SINE) {
      if (reach < leaves.reach) leaves = { reach, side };
    } else if (climb < -PARALLEL_SINE) {
      if (reach > enters.reach) enters = { reach, side };
    } else if (height > ON_PLANE_UNITS) enters = { reach: Infinity, side };

    if (enters.reach + GRAZE_UNITS >= leaves.reach) {
      for (let later = index; later > 0; later--) sides[later] = sides[later - 1];
      sides[0] = side;
      return null;
    }
  }
  return [enters, leaves];
}

function pointAlong(line: Line, reach: number): Vec3 {
  const point: Vec3 = [0, 0, 0];
  vec3.scaleAndAdd(point, line.origin, line.direction, reach);
  return point;
}

/** The known corner at `point`, which becomes one if there is none. Faces then meet without cracks. */
function weld(point: Vec3, cornersBySlab: Map<number, Vec3[]>): Vec3 {
  const slab = Math.floor(vec3.dot(point, ACROSS_SLABS));
  for (const near of [slab, slab - 1, slab + 1])
    for (const corner of cornersBySlab.get(near) ?? [])
      if (vec3.squaredDistance(corner, point) < square(WELD_UNITS)) return corner;
  cornersBySlab.set(slab, [...(cornersBySlab.get(slab) ?? []), point]);
  return point;
}
