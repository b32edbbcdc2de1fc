import { STEPS_PER_SECOND } from "../src/game/state/world.ts";
import { hashInNode } from "./checkpoint.ts";
import { expect, test } from "./game.ts";

const SEED = 1;
const SECONDS = 20;

test("the autopilot's flight has the same checkpoint in the browser as in Node", async ({ game }) => {
  await game.hurry();
  await game.open(`mission=hunt&seed=${SEED}&autopilot`);
  const { checkpoint, kills } = await game.until(
    (seen) => seen.checkpoint?.tick >= SECONDS * STEPS_PER_SECOND,
  );
  expect(kills).toBeGreaterThan(0);
  expect(checkpoint.hash).toBe(await hashInNode(SEED, checkpoint.tick));
});
