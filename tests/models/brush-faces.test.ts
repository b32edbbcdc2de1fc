import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { TAU } from "../../src/math/angle.ts";
import { vec3 } from "../../src/math/vector.ts";
import { readModel } from "../../src/models/read-model.ts";
import { boxFaces, entity, faceAt, isClosed, volumeOf } from "./map-text.ts";

const SEEDED = { seed: 1992, numRuns: 100 };
const CUBE = boxFaces([-64, -64, -64], [64, 64, 64]);

const brushOf = (faces) => readModel(entity(faces)).parts[0].brushes[0];
const triple = (min, max) => fc.array(fc.integer({ min, max }), { minLength: 3, maxLength: 3 });
const shuffled = (list) => fc.shuffledSubarray(list, { minLength: list.length });

/** A plane that leaves the origin inside. */
const cuts = fc
  .tuple(triple(-4, 4), fc.integer({ min: 8, max: 100 }))
  .filter(([toward]) => toward.some(Boolean))
  .map(([toward, distance]) => {
    const normal = vec3.normalize([], toward);
    return { normal, point: vec3.scale([], normal, distance) };
  });

const convexSolids = fc
  .array(cuts, { maxLength: 24, size: "max" })
  .map((planes) => [...CUBE, ...planes.map(({ point, normal }) => faceAt(point, normal))]);

describe("any convex brush", () => {
  it("is closed, and as large whatever the order of its planes", () => {
    const orders = convexSolids.chain((faces) => fc.tuple(fc.constant(faces), shuffled(faces)));
    const law = ([faces, reordered]) => {
      expect(isClosed(brushOf(reordered))).toBe(true);
      expect(volumeOf(brushOf(reordered))).toBeCloseTo(volumeOf(brushOf(faces)), 1);
    };
    fc.assert(fc.property(orders, law), SEEDED);
  });

  it("turns clockwise at every corner, seen from outside", () => {
    const turnsClockwise = ({ vertices, normal }) =>
      vertices.every((next, index) => {
        const corner = vertices.at(index - 1);
        const back = vec3.subtract([], vertices.at(index - 2), corner);
        const turn = vec3.cross([], back, vec3.subtract([], next, corner));
        return vec3.dot(normal, corner) > 0 && vec3.dot(turn, normal) > 0;
      });
    const law = (faces) => brushOf(faces).faces.every(turnsClockwise);
    fc.assert(fc.property(convexSolids.chain(shuffled), law), SEEDED);
  });

  it("keeps its volume when cut in two", () => {
    const law = (faces, { normal }) => {
      const halves = [normal, vec3.negate([], normal)].map((side) => [...faces, faceAt([1, 2, 3], side)]);
      const [first, second] = halves.map((half) => volumeOf(brushOf(half)));
      expect((first + second) / volumeOf(brushOf(faces))).toBeCloseTo(1, 5);
    };
    fc.assert(fc.property(convexSolids, cuts, law), SEEDED);
  });
});

describe("known solids", () => {
  it("a box anywhere has the volume of its three sides", () => {
    const law = (low, size) => {
      const box = brushOf(boxFaces(low, vec3.add([], low, size)));
      expect(volumeOf(box)).toBeCloseTo(size[0] * size[1] * size[2], 3);
    };
    fc.assert(fc.property(triple(-4096, 4096), triple(1, 512), law), SEEDED);
  });

  const SIDES = 360;
  const RADIUS = 32;
  const baseArea = SIDES * RADIUS ** 2 * Math.tan(Math.PI / SIDES);
  const compass = Array.from({ length: SIDES }, (_, index) => (index * TAU) / SIDES).map((angle) => [
    Math.cos(angle),
    Math.sin(angle),
  ]);

  it("a prism of 360 sides has caps of 360 corners", () => {
    const walls = compass.map(([x, y]) => faceAt([x * RADIUS, y * RADIUS, 0], [x, y, 0]));
    const prism = brushOf([...CUBE, ...walls]);
    expect(prism.faces.filter(({ vertices }) => vertices.length === SIDES)).toHaveLength(2);
    expect(volumeOf(prism)).toBeCloseTo(baseArea * 128, 2);
  });

  it("a cone of 360 sides has one apex", () => {
    const slopes = compass.map(([x, y]) => faceAt([0, 0, RADIUS], vec3.normalize([], [x, y, 1])));
    const cone = brushOf([...slopes, faceAt([0, 0, 0], [0, 0, -1])]);
    expect(isClosed(cone)).toBe(true);
    expect(volumeOf(cone)).toBeCloseTo((baseArea * RADIUS) / 3, 2);
  });

  it.each([
    ["repeats another", CUBE[0]],
    ["misses the solid", faceAt([0, 0, 99], [0, 0, 1])],
    ["grazes an edge", faceAt([64, 64, 0], vec3.normalize([], [1, 1, 0]))],
    ["grazes a corner", faceAt([64, 64, 64], vec3.normalize([], [1, 1, 1]))],
  ])("a plane that %s gives no face", (_, extra) => {
    expect(brushOf([extra, ...CUBE]).faces).toHaveLength(6);
  });
});
