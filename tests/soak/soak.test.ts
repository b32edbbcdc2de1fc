import { expect, test } from "vitest";
import { shippedTerrain } from "../../scripts/checkout.ts";
import { idleCommand } from "../../src/game/state/command.ts";
import { arena, huntSetup, startHunt } from "../fixtures.ts";
import { monkey, soak } from "./soak.ts";

test("four minutes of Hunt at random break no rule", async () => {
  const world = startHunt(huntSetup(await shippedTerrain("canyon"), 1));
  soak(world, monkey(1), 240, true);
  expect(world.seats[0].tally.shotsFired).toBeGreaterThan(100);
});

test.each([
  ["is NaN", ({ world }) => Object.assign(world.seats[0].tally, { score: NaN })],
  ["under the ground", ({ foe }) => foe("hangar", 300, 0, { heightMetres: -1 })],
  [
    "only grow: world.mission.log",
    ({ world }) => Object.assign(world.mission, { log: Array(world.tick >> 6) }),
  ],
])("the watch notices what %s", (message, spoil) => {
  const scene = arena();
  const pilot = () => spoil(scene) && idleCommand();
  expect(() => soak(scene.world, pilot, 240, true)).toThrow(message);
});
