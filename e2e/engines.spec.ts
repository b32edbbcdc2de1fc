import { shippedModels, shippedTerrain } from "../scripts/checkout.ts";
import { terrainForSeed } from "../src/content/catalogue.ts";
import { createWorld } from "../src/game/create-world.ts";
import { hashWorld } from "../src/game/snapshot.ts";
import { huntScenario, soloFlight } from "../src/game/spec/flight-spec.ts";
import { STEPS_PER_SECOND } from "../src/game/state/world.ts";
import { step } from "../src/game/step.ts";
import { expect, test } from "./game.ts";

const SEED = 1;
const SECONDS = 20;

test("the autopilot's flight has the same checkpoint in the browser as in Node", async ({ game }) => {
  await game.hurry();
  await game.open(`mission=hunt&seed=${SEED}&autopilot`);
  const { checkpoint } = await game.until((seen) => seen.checkpoint?.tick >= SECONDS * STEPS_PER_SECOND);

  const terrain = terrainForSeed(SEED);
  const assets = { terrain: await shippedTerrain(terrain), models: shippedModels() };
  const world = createWorld(soloFlight(huntScenario(terrain), SEED, "normal"), assets);
  while (world.tick < checkpoint.tick) step(world, [null]);
  expect(world.seats[0].tally.kills).toBeGreaterThan(0);
  expect(checkpoint.hash).toBe(hashWorld(world));
});
