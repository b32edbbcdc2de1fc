import { describe, expect, test } from "vitest";
import { distanceFrom, meander, trace } from "../../scripts/maps/courses.ts";
import { rain } from "../../scripts/maps/droplets.ts";
import { slump } from "../../scripts/maps/rock.ts";
import { createRandom } from "../../src/math/random.ts";
import { drain } from "../../src/terrain/paint/drainage.ts";
import { createField, indexIn, spacingMetres } from "../../src/terrain/paint/field.ts";
import { cellIndex } from "../../src/terrain/terrain.ts";

const SIDE = 64;
const total = (field) => field.reduce((sum, value) => sum + value, 0);

/** A cone whose summit is the north-west corner, so that it lies across both seams. */
const cone = () =>
  createField(
    (_, column, row) => 100 * (SIDE - Math.hypot(Math.min(column, SIDE - column), Math.min(row, SIDE - row))),
    SIDE,
  );

describe("erosion", () => {
  test("rain moves soil without making or losing any", () => {
    const heights = cone();
    rain(heights, 500, createRandom(1));
    expect(heights).not.toEqual(cone());
    expect(total(heights) / total(cone())).toBeCloseTo(1, 6);
  });

  test("a tower slumps to the angle of repose, alike on both sides of the seam", () => {
    const heights = createField((cell) => (cell === 0 ? 1000 : 0), SIDE);
    slump(heights, 0.5, 200);
    expect(total(heights)).toBeCloseTo(1000, 1);
    expect(heights[0] - heights[1]).toBeLessThan(0.501 * spacingMetres(heights));
    expect(heights[indexIn(SIDE, -1, -1)]).toBeCloseTo(heights[indexIn(SIDE, 1, 1)], 2);
  });

  test("all the rain on the world ends in its only hollow", () => {
    const bowl = cone().map((metres) => -metres);
    const { catchmentSquareMetres } = drain(bowl, createRandom(1));
    expect(catchmentSquareMetres[0]).toBe((SIDE * spacingMetres(bowl)) ** 2);
  });
});

describe("courses", () => {
  test("a course carries on across the seam", () => {
    const metres = distanceFrom(
      [
        trace([
          [5000, 100, 40],
          [5400, 100, 40],
        ]),
      ],
      100,
    );
    expect(metres[cellIndex(10, 20)]).toBeLessThan(-15);
    expect(metres[cellIndex(10, 30)]).toBeCloseTo(30, 0);
  });

  test("a tributary still meets its river after both have meandered", () => {
    const axes = [
      trace([
        [0, 0, 40],
        [2000, 0, 40],
      ]),
      trace([
        [1000, 0, 20],
        [1000, 1000, 20],
      ]),
    ];
    const bends = { swingMetres: 150, shortestBendMetres: 200, longestBendMetres: 300 };
    const [river, [mouth]] = meander(axes, bends, createRandom(1));
    expect(Math.max(...river.map(([, z]) => z))).toBeGreaterThan(50);
    expect(Math.min(...river.map(([x, z]) => Math.hypot(x - mouth[0], z - mouth[1])))).toBeLessThan(10);
  });
});
