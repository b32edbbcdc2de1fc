import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { shippedTerrain } from "../../scripts/checkout.ts";
import { flyIn } from "../../scripts/engines.ts";
import { CAMPAIGN_IDS, TERRAIN_IDS } from "../../src/content/catalogue.ts";
import { readMission } from "../../src/content/mission-file.ts";
import { shippedMissions } from "../../src/content/shipped-missions.ts";
import { MODELS } from "../fixtures.ts";

const MINUTES = 60_000;

const fly = (...words) => flyIn("v8", ...words);

test("the autopilot wins flight school and every mission, to the same hashes in V8 and JavaScriptCore", {
  timeout: 4 * MINUTES,
}, async () => {
  const [v8, javaScriptCore] = await Promise.all([fly("--all"), flyIn("javaScriptCore", "--all")]);
  expect(v8).toMatchObject({
    status: 0,
    results: CAMPAIGN_IDS.map((mission) => ({
      mission,
      outcome: "won",
      hash: expect.stringMatching(/^[0-9a-f]{8}$/),
    })),
  });
  expect(javaScriptCore).toEqual(v8);
});

test("a pilot who touches nothing loses a mission that will not wait", async () => {
  expect(await fly("last-lamp", "--idle")).toMatchObject({ status: 1, results: [{ outcome: "lost" }] });
});

test("a mission flies the same by its file as by its id", { tags: "long" }, async () => {
  expect(await fly("maps/valley/school.json")).toEqual(await fly("school"));
});

test("--pilot chooses who flies, and is the autopilot unless it is given", { tags: "long" }, async () => {
  const [unsaid, auto, novice] = await Promise.all(
    [[], ["--pilot", "auto"], ["--pilot", "novice"]].map((pilot) =>
      fly("first-light", "--difficulty", "easy", ...pilot),
    ),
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
