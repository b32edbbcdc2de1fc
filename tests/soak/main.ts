/** `npm run soak [-- --seed N]` flies every mission and Hunt on every terrain, by the autopilot and at random. */

import { parseArgs } from "node:util";
import { shippedMissions, shippedModels, shippedTerrain } from "../../scripts/checkout.ts";
import { TERRAIN_IDS } from "../../src/content/catalogue.ts";
import { withScenery } from "../../src/game/spec/flight-spec.ts";
import { DIFFICULTY_NAMES } from "../../src/game/tables/difficulty.ts";
import { AUTOPILOT } from "../../src/game/trial.ts";
import { startHunt, startMission } from "../fixtures.ts";
import { monkey, soak } from "./soak.ts";

const SECONDS = { mission: 240, hunt: 240, longHunt: 900 };
const seed = Number(parseArgs({ options: { seed: { type: "string", default: "1" } } }).values.seed);
const models = shippedModels();
const missions = shippedMissions();
let flights = 0;
let total = 0;
let faults = 0;

function fly(name, start, terrain, pilotName, seconds, isKept) {
  const difficulty = DIFFICULTY_NAMES[(seed + flights++) % DIFFICULTY_NAMES.length];
  const label = `${name}, ${pilotName}, ${difficulty}`;
  total += seconds;
  try {
    const world = start({ terrain, models, seed, difficulty });
    soak(world, pilotName === "random" ? monkey(seed + flights) : AUTOPILOT, seconds, isKept);
    console.log(`${label}: ${world.seats[0].outcome ?? "still flying"}, ${world.seats[0].tally.kills} kills`);
  } catch (error) {
    faults++;
    console.error(`${label}: FAULT`, error);
  }
}

for (const [index, id] of TERRAIN_IDS.entries()) {
  const terrain = await shippedTerrain(id);
  for (const file of missions.filter((file) => file.terrain === id))
    for (const pilot of ["autopilot", "random"])
      fly(
        file.id,
        (setup) => startMission(setup, file),
        withScenery(terrain, file),
        pilot,
        SECONDS.mission,
        false,
      );
  fly(`hunt over ${id}`, startHunt, terrain, "random", SECONDS.hunt, true);
  if (index === seed % TERRAIN_IDS.length)
    fly(`hunt over ${id}`, startHunt, terrain, "autopilot", SECONDS.longHunt, true);
}
console.log(`${flights} flights, ${Math.round(total / 60)} minutes of game time, ${faults} faults`);
process.exitCode = Number(faults > 0);
