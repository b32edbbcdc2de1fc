import { readdirSync, readFileSync } from "node:fs";
import { decode } from "fast-png";
import { describe, expect, test } from "vitest";
import { shippedModels, shippedTerrain } from "../../scripts/checkout.ts";
import { shortest } from "../../src/math/wrap.ts";
import { cellIndex, GRID_CELLS, isWater, surfaceHeight } from "../../src/terrain/terrain.ts";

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

const models = Object.keys(shippedModels());

describe.each(ids)("maps/%s", async (id) => {
  const terrain = await shippedTerrain(id);
  const files = ["height.png", "color.png"].map((file) => readFileSync(new URL(`${id}/${file}`, MAPS)));

  test("fits in 3 MB", () => {
    expect(files[0].length + files[1].length).toBeLessThanOrEqual(3_000_000);
  });

  test("stays under 480 m", () => {
    expect(terrain.heights.reduce((most, metres) => Math.max(most, metres))).toBeLessThan(480);
  });

  test("is dressed only with models that exist", () => {
    for (const { model } of [...terrain.scatter, ...terrain.structures]) expect(models).toContain(model);
  });

  test("keeps its buildings dry and apart", () => {
    const buildings = terrain.structures.filter(({ model }) => model !== "bridge");
    expect(buildings.filter(({ x, z }) => isWater(terrain, x, z))).toEqual([]);
    const crowd = (a, b) => a !== b && Math.hypot(shortest(a.x - b.x), shortest(a.z - b.z)) < 20;
    expect(buildings.filter((a) => buildings.some((b) => crowd(a, b)))).toEqual([]);
  });

  test("lands both ends of a bridge, and leaves room to fly under it", () => {
    for (const { x, z, heading } of terrain.structures.filter(({ model }) => model === "bridge")) {
      const rise = (metres) =>
        surfaceHeight(terrain, x + metres * Math.sin(heading), z - metres * Math.cos(heading)) -
        surfaceHeight(terrain, x, z);
      expect(Math.min(rise(-120), rise(120))).toBeGreaterThan(35);
      expect(Math.max(rise(-40), rise(40))).toBeLessThan(10);
    }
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
