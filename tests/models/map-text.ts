/** Writes small `.map` files for tests, and measures what was read from them. Map units throughout. */
import { vec3 } from "../../src/math/vector.ts";
import { MAP_UNITS_PER_METRE } from "../../src/models/read-model.ts";
import { areaVector } from "../../src/models/winding.ts";

export function face(points, tail = "steel 0 0 0 1 1") {
  return `${points.map((point) => `( ${point.join(" ")} )`).join(" ")} ${tail}`;
}

/** The face whose plane is square to the unit vector `normal` and passes through `point`. */
export function faceAt(point, normal, tail) {
  const across = vec3.cross([], normal, Math.abs(normal[0]) < 0.5 ? [1, 0, 0] : [0, 1, 0]);
  const up = vec3.cross([], normal, across);
  return face([vec3.add([], point, across), point, vec3.add([], point, up)], tail);
}

export function boxFaces(low, high, tail) {
  return [0, 1, 2].flatMap((axis) => [
    faceAt(low, [0, 0, 0].with(axis, -1), tail),
    faceAt(high, [0, 0, 0].with(axis, 1), tail),
  ]);
}

/** An entity of one brush. Without keys, the brush opens on line 2 and its first face is line 3. */
export function entity(faces, ...keyLines) {
  return ["{", ...keyLines, "{", ...faces, "}", "}", ""].join("\n");
}

/** By the divergence theorem, so a face that is missing or wound inward changes the answer. */
export function volumeOf(brush) {
  const cones = brush.faces.map(({ vertices }) => vec3.dot(areaVector(vertices), vertices[0]) / 3);
  return cones.reduce((sum, cone) => sum + cone) * MAP_UNITS_PER_METRE ** 3;
}

/** Closed means that every edge is walked once in each direction. */
export function isClosed(brush) {
  const edges = brush.faces.flatMap(({ vertices }) =>
    vertices.map((vertex, index) => [vertex, vertices.at(index - 1)]),
  );
  const walked = new Set(edges.map(([from, to]) => `${from} ${to}`));
  return walked.size === edges.length && edges.every(([from, to]) => walked.has(`${to} ${from}`));
}
