import fc from "fast-check";
import { expect, test } from "vitest";
import { distanceBetween, nearestCopy, shortest, WORLD_METRES, wrap } from "../../src/math/wrap.ts";
import { real } from "../arbitraries.ts";

test("wrap lands inside the world, even a hair outside it", () => {
  fc.assert(
    fc.property(fc.double({ min: -1e6, max: 1e6, noNaN: true }), (metres) => {
      expect(wrap(metres)).toBeGreaterThanOrEqual(0);
      expect(wrap(metres)).toBeLessThan(WORLD_METRES);
      expect(shortest(wrap(metres) - metres)).toBeCloseTo(0, 6);
    }),
  );
});

test("no way is longer than half the world", () => {
  fc.assert(fc.property(real(-1e5, 1e5), (metres) => Math.abs(shortest(metres)) <= WORLD_METRES / 2));
});

test("neighbours across the seam are near", () => {
  const corner = [WORLD_METRES - 1, 0, WORLD_METRES - 2];
  expect(distanceBetween(corner, [2, 0, 2])).toBe(5);
  expect(nearestCopy([0, 0, 0], [2, 0, 2], corner)).toEqual([-1, 0, -2]);
});
