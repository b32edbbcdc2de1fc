import { expect, test } from "vitest";
import { shippedTerrain } from "../../scripts/checkout.ts";
import { TERRAIN_IDS, terrainForSeed } from "../../src/content/catalogue.ts";
import { hurt } from "../../src/game/damage.ts";
import { startHunt } from "../../src/game/missions/hunt.ts";
import { bearing } from "../../src/game/sensors/sight.ts";
import { AUTOPILOT } from "../../src/game/trial.ts";
import { playerOf } from "../../src/game/world.ts";
import { isWater } from "../../src/terrain/terrain.ts";
import { huntSetup, run, story } from "../fixtures.ts";

const valley = await shippedTerrain("valley");
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const autopilot = (world) => () => AUTOPILOT(world);
const enemiesOf = (world) => world.units.filter((unit) => unit.team === "foe" && !unit.wreck);

test.each(SEEDS)("seed %d: holding Up and Space gives a kill in the first ten seconds", (seed) => {
  const world = startHunt(huntSetup(valley, seed));
  run(world, 0.5);
  run(world, 9.5, { forward: 1, fire: true });
  expect(world.tally.kills).toBeGreaterThan(0);
});

test.each(SEEDS)("seed %d: the first wave lets a player who touches nothing live for 40 seconds", (seed) => {
  const world = startHunt(huntSetup(valley, seed));
  run(world, 40);
  expect(world.outcome).toBe(null);
});

test.each(TERRAIN_IDS)(
  "over %s, waves grow, come from all sides, draw on the roster, and keep to their element",
  async (id) => {
    const world = startHunt(huntSetup(await shippedTerrain(id), 1));
    const player = playerOf(world);
    const sizes = [];
    const kinds = new Set(world.units.map(({ kind }) => kind));
    for (let wave = 1; wave <= 8; wave++) {
      while (enemiesOf(world).length === 0) run(world, 1 / 60);
      run(world, 0.5);
      const enemies = enemiesOf(world);
      sizes.push(enemies.length);
      const quarters = new Set(
        enemies.map((enemy) => Math.floor(bearing(player, enemy.body.position) / (Math.PI / 2))),
      );
      expect(quarters.size).toBeGreaterThanOrEqual(wave < 5 ? 2 : 3);
      player.health = Infinity;
      player.flight.fuel = 1;
      const crashes = run(world, 20).filter(({ type, byId }) => type === "hit" && byId === null);
      expect(crashes).toEqual([]);
      for (const unit of world.units) kinds.add(unit.kind);
      for (const enemy of enemiesOf(world)) {
        if (!enemy.flight)
          expect(isWater(world.relief, enemy.body.position[0], enemy.body.position[2])).toBe(
            enemy.kind === "boat",
          );
        hurt(world, enemy, { damage: 1000, byId: null });
      }
    }
    expect(sizes.at(-1)).toBeGreaterThan(3 * sizes[0]);
    // A desert may have no water for a boat within reach.
    const roster =
      "scout gunship jet tank flak launcher radar truck fuel-tank hangar watchtower wingman crate cargo";
    expect(roster.split(" ").filter((kind) => !kinds.has(kind))).toEqual([]);
  },
);

test("a wave that is left alone is joined by the next", () => {
  const world = startHunt(huntSetup(valley, 1));
  playerOf(world).health = Infinity;
  run(world, 85);
  expect(world.mission.wave).toBe(2);
});

test("the same seed and commands give the same world, and another seed another", () => {
  const flown = (seed) => {
    const world = startHunt(huntSetup(valley, seed));
    run(world, 90, autopilot(world));
    return JSON.stringify([world.units, world.shots, world.debris, world.tally, world.random]);
  };
  expect(flown(7)).toBe(flown(7));
  expect(flown(7)).not.toBe(flown(8));
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  "seed %d: the autopilot clears the first wave within a minute, whatever the terrain",
  async (seed) => {
    const world = startHunt(huntSetup(await shippedTerrain(terrainForSeed(seed)), seed));
    expect(story(run(world, 60, autopilot(world)), "waveCleared").length).toBeGreaterThan(0);
  },
);
