import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CAMPAIGN_IDS } from "../../src/content/catalogue.ts";
import { readMission } from "../../src/content/mission-file.ts";
import { shippedMissions } from "../../src/content/shipped-missions.ts";
import { shippedModels } from "../../src/content/shipped-models.ts";
import { readModel } from "../../src/models/read-model.ts";

const MODELS = shippedModels();

test.each(readdirSync("assets/models"))("%s is the very same model once it is packed", (name) => {
  expect(MODELS[name.replace(".map", "")]).toEqual(readModel(readFileSync(`assets/models/${name}`, "utf8")));
});

test("the missions are built in as their reader gives them, in the campaign's order", () => {
  expect(shippedMissions().map(({ id }) => id)).toEqual(CAMPAIGN_IDS);
  for (const file of shippedMissions())
    expect(file).toEqual(readMission(readFileSync(`maps/${file.terrain}/${file.id}.json`)).file);
});
