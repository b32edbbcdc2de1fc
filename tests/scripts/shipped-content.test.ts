import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MISSION_MODELS } from "../../scripts/build/mission-models.ts";
import { CAMPAIGN_IDS, TERRAIN_IDS } from "../../src/content/catalogue.ts";
import { readMission } from "../../src/content/mission-file.ts";
import { shippedMissions } from "../../src/content/shipped-missions.ts";
import { shippedModels } from "../../src/content/shipped-models.ts";
import { BOSSES } from "../../src/game/tables/boss-table.ts";
import { UNITS } from "../../src/game/tables/unit-table.ts";
import { readModel } from "../../src/models/read-model.ts";

const MODELS = shippedModels();

test.each(readdirSync("assets/models"))("%s is the very same model once it is packed", (name) => {
  expect(MODELS[name.replace(".map", "")]).toEqual(readModel(readFileSync(`assets/models/${name}`, "utf8")));
});

test("no model that the first download leaves out is named by Hunt or by a shipped terrain", () => {
  const rules = ["missions/hunt", "missions/shared", "upgrades", "bosses"].flatMap((folder) =>
    readdirSync(`src/game/${folder}`).map((name) => `src/game/${folder}/${name}`),
  );
  const named = [
    ...[...rules, ...TERRAIN_IDS.map((id) => `maps/${id}/terrain.json`)].map((path) =>
      readFileSync(path, "utf8"),
    ),
    JSON.stringify([BOSSES, Object.keys(UNITS).filter((kind) => UNITS[kind].hunt)]),
  ].join("");
  expect(named).toContain('"watchtower"');
  expect(MISSION_MODELS.filter((name) => named.includes(`"${name}"`) || !MODELS[name])).toEqual([]);
});

test("the missions are built in as their reader gives them, in the campaign's order", () => {
  expect(shippedMissions().map(({ id }) => id)).toEqual(CAMPAIGN_IDS);
  for (const file of shippedMissions())
    expect(file).toEqual(readMission(readFileSync(`maps/${file.terrain}/${file.id}.json`)).file);
});
