import { expect, test } from "vitest";
import { shippedTerrain } from "../../scripts/checkout.ts";
import { RACE_IDS, TERRAIN_IDS } from "../../src/content/catalogue.ts";
import { readMission } from "../../src/content/mission-file.ts";
import { shippedRaces } from "../../src/content/shipped-missions.ts";
import { medalFor } from "../../src/game/missions/scripted/medals.ts";
import { AUTOPILOT, flyTrial } from "../../src/game/trial.ts";
import { bare, MODELS, PLAIN, run, startMission } from "../fixtures.ts";

const fly = (terrain, file) => startMission({ seed: 1, difficulty: "normal", terrain, models: MODELS }, file);
const course = (...gates) =>
  readMission(
    JSON.stringify({
      version: 1,
      id: "a",
      title: "A",
      terrain: "valley",
      start: { x: 1000, z: 1000 },
      objectives: [{ type: "race", text: "Go", gates }],
    }),
  ).file;

test.each([
  [
    "in order",
    [
      { x: 1000, z: 900 },
      { x: 1000, z: 700 },
    ],
    2,
    "won",
  ],
  [
    "out of order",
    [
      { x: 1000, z: 700 },
      { x: 1000, z: 900 },
    ],
    1,
    null,
  ],
  [
    "beside the path",
    [
      { x: 1030, z: 900 },
      { x: 1000, z: 700 },
    ],
    0,
    null,
  ],
  ["above the path", [{ x: 1000, z: 900, heightMetres: 60 }], 0, null],
])("flying straight at gates %s", (_, gates, passed, outcome) => {
  const world = fly(bare(PLAIN), course(...gates));
  run(world, 7, { forward: 1 });
  expect([world.mission.splits[0].length, world.seats[0].outcome]).toEqual([passed, outcome]);
});

test("medal times count to the hundredth, whatever the damage", () => {
  const file = { ...course({ x: 0, z: 0 }), medalSeconds: { gold: 60.25, silver: 66 } };
  expect([60.25, 60.267, 66, 66.017].map((seconds) => medalFor(file, seconds, 99))).toEqual([
    "gold",
    "silver",
    "silver",
    "bronze",
  ]);
});

test.each(RACE_IDS)("%s takes the autopilot 45 to 75 s, unhurt and within silver", async (id) => {
  const file = shippedRaces().find((race) => race.id === id);
  const { outcome, seconds, damage } = flyTrial(fly(await shippedTerrain(file.terrain), file), AUTOPILOT, 75);
  expect([file.terrain, outcome, damage]).toEqual([TERRAIN_IDS[RACE_IDS.indexOf(id)], "won", 0]);
  expect(seconds).toBeGreaterThan(45);
  expect(seconds).toBeLessThan(file.medalSeconds.silver);
});
