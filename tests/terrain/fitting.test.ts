import fc from "fast-check";
import { expect, test } from "vitest";
import { fitToGrid, footprintOf, SPLINE } from "../../src/terrain/fitting/fit.ts";
import { extentOf, fillVoids, voidStrays } from "../../src/terrain/fitting/voids.ts";
import { cellIndex, GRID_CELLS } from "../../src/terrain/terrain.ts";
import { cells, hills } from "../content/map-files.ts";

const gridOf = (width, height, valueAt) => ({
  width,
  height,
  values: Float32Array.from(cells(width, height, valueAt)),
});
const laid = (grid, cellAspect = 1) => fitToGrid(grid, footprintOf(grid, cellAspect), SPLINE);
const side = fc.integer({ min: 2, max: 300 });

function steepest(field) {
  let most = 0;
  for (let row = 0; row < GRID_CELLS; row += 5) {
    for (let column = 0; column < GRID_CELLS; column++) {
      most = Math.max(most, Math.abs(field[cellIndex(column, row)] - field[cellIndex(column - 1, row)]));
      most = Math.max(most, Math.abs(field[cellIndex(row, column)] - field[cellIndex(row, column - 1)]));
    }
  }
  return most;
}

test("a ramp of any shape is joined to itself with no cliff, and no new peak or pit", () => {
  fc.assert(
    fc.property(fc.integer({ min: 60, max: 300 }), fc.integer({ min: 60, max: 300 }), (width, height) => {
      const field = laid(gridOf(width, height, (x, y) => (50 * x) / width + (50 * y) / height));
      expect(steepest(field)).toBeLessThan(1);
      expect(extentOf(field).min).toBeGreaterThanOrEqual(0);
      expect(extentOf(field).max).toBeLessThanOrEqual(100);
    }),
    { numRuns: 6 },
  );
});

test.each([
  [400, 150, 1],
  [150, 1400, 1],
  [300, 300, 0.5],
])("a round hill on %i x %i cells of aspect %f stays round", (width, height, aspect) => {
  const cone = (x, y) => x / 1e3 + Math.max(0, 50 - Math.hypot((x - width / 2) * aspect, y - height / 2));
  const field = laid(gridOf(width, height, cone), aspect);
  const reach = (east, south) => {
    let steps = 0;
    while (field[cellIndex(512 + steps * east, 512 + steps * south)] > 10) steps++;
    return steps;
  };
  expect((reach(1, 0) + reach(-1, 0)) / (reach(0, 1) + reach(0, -1))).toBeCloseTo(1, 1);
});

test("voids of any pattern are filled from within the range of the rest, which is left alone", () => {
  fc.assert(
    fc.property(side, side, fc.integer({ min: 2, max: 90 }), (width, height, patch) => {
      const isVoid = (x, y) => (Math.floor(x / patch) + Math.floor(y / patch)) % 3 > 0;
      const grid = gridOf(width, height, (x, y) => (isVoid(x, y) ? NaN : hills(x, y)));
      const before = grid.values.slice();
      const { min, max } = extentOf(before);
      fillVoids(grid);
      expect(extentOf(grid.values)).toEqual({
        min: expect.closeTo(min, 5),
        max: expect.closeTo(max, 5),
        voids: 0,
      });
      expect(before.every((value, cell) => Number.isNaN(value) || value === grid.values[cell])).toBe(true);
    }),
    { numRuns: 20 },
  );
});

test("strays are found behind one another, but a small island is no stray", () => {
  const { values } = gridOf(300, 300, hills);
  values.set([1e9, 32767, -30000], 500);
  expect(voidStrays(values)).toBe(3);
  expect(
    voidStrays(gridOf(300, 300, (x, y) => Math.max(0, 90 - 18 * Math.hypot(x - 99, y - 99))).values),
  ).toBe(0);
});
