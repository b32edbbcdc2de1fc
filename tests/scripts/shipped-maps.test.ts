import { readdirSync, readFileSync } from "node:fs";
import { decode } from "fast-png";
import { describe, expect, test } from "vitest";
import { cellIndex, GRID_CELLS } from "../../src/terrain/terrain.ts";

const MAPS = new URL("../../maps/", import.meta.url);
const ids = readdirSync(MAPS, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** How much a picture changes on stepping into one of its columns, or rows. */
function change({ data, channels }, line, cellAt) {
  let sum = 0;
  for (let along = 0; along < GRID_CELLS; along++) {
    sum += Math.abs(data[cellAt(line, along) * channels] - data[cellAt(line - 1, along) * channels]);
  }
  return sum;
}

describe.each(ids)("maps/%s", (id) => {
  const files = ["height.png", "color.png"].map((file) => readFileSync(new URL(`${id}/${file}`, MAPS)));

  test("fits in 3 MB", () => {
    expect(files[0].length + files[1].length).toBeLessThanOrEqual(3_000_000);
  });

  test("changes no more across the seam than beside it", () => {
    for (const picture of files.map((file) => decode(file))) {
      expect([picture.width, picture.height]).toEqual([GRID_CELLS, GRID_CELLS]);
      for (const cellAt of [cellIndex, (row, column) => cellIndex(column, row)]) {
        const beside = Math.max(change(picture, -1, cellAt), change(picture, 1, cellAt));
        expect(change(picture, 0, cellAt)).toBeLessThan(1.15 * beside);
      }
    }
  });
});
