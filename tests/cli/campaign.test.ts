import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { shippedTerrain } from "../../scripts/checkout.ts";
import { CAMPAIGN_IDS, TERRAIN_IDS } from "../../src/content/catalogue.ts";
import { readMission } from "../../src/content/mission-file.ts";
import { shippedMissions } from "../../src/content/shipped-missions.ts";
import { MODELS } from "../fixtures.ts";

const MINUTES = 60_000;

function fly(...words) {
  const { status, stdout } = spawnSync(process.execPath, ["bin/ridgeline.js", "fly", "--json", ...words], {
    encoding: "utf8",
  });
  return {
    status,
    results: stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  };
}

test("the autopilot wins flight school and every mission", { timeout: 3 * MINUTES }, () => {
  const { status, results } = fly("--all");
  expect(results.map(({ mission, outcome }) => [mission, outcome])).toEqual(
    CAMPAIGN_IDS.map((id) => [id, "won"]),
  );
  expect(status).toBe(0);
});

test("a pilot who touches nothing loses a mission that will not wait", () => {
  expect(fly("toll-bridge", "--idle")).toMatchObject({ status: 1, results: [{ outcome: "lost" }] });
});

test("a mission flies the same by its file as by its id", () => {
  expect(fly("maps/valley/school.json")).toEqual(fly("school"));
});

test("--pilot chooses who flies, and is the autopilot unless it is given", () => {
  const [unsaid, auto, novice] = [[], ["--pilot", "auto"], ["--pilot", "novice"]].map((pilot) =>
    fly("first-light", "--difficulty", "easy", ...pilot),
  );
  expect(auto).toEqual(unsaid);
  expect(novice).toMatchObject({ status: 0, results: [{ mission: "first-light", outcome: "won" }] });
  expect(novice).not.toEqual(auto);
});

test.each(TERRAIN_IDS)("%s has at least two missions, which lie beside it and fit its ground", async (id) => {
  const terrain = await shippedTerrain(id);
  const missions = shippedMissions().filter((file) => file.terrain === id);
  expect(missions.length).toBeGreaterThanOrEqual(2);
  for (const file of missions) {
    const { checkOn } = readMission(readFileSync(`maps/${id}/${file.id}.json`));
    expect(() => checkOn({ terrain, models: MODELS })).not.toThrow();
  }
});

test("the campaign uses every type of objective", () => {
  const types = new Set(shippedMissions().flatMap(({ objectives }) => objectives.map(({ type }) => type)));
  expect([...types].sort().join(" ")).toBe(
    "carry defend destroy escort intercept land practise reach rescue scout",
  );
});
