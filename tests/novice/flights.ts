/** The novice's flights of the shipped missions, at Easy. */

import { shippedTerrain } from "../../scripts/checkout.ts";
import { currentObjective, scriptOf } from "../../src/game/missions/scripted/script.ts";
import { withScenery } from "../../src/game/spec/flight-spec.ts";
import { flyTrial } from "../../src/game/trial.ts";
import { novicePilot } from "../../src/novice/novice.ts";
import { MODELS, startMission } from "../fixtures.ts";

/** A result for each seed, with the objective at which the flight ended, and why. */
export async function flyAsNovice(file, seeds) {
  const terrain = withScenery(await shippedTerrain(file.terrain), file);
  return seeds.map((seed) => {
    const setup = { terrain, models: MODELS, seed, difficulty: "easy" };
    const world = startMission(setup, file);
    const result = flyTrial(world, novicePilot(world, world.seats[0]));
    return {
      seed,
      ...result,
      objective: currentObjective(scriptOf(world)).text,
      verdict: world.seats[0].verdict,
    };
  });
}
