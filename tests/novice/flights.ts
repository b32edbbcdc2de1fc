/** The novice's flights of the shipped missions, at Easy. */
import { shippedTerrain } from "../../scripts/checkout.ts";
import { dress, startMission } from "../../src/game/missions/start.ts";
import { flyTrial } from "../../src/game/trial.ts";
import { novicePilot } from "../../src/novice/novice.ts";
import { MODELS } from "../fixtures.ts";

/** A result for each seed, with the objective at which the flight ended, and why. */
export async function flyAsNovice(file, seeds) {
  const terrain = dress(await shippedTerrain(file.terrain), file);
  return seeds.map((seed) => {
    const setup = { terrain, models: MODELS, seed, difficulty: "easy" };
    const world = startMission(setup, file);
    const result = flyTrial(world, novicePilot(world, setup));
    return {
      seed,
      ...result,
      objective: world.mission.assignment.entry.text,
      verdict: world.mission.verdict,
    };
  });
}
