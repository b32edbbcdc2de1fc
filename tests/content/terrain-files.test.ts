import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readDescription, readTerrain } from "../../src/content/terrain-folder.ts";

const shipped = (name) => readFileSync(`maps/valley/${name}`);
const loadWith = (files) =>
  readTerrain(async (path) => files[path.split("/")[2]] ?? shipped(path.split("/")[2]), "maps/valley/");
const description = (text) => ({ "terrain.json": new TextEncoder().encode(text) });

test("a version 1 description, saved with a byte-order mark and CRLF, scales the heights", async () => {
  const range = (metres) =>
    description(
      `\ufeff{"version": 1,\r\n"name": "A", "heightRangeMetres": ${metres}, "waterLevelMetres": 7}\r\n`,
    );
  const [low, high] = await Promise.all([loadWith(range(100)), loadWith(range(400))]);
  expect(low).toMatchObject({ name: "A", waterLevelMetres: 7 });
  expect(high.heights[5000] / low.heights[5000]).toBeCloseTo(4, 5);
});

test.each([
  [description('{"version": 2}'), /terrain\.json: line 1, column 13: version is 2: this file needs a newer/],
  [description("<html>"), /terrain\.json: .*JSON/],
  [{ "height.png": shipped("color.png") }, /height\.png: expected 1024 x 1024 pixels of 16-bit grey/],
  [{ "color.png": shipped("color.png").subarray(0, 4000) }, /color\.png: /],
])("a faulty file is named in the error (%#)", async (files, message) => {
  await expect(loadWith(files)).rejects.toThrow(message);
});

test("the frozen version 1 description opens whole", async () => {
  expect(
    await loadWith({ "terrain.json": readFileSync("tests/content/fixtures/terrain-v1.json") }),
  ).toMatchObject({
    name: "Frozen",
    waterLevelMetres: 20,
    scatter: [{ model: "oak", colour: 0x28482a, tolerance: 16, share: 0.22 }],
    structures: [{ model: "bridge", x: 2474, z: 2224, heading: Math.PI }],
    glow: { colour: 0xff7010, tolerance: 112 },
    isLit: true,
  });
});

test("the frozen description of a real place opens whole", () => {
  const bytes = readFileSync("tests/content/fixtures/terrain-v1-place.json");
  expect(readDescription(bytes)).toMatchObject(JSON.parse(bytes));
});
