import { expect, test } from "vitest";
import { AUTOPILOT } from "../../src/game/trial.ts";
import { naiveBot, thriftyBot } from "./bots.ts";
import { gauntletDamage, mean, seeds, waveReached } from "./trials.ts";

test("flying low takes less than half the damage of flying high on the same route", () => {
  const [low, high] = [14, 120].map((height) => mean(seeds(12).map((seed) => gauntletDamage(seed, height))));
  expect(low).toBeGreaterThan(0);
  expect(low).toBeLessThan(high / 2);
});

test("holding Space does not win: it is dead by the fifth wave, and the autopilot gets clearly further", () => {
  const bots = [naiveBot(0), naiveBot(1), thriftyBot].map((bot) =>
    seeds(6).map((seed) => waveReached(seed, bot)),
  );
  expect(Math.max(...bots.flat())).toBeLessThanOrEqual(5);
  expect(mean(seeds(6).map((seed) => waveReached(seed, AUTOPILOT)))).toBeGreaterThan(
    Math.max(...bots.map(mean)) + 2,
  );
});
