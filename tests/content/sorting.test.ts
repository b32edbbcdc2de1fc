import { expect, test } from "vitest";
import { sortDrop } from "../../src/content/importing/sorting.ts";

const files = (...names) => names.map((name) => new File([], name));

test("every file of a drop has its place, and each zip's terrain keeps to its own files", () => {
  const loose = files("height.png", "raid.json");
  const alps = files("color.png", "height.png", "terrain.json", "gate.map");
  const fens = files("Terrain.JSON", "Height.png", "color.png", "fens.jpg");
  const { models, folders, maps, missions } = sortDrop([loose, alps, fens]);
  const places = (found) => found.map((file) => [...loose, ...alps, ...fens].indexOf(file));
  expect([models, ...folders, maps, missions].map(places)).toEqual([[5], [4, 3, 2], [6, 7, 8], [0, 9], [1]]);
});
