import { expect, test } from "vitest";
import { shippedTerrain } from "../../scripts/checkout.ts";
import { TERRAIN_IDS, terrainForSeed } from "../../src/content/catalogue.ts";
import { applyDamage } from "../../src/game/damage/damage.ts";
import { createHunt } from "../../src/game/missions/hunt/hunt.ts";
import { dropSupplies } from "../../src/game/missions/hunt/supply-drops.ts";
import { rangeMetres } from "../../src/game/sensors/sight.ts";
import { spawn } from "../../src/game/state/spawn.ts";
import { secondsOf } from "../../src/game/state/world.ts";
import { AUTOPILOT } from "../../src/game/trial.ts";
import { isWater } from "../../src/terrain/terrain.ts";
import { arena, guidance, huntSetup, playerOf, run, runUntil, startHunt, story } from "../fixtures.ts";

const valley = await shippedTerrain("valley");
const SEEDS = [1, 2, 3, 4, 5, 6];
const autopilot = (world) => () => AUTOPILOT(world);
const enemiesOf = (world) => world.units.filter((unit) => unit.team === "foe" && !unit.wreck);

const TERRAINS = Object.fromEntries(
  await Promise.all(TERRAIN_IDS.map(async (id) => [id, await shippedTerrain(id)])),
);
const hunt = (seed) => startHunt(huntSetup(TERRAINS[terrainForSeed(seed)], seed));
const happened = (type) => (events) => story(events, type).length > 0;

test.each(SEEDS)("seed %d: holding Up and Space gives a kill within four seconds, with no assist", (seed) => {
  const world = hunt(seed);
  run(world, 0.5, { isAssisted: false });
  run(world, 3.5, { forward: 1, fire: true, isAssisted: false });
  expect(world.seats[0].tally.kills).toBeGreaterThan(0);
  expect(world.seats[0].tally.damageTaken).toBe(0);
});

test.each(SEEDS)(
  "seed %d: one missile comes early, and does not kill a player who touches nothing",
  (seed) => {
    const world = hunt(seed);
    runUntil(world, happened("missileComing"), 20);
    run(world, 0.1);
    expect(guidance(world).hint).toMatch(/^Missile! /);
    run(world, 30 - secondsOf(world));
    expect(world.seats[0].outcome).toBe(null);
  },
);

test.each(TERRAIN_IDS)(
  "over %s, waves grow, draw on the roster, come near, and keep to their element",
  (id) => {
    const world = startHunt(huntSetup(TERRAINS[id], 1));
    const player = playerOf(world);
    player.health = Infinity;
    const sizes = [];
    const kinds = new Set();
    let lastSeconds = 0;
    while (world.mission.wave <= 7) {
      player.aircraft.fuel = 1;
      const crashes = run(world, 2).filter(
        ({ type, byId, damage }) => type === "hit" && byId === null && damage > 1,
      );
      expect(crashes).toEqual([]);
      for (const unit of world.units) kinds.add(unit.kind);
      // An offer of upgrades is no lull.
      if (world.seats[0].pickups.length > 0) lastSeconds = secondsOf(world);
      expect(secondsOf(world) - lastSeconds).toBeLessThanOrEqual(10);
      for (const enemy of enemiesOf(world)) {
        const { position } = enemy.body;
        if (!enemy.aircraft && enemy.kind !== "airship" && !enemy.spec.isPart)
          expect(isWater(world.relief, position[0], position[2])).toBe(enemy.kind === "boat");
        sizes[world.mission.wave] = (sizes[world.mission.wave] ?? 0) + 1;
        lastSeconds = secondsOf(world);
        applyDamage(world, enemy, { damage: 1000, byId: player.id, cause: "gun" });
      }
    }
    expect(sizes[7]).toBeGreaterThan(2 * sizes[1]);
    // A desert may have no water for a boat within reach.
    const roster = "scout gunship jet tank flak launcher radar truck wingman crate cargo";
    expect(roster.split(" ").filter((kind) => !kinds.has(kind))).toEqual([]);
  },
);

test("vehicles that are left behind come again from nearer by", () => {
  const world = startHunt(huntSetup(valley, 1));
  const player = playerOf(world);
  player.health = Infinity;
  const tank = spawn(world, {
    kind: "tank",
    team: "foe",
    x: player.body.position[0] + 2400,
    z: player.body.position[2],
  });
  runUntil(
    world,
    () => enemiesOf(world).some((unit) => unit.kind === "tank" && rangeMetres(player, unit) < 800),
    60,
    () => {
      for (const unit of enemiesOf(world))
        if (unit.kind !== "tank") applyDamage(world, unit, { damage: 1000, byId: null, cause: "gun" });
      return {};
    },
  );
  expect([tank.isGone, world.mission.wave]).toEqual([true, 1]);
});

test("every third enemy ambushed with a missile leaves supplies", () => {
  const { world, foe } = arena();
  const drops = createHunt();
  for (const x of [-60, 0, 60]) foe("radar", x, -300);
  run(world, 1.3, { popUp: true });
  run(world, 4, () => {
    dropSupplies(world, drops);
    return {};
  });
  expect([drops.ambushes, world.teams.neutral.map(({ kind }) => kind)]).toEqual([3, ["crate"]]);
});

test("a wave that is left alone is joined by the next", () => {
  const world = startHunt(huntSetup(valley, 1));
  playerOf(world).health = Infinity;
  run(world, 95);
  expect(world.mission.wave).toBe(2);
});

test("the same seed and commands give the same world, and another seed another", () => {
  const flown = (seed) => {
    const world = startHunt(huntSetup(valley, seed));
    run(world, 90, autopilot(world));
    return JSON.stringify([world.units, world.shots, world.debris, world.seats[0].tally, world.random]);
  };
  expect(flown(7)).toBe(flown(7));
  expect(flown(7)).not.toBe(flown(8));
});

test.each(SEEDS)(
  "seed %d: the autopilot clears the first wave within a minute, whatever the terrain",
  (seed) => {
    const world = hunt(seed);
    expect(story(run(world, 60, autopilot(world)), "waveCleared").length).toBeGreaterThan(0);
  },
);
