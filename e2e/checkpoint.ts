import { shippedModels, shippedTerrain } from "../scripts/checkout.ts";
import { terrainForSeed } from "../src/content/catalogue.ts";
import { createWorld } from "../src/game/create-world.ts";
import { hashWorld } from "../src/game/snapshot.ts";
import { huntScenario, soloFlight } from "../src/game/spec/flight-spec.ts";
import { step } from "../src/game/step.ts";

/** The world's hash at `tick` of the autopilot's Hunt, as Node flies it. */
export async function hashInNode(seed, tick) {
  const terrain = terrainForSeed(seed);
  const assets = { terrain: await shippedTerrain(terrain), models: shippedModels() };
  const world = createWorld(soloFlight(huntScenario(terrain), seed, "normal"), assets);
  while (world.tick < tick) step(world, [null]);
  return hashWorld(world);
}
