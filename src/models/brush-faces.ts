/**
 * From a brush's planes to its polygons, in map units.
 *
 * A corner is where three planes meet, inside all the others. Testing every triple against every
 * plane costs n⁴. Instead each pair of planes gives a line, the others trim it to an edge or to
 * nothing, and the edge's two ends are corners of both faces.
 */
import { type Vec3, vec3 } from "../math/vector.ts";
import type { Face } from "./model.ts";
import type { Side } from "./parse-map.ts";
import { heightAbove, intersectPlanes, type Line, PARALLEL_SINE, type Plane } from "./plane.ts";
import { areaVector, windClockwise } from "./winding.ts";

/** A point this far outside a plane still lies on it. */
const ON_PLANE_UNITS = 1e-4;
/** Corners closer than this are one corner. */
const WELD_UNITS = 1e-3;
/** A line that is inside for less than this only touches a corner, as every line does at the tip of a cone. */
const GRAZE_UNITS = 1e-6;
const TETRAHEDRON_FACES = 4;

/** Why some planes make no solid. */
export type Flaw = "is open: a face is missing" | "encloses no space: a face is missing or points inward";

export function brushFaces(written: readonly Side[]): Face[] | Flaw {
  const sides = withoutRepeats(written);
  const trimmers = [...sides];
  const corners: Vec3[] = [];
  const cornersOfSide = sides.map(() => new Set<Vec3>());

  for (let first = 0; first < sides.length; first++) {
    for (let second = first + 1; second < sides.length; second++) {
      const line = intersectPlanes(sides[first], sides[second]);
      if (line === null) continue;
      for (const reach of trim(line, trimmers)) {
        if (!Number.isFinite(reach)) return "is open: a face is missing";
        const corner = weld(pointAlong(line, reach), corners);
        cornersOfSide[first].add(corner);
        cornersOfSide[second].add(corner);
      }
    }
  }

  // A plane that misses the solid, or only grazes it, has no face.
  const faces = sides.flatMap(({ normal, texture }, index) => {
    const own = [...cornersOfSide[index]];
    return own.length < 3 ? [] : [{ vertices: windClockwise(own, normal), normal, texture }];
  });
  return faces.length < TETRAHEDRON_FACES ? "encloses no space: a face is missing or points inward" : faces;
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
    vec3.distance(first.normal, second.normal) < PARALLEL_SINE
  );
}

/**
 * How far along `line` it enters and leaves the solid; nothing if it misses.
 * A plane that rules one line out usually rules out the next, so it moves to the front of `planes`.
 * Most lines then cost a few steps, and a whole brush about n².
 */
function trim(line: Line, planes: Plane[]): number[] {
  let enters = -Infinity;
  let leaves = Infinity;
  for (let index = 0; index < planes.length; index++) {
    const plane = planes[index];
    const height = heightAbove(plane, line.origin);
    const climb = vec3.dot(plane.normal, line.direction);
    if (climb > PARALLEL_SINE) leaves = Math.min(leaves, -height / climb);
    else if (climb < -PARALLEL_SINE) enters = Math.max(enters, -height / climb);
    else if (height > ON_PLANE_UNITS) enters = Infinity;

    if (enters + GRAZE_UNITS >= leaves) {
      for (let later = index; later > 0; later--) planes[later] = planes[later - 1];
      planes[0] = plane;
      return [];
    }
  }
  return [enters, leaves];
}

function pointAlong(line: Line, reach: number): Vec3 {
  const point: Vec3 = [0, 0, 0];
  vec3.scaleAndAdd(point, line.origin, line.direction, reach);
  return point;
}

/** The known corner at `point`, which joins `corners` if there is none. Faces then meet without cracks. */
function weld(point: Vec3, corners: Vec3[]): Vec3 {
  const known = corners.find((corner) => vec3.distance(corner, point) < WELD_UNITS);
  if (known === undefined) corners.push(point);
  return known ?? point;
}
