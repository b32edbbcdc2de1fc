import { expect, test } from "vitest";
import { AUTOPILOT } from "../../src/game/trial.ts";
import { naiveBot } from "./bots.ts";
import { gauntletDamage, mean, seeds, waveReached } from "./trials.ts";

test("flying low takes less than half the damage of flying high on the same route", { tags: "long" }, () => {
  const [low, high] = [14, 120].map((height) => mean(seeds(6).map((seed) => gauntletDamage(seed, height))));
  expect(low).toBeGreaterThan(0);
  expect(low).toBeLessThan(high / 2);
});

test("charging with the cannon ends by the fourth wave on average, and the autopilot gets past the fifth", {
  tags: "long",
}, () => {
  expect(mean(seeds(6).map((seed) => waveReached(seed, naiveBot(1))))).toBeLessThan(4);
  expect(mean(seeds(2).map((seed) => waveReached(seed, AUTOPILOT, 6)))).toBeGreaterThan(5);
});
