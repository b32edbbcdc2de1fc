import { expect, test } from "vitest";
import { shippedTerrain } from "../../scripts/checkout.ts";
import { idleCommand } from "../../src/game/state/command.ts";
import { STEPS_PER_SECOND, secondsOf } from "../../src/game/state/world.ts";
import { arena, huntSetup, startHunt } from "../fixtures.ts";
import { PILOTS } from "./pilots.ts";
import { soak } from "./soak.ts";

test("two minutes of Hunt with spells of random commands, and a seat that joins late, break no rule", async () => {
  const world = startHunt(huntSetup(await shippedTerrain("canyon"), 1));
  soak(world, PILOTS.mixed, 120, [600]);
  expect([secondsOf(world), world.seats.length]).toEqual([120, 2]);
});

test.each([
  ["is NaN", 10, ({ world }) => Object.assign(world.seats[0].tally, { score: NaN })],
  ["under the ground", 10, ({ foe }) => foe("hangar", 300, 0, { heightMetres: -1 })],
  [
    "only grow: world.mission.log",
    35,
    ({ world }) => Object.assign(world.mission, { log: Array(world.tick >> 6) }),
  ],
  // Only a change that is made while a copy is being flown can show.
  ["a restored copy went another way", 1, ({ world }) => world.seats[0].tally.score++],
])("the watch notices: %s", (message, everySeconds, spoil) => {
  const scene = arena();
  const pilot = ({ tick }) => {
    if (tick % (everySeconds * STEPS_PER_SECOND) === 0) spoil(scene);
    return idleCommand();
  };
  expect(() => soak(scene.world, () => pilot, 240)).toThrow(message);
});
