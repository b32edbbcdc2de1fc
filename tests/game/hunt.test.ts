import { expect, test } from "vitest";
import { shippedTerrain } from "../../scripts/checkout.ts";
import { think } from "../../src/game/ai/behaviours.ts";
import { idleCommand } from "../../src/game/command.ts";
import { hurt } from "../../src/game/damage.ts";
import { startHunt } from "../../src/game/missions/hunt.ts";
import { bearing } from "../../src/game/sensors/sight.ts";
import { playerOf } from "../../src/game/world.ts";
import { isWater } from "../../src/terrain/terrain.ts";
import { run } from "../fixtures.ts";

const valley = await shippedTerrain("valley");
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const autopilot = (world) => () => think(world, playerOf(world), idleCommand());
const enemiesOf = (world) => world.units.filter((unit) => unit.team === "foe" && !unit.wreck);

test.each(SEEDS)("seed %d: holding Up and Space gives a kill in the first ten seconds", (seed) => {
  const world = startHunt(valley, seed);
  run(world, 0.5);
  run(world, 9.5, { forward: 1, fire: true });
  expect(world.tally.kills).toBeGreaterThan(0);
});

test.each(SEEDS)("seed %d: the first wave lets a player who touches nothing live for 45 seconds", (seed) => {
  const world = startHunt(valley, seed);
  run(world, 45);
  expect(world.outcome).toBe(null);
});

test("waves grow, come from all sides, and put no tank in the water", () => {
  const world = startHunt(valley, 1);
  const sizes = [];
  for (let wave = 1; wave <= 8; wave++) {
    while (enemiesOf(world).length === 0) run(world, 1 / 60);
    const enemies = enemiesOf(world);
    sizes.push(enemies.length);
    const quarters = new Set(
      enemies.map((enemy) => Math.floor(bearing(playerOf(world), enemy) / (Math.PI / 2))),
    );
    expect(quarters.size).toBeGreaterThanOrEqual(wave < 4 ? 2 : 4);
    for (const enemy of enemies) {
      expect(!enemy.flight && isWater(valley, enemy.body.position[0], enemy.body.position[2])).toBe(false);
      hurt(world, enemy, 1000, null);
    }
  }
  expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));
  expect(sizes.at(-1)).toBeGreaterThan(3 * sizes[0]);
});

test("the autopilot clears waves and scores, and the hunt still ends in its death", () => {
  const world = startHunt(valley, 2);
  for (let minute = 0; minute < 30 && !world.outcome; minute++) run(world, 60, autopilot(world));
  expect(world.outcome).toBe("lost");
  expect(world.mission.wave).toBeGreaterThan(3);
  expect(world.tally.score).toBeGreaterThan(150 * world.tally.kills);
});

test("the same seed and commands give the same world, and another seed another", () => {
  const flown = (seed) => {
    const world = startHunt(valley, seed);
    run(world, 40, autopilot(world));
    return JSON.stringify([world.units, world.shots, world.tally, world.random]);
  };
  expect(flown(7)).toBe(flown(7));
  expect(flown(7)).not.toBe(flown(8));
});
