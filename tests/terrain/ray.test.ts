import fc from "fast-check";
import { expect, test } from "vitest";
import { hash } from "../../src/math/random.ts";
import { surfaceHit } from "../../src/terrain/ray.ts";
import { surfaceHeight } from "../../src/terrain/terrain.ts";
import { real, vector } from "../arbitraries.ts";
import { reliefOf } from "../fixtures.ts";

test("a line stays clear up to its hit, and is on the surface there, across the seam too", () => {
  const rough = reliefOf((x, z) => 40 * hash(x * 7919 + z), 12);
  const seen = { hits: 0, misses: 0 };
  fc.assert(
    fc.property(real(-100, 100), real(41, 90), real(-100, 100), vector(120), (x, y, z, path) => {
      const gap = (share) =>
        y + path[1] * share - surfaceHeight(rough, x + path[0] * share, z + path[2] * share);
      const hit = surfaceHit(rough, [x, y, z], path);
      for (let share = 0; share < Math.min(1, hit); share += 0.001) if (gap(share) < -1e-6) return false;
      seen[hit <= 1 ? "hits" : "misses"]++;
      return hit > 1 || Math.abs(gap(hit)) < 1e-6;
    }),
    { numRuns: 400 },
  );
  expect(Math.min(seen.hits, seen.misses)).toBeGreaterThan(50);
});

test("a crest one cell wide stops a line that clips its last centimetre", () => {
  const blade = reliefOf((x) => (x === 0 ? 50 : 1));
  expect(surfaceHit(blade, [-1000, 49.99, 3], [2000, 0, 0])).toBeCloseTo(0.5, 4);
  expect(surfaceHit(blade, [-1000, 50.01, 3], [2000, 0, 0])).toBe(Infinity);
});
