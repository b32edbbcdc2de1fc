import { expect, test, vi } from "vitest";
import { shippedMissions } from "../../scripts/checkout.ts";
import { inArchive } from "../../src/cli/neighbours.ts";
import { missionOpener } from "../../src/cli/open-mission.ts";
import { readMission } from "../../src/content/mission-file.ts";
import { sizeWarnings } from "../../src/content/mission-size.ts";
import { readDescription } from "../../src/content/terrain-folder.ts";
import { manyKeys, places, roads, times, town } from "../heavy.ts";
import { missionText } from "../missions.ts";

const warningsOf = (fields) => readMission(missionText(fields)).warnings;
const tanks = (count, more) => times(count, () => ({ kind: "tank", x: 900, z: 900, ...more }));

test("a road past the limit opens, with a warning at the leg where the paving ends", () => {
  const points = times(60, (index) => [2000 * (index % 2), 0]);
  expect(warningsOf({ routes: { far: { points: points.slice(0, 51), paved: true } } })).toEqual([]);
  expect(warningsOf({ routes: { far: { points } } })).toEqual([]);
  expect(warningsOf({ routes: { far: { points, paved: true } } })).toEqual([
    expect.stringMatching(/^line \d+, column \d+: routes.far.points\[50\] .* limit of 100 km of road/),
  ]);
  expect(warningsOf({ routes: roads(5) })).toHaveLength(1);
});

test("a heap opens, with one warning", () => {
  expect(warningsOf({ units: tanks(200) })).toEqual([
    expect.stringContaining("units[25] is one of more than 25"),
  ]);
  expect(warningsOf({ scenery: times(26, () => ({ model: "hut", x: 9, z: 9 })) })).toHaveLength(1);
  expect(warningsOf({ units: tanks(200, { reserve: true, group: "a" }) })).toEqual([]);
  expect(warningsOf({ units: places(2000).map((place) => ({ kind: "tank", ...place })) })).toEqual([]);
});

test("no shipped mission gets a warning", () => {
  expect(shippedMissions().flatMap(sizeWarnings)).toEqual([]);
});

test("an object may have more keys than a list may have entries", () => {
  const route = { points: times(2, (index) => [index, 0]) };
  const routes = Object.fromEntries(times(3000, (index) => [`r${index}`, route]));
  expect(Object.keys(readMission(missionText({ routes })).file.routes)).toHaveLength(3000);
  const description = `{"version":1,"name":"a","heightRangeMetres":9,"waterLevelMetres":0,"notes":${manyKeys(3000)}}`;
  expect(readDescription(Buffer.from(description)).name).toBe("a");
});

test("a long file full of mistakes is refused at the first", () => {
  const text = missionText({ routes: "ROUTES" }).replace('"ROUTES"', manyKeys(100_000));
  expect(() => readMission(text)).toThrow("routes.k0 must be { ... }, not 0");
});

test("missions that share a model and a terrain read them once", async () => {
  const [model] = inArchive("pack.zip", [{ name: "own.map", bytes: Buffer.from(town(1)) }]);
  const read = vi.spyOn(model, "read");
  const open = missionOpener("dist", [model]);
  const bytes = Buffer.from(missionText({ scenery: [{ model: "own", x: 0, z: 0 }] }));
  const [first, second] = [await open(bytes), await open(bytes)];
  expect(read).toHaveBeenCalledOnce();
  expect(second.ground.terrain === first.ground.terrain).toBe(true);
});
