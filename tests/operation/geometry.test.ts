import fc from "fast-check";
import { expect, test } from "vitest";
import {
  beyond,
  compassWord,
  distance,
  lengthOf,
  pointAlong,
  straighten,
  upTo,
} from "../../src/operation/ground/geometry.ts";
import { real } from "../arbitraries.ts";

const coordinate = fc.integer({ min: -2000, max: 2000 });
const paths = fc.array(fc.record({ x: coordinate, z: coordinate }), { minLength: 2, maxLength: 12 });

test("a path cut anywhere gives two parts that meet, and add up to it", () => {
  fc.assert(
    fc.property(paths, real(0, 1), (path, share) => {
      const metres = share * lengthOf(path);
      expect(lengthOf(upTo(path, metres))).toBeCloseTo(metres);
      expect(lengthOf(beyond(path, metres))).toBeCloseTo(lengthOf(path) - metres);
      expect(distance(pointAlong(path, metres), beyond(path, metres)[0])).toBeCloseTo(0);
    }),
  );
});

test("a straightened path keeps its ends, and is no longer", () => {
  fc.assert(
    fc.property(paths, real(0, 500), (path, tolerance) => {
      const straight = straighten(path, tolerance, Infinity);
      expect([distance(straight[0], path[0]), distance(straight.at(-1), path.at(-1))]).toEqual([0, 0]);
      expect(lengthOf(straight)).toBeLessThanOrEqual(lengthOf(path) + 1e-6);
    }),
  );
});

test("straightening drops a wobble, and keeps a corner", () => {
  const [start, wobble, corner, end] = [
    [0, 0],
    [100, 3],
    [200, 0],
    [200, 200],
  ].map(([x, z]) => ({ x, z }));
  expect(straighten([start, wobble, corner, end], 5, 1000)).toEqual([start, corner, end]);
});

test.each([
  [0, -1, "north"],
  [-0.1, -1, "north"],
  [1, -1, "north-east"],
  [0, 1, "south"],
  [-1, 0, "west"],
])("(%d, %d) lies to the %s", (x, z, word) => {
  expect(compassWord({ x: 0, z: 0 }, { x, z })).toBe(word);
});
