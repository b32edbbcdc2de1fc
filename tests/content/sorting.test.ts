import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sortDrop } from "../../src/content/importing/sorting.ts";

const files = (...names) => names.map((name) => new File([], name));

test("every file of a drop has its place, and each zip's terrain keeps to its own files", async () => {
  const loose = files("height.png", "raid.json");
  const alps = files("color.png", "height.png", "terrain.json", "gate.map");
  const fens = files("Terrain.JSON", "Height.png", "color.png", "fens.jpg");
  const { models, folders, maps, missions } = await sortDrop([loose, alps, fens]);
  const places = (found) => found.map((file) => [...loose, ...alps, ...fens].indexOf(file));
  expect([models, ...folders, maps, missions].map(places)).toEqual([[5], [4, 3, 2], [6, 7, 8], [0, 9], [1]]);
});

test.each([
  ["terrain.json", "docs/example/raid.json", "missions"],
  ["terrain.json", "maps/valley/terrain.json", "folders"],
  ["raid.json", "tests/storage/fixtures/progress-v1.json", "saves"],
  ["terrain.json", "tests/storage/fixtures/progress-v1.json", "saves"],
])("JSON goes by what it holds: %s, a copy of %s, is among the %s", async (name, path, place) => {
  const sorted = await sortDrop([[new File([readFileSync(path)], name)]]);
  expect(Object.keys(sorted).filter((key) => sorted[key].length > 0)).toEqual([place]);
});
