import { expect, test } from "vitest";
import { channel } from "../../src/math/colour.ts";
import { clamp } from "../../src/math/scalar.ts";
import { createField } from "../../src/terrain/paint/field.ts";
import { TEMPERATE } from "../../src/terrain/paint/landscapes/temperate.ts";
import { paint } from "../../src/terrain/paint/paint.ts";
import { cellIndex, GRID_CELLS } from "../../src/terrain/terrain.ts";

const COLUMN = { deep: 10, shallow: 95, plain: 250, cliff: 405 };

/** From the west: a shelving lake, a plain, a cliff and a plateau; then the same in reverse. */
const relief = {
  waterLevelMetres: 10,
  heights: createField((_, column) => {
    const inland = Math.min(column, GRID_CELLS - column);
    return Math.min(inland / 10, 14) + 12 * clamp(inland - 400, 0, 10);
  }),
};
const colours = paint(relief, TEMPERATE, 1);

function meanColour(column) {
  const pixels = Array.from({ length: GRID_CELLS }, (_, row) => colours[cellIndex(column, row)]);
  const mean = (index) => pixels.reduce((sum, word) => sum + channel(word, index), 0) / pixels.length;
  return { red: mean(0), green: mean(1), blue: mean(2) };
}

test("deep water is blue, and shallows are lighter", () => {
  const deep = meanColour(COLUMN.deep);
  expect(deep.blue).toBeGreaterThan(Math.max(deep.red, deep.green));
  expect(meanColour(COLUMN.shallow).green).toBeGreaterThan(deep.green + 30);
});

test("plains are grass and crops", () => {
  const { red, green, blue } = meanColour(COLUMN.plain);
  expect(green).toBeGreaterThan(red);
  expect(green).toBeGreaterThan(blue + 50);
});

test("cliffs are bare grey rock", () => {
  const channels = Object.values(meanColour(COLUMN.cliff));
  expect(Math.max(...channels) - Math.min(...channels)).toBeLessThan(25);
});

test("the same seed paints the same picture", { tags: "long" }, () => {
  expect(paint(relief, TEMPERATE, 1).every((word, cell) => word === colours[cell])).toBe(true);
});
