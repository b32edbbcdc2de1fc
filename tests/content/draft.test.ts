import { expect, test } from "vitest";
import { Draft } from "../../src/content/importing/draft.ts";
import { readTerrain } from "../../src/content/terrain-folder.ts";
import { AUTOPILOT } from "../../src/game/trial.ts";
import { pixel } from "../../src/math/colour.ts";
import { atmosphereOf } from "../../src/render/landscape/atmosphere.ts";
import { extentOf } from "../../src/terrain/fitting/voids.ts";
import { tintedColour } from "../../src/terrain/light.ts";
import { cellIndex, groundHeight, isWater } from "../../src/terrain/terrain.ts";
import { huntSetup, reliefOf, runUntil, startHunt } from "../fixtures.ts";
import { hills, maps, png, raster, words } from "./map-files.ts";

const survey = async (valueAt) => new Draft(await raster("a.hgt", words(256, valueAt, false)), null);
const suggested = (draft) => draft.relief(draft.offer().choices);
const made = (draft, choices) => {
  const files = draft.write("Mine", choices);
  return readTerrain(async (path) => files.find(({ name }) => name === path).bytes, "");
};

test("one stray cell does not flatten the rest", async () => {
  const ground = (x, y) => 500 + 900 * hills(x, y);
  const clean = suggested(await survey(ground));
  const draft = await survey((x, y) => (x === 90 && y === 90 ? 32767 : ground(x, y)));
  expect(draft.offer()).toMatchObject({ max: 32767, warnings: [expect.stringContaining("Stray")] });
  expect(extentOf(suggested(draft).heights).max).toBeCloseTo(extentOf(clean.heights).max, 0);
});

test("a survey's sea is found and given depth, north stays north, and the choices move sea and summit", async () => {
  const draft = await survey((x, y) => Math.max(0, 800 - 16 * Math.hypot(x - 128, y - 64)));
  const { choices } = draft.offer();
  const relief = draft.relief({ ...choices, reliefMetres: 300 });
  expect(groundHeight(relief, 2560, 1290) - relief.waterLevelMetres).toBeCloseTo(300, -1);
  expect(groundHeight(relief, 2560, 3680)).toBeLessThan(relief.waterLevelMetres - 10);
  expect(isWater(relief, 3100, 1290)).toBe(false);
  expect(isWater(draft.relief({ ...choices, seaLevel: 500 }), 3100, 1290)).toBe(true);
  expect(isWater(draft.relief({ ...choices, seaLevel: null }), 2560, 3680)).toBe(false);
});

test("a map with no colour is painted and wooded as a shipped one is", { tags: "long" }, async () => {
  const draft = await survey((x, y) => 500 + 900 * hills(x, y));
  const terrain = await made(draft, { ...draft.offer().choices, style: "alpine" });
  expect(terrain.scatter.map(({ model }) => model)).toContain("snow-pine");
  expect(terrain.isLit).toBeUndefined();
  expect(new Set(terrain.colours).size).toBeGreaterThan(500);
});

test("a survey of one small island has its sea", async () => {
  const relief = suggested(await survey((x, y) => Math.max(0, 90 - 15 * Math.hypot(x - 128, y - 128))));
  expect([isWater(relief, 100, 100), isWater(relief, 2560, 2560)]).toEqual([true, false]);
});

test("a classic pair, given in either order, fills the world and keeps its colours pixel for pixel by day", async () => {
  const wave = (x, y) => 60 + 25 * (Math.sin((x * Math.PI) / 64) + Math.cos((y * Math.PI) / 128));
  const palette = Array.from({ length: 256 }, (_, index) => [index, 255 - index, 40]);
  const files = {
    "b.png": png(1024, 1024, (x, y) => (x + 3 * y) & 255, { palette }),
    "a.png": png(512, 512, wave),
  };
  const { names, heights, colours } = await maps(files);
  const draft = new Draft(heights, colours);
  const turned = await maps(Object.fromEntries(Object.entries(files).reverse()));
  expect([names, turned.names]).toEqual([["a.png"], ["a.png"]]);
  await expect(maps({ "a.png": files["a.png"], "c.png": files["a.png"] })).rejects.toThrow(
    "both look like height maps",
  );

  const terrain = await made(draft, draft.offer().choices);
  const day = atmosphereOf({ hour: "day", weather: "clear" });
  expect(terrain.isLit).toBe(true);
  expect(tintedColour(day, terrain.colours[cellIndex(1000, 7)])).toBe(pixel(253, 2, 40));
  expect(terrain.heights[cellIndex(64, 0)] - terrain.heights[cellIndex(192, 0)]).toBeCloseTo(100, -1);
});

test("no ground comes up through Hunt's pad on a slope", () => {
  const { teams, relief } = startHunt(huntSetup({ ...reliefOf((x) => 200 + x / 15), structures: [] }, 1));
  const [x, y, z] = teams.neutral[0].body.position;
  expect(Math.max(groundHeight(relief, x - 19, z), groundHeight(relief, x + 19, z))).toBeLessThan(y + 0.2);
});

test.each([
  ["flat", () => 7],
  ["nearly all sea", (x, y) => Math.max(0, 90 - 6 * Math.hypot(x - 128, y - 128))],
  ["all needles", (x, y) => ((x * 7919 + y * y * 104729) % 997) * 4],
])("Hunt can be fought on a map that is %s", async (_, valueAt) => {
  const world = startHunt(huntSetup({ ...suggested(await survey(valueAt)), structures: [] }, 1));
  runUntil(
    world,
    () => world.seats[0].tally.kills >= 3,
    150,
    () => AUTOPILOT(world),
  );
  expect(world.seats[0].outcome).toBeNull();
});
