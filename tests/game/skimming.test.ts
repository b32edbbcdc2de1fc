import { expect, test } from "vitest";
import { shippedTerrain } from "../../scripts/checkout.ts";
import { offerOf } from "../../src/game/movement/offers.ts";
import { isWhole } from "../../src/game/movement/supplies.ts";
import { spawn } from "../../src/game/state/spawn.ts";
import { groundSpeed } from "../../src/game/state/unit.ts";
import { heightAboveSurface } from "../../src/game/state/world.ts";
import { DEGREE, TAU } from "../../src/math/angle.ts";
import { between, createRandom } from "../../src/math/random.ts";
import { shortest } from "../../src/math/wrap.ts";
import { arena, PLAIN, reliefOf, run, runUntil, story } from "../fixtures.ts";

const SKIM = { isAssisted: false, forward: 1 };
const CLIFF = reliefOf((_, z) => (z < -400 ? 70 : 10));
const happened = (type) => (events) => story(events, type).length > 0;

test("it skims with 4 m under its skids, and follows a slope of 30 degrees unhurt", () => {
  const slope = reliefOf((_, z) => 10 + Math.min(200, Math.max(0, -400 - z) * Math.tan(30 * DEGREE)));
  const { world, player } = arena(slope);
  run(world, 3, SKIM);
  expect(heightAboveSurface(world, player) - player.body.halfHeightMetres).toBeCloseTo(4, 0);
  expect(story(run(world, 12, SKIM), "scraped", "hit")).toEqual([]);
  expect(player.body.position[1]).toBeGreaterThan(210);
});

test("a wall is announced, and striking it costs hull and speed and turns the nose aside", () => {
  const { world, player } = arena(CLIFF);
  runUntil(world, () => player.aircraft.wallSeconds < Infinity, 10, SKIM);
  const warnedTick = world.tick;
  runUntil(world, happened("scraped"), 3, SKIM);
  expect(world.tick - warnedTick).toBeGreaterThan(60);
  expect(player.health).toBeLessThan(80);
  expect(groundSpeed(player)).toBeLessThan(30);
  run(world, 0.5, SKIM);
  expect(Math.abs(player.attitude.heading)).toBeGreaterThan(15 * DEGREE);
});

test("a glancing blow costs less than half of a square one", () => {
  const damage = (heading) => {
    const { world } = arena(CLIFF, 1, { z: -250, heading });
    runUntil(world, happened("scraped"), 10, SKIM);
    return world.seats[0].tally.damageTaken;
  };
  expect(damage(65 * DEGREE)).toBeLessThan(damage(0) / 2);
});

test.each([
  ["popping up", { popUp: true }],
  ["turning", { turn: 1 }],
  ["braking", { forward: -1 }],
])("%s a second before a wall is soon enough", (_, move) => {
  const { world, player } = arena(CLIFF);
  runUntil(world, () => player.aircraft.wallSeconds < 1, 10, SKIM);
  run(world, 1.4, { ...SKIM, ...move });
  expect(player.health).toBe(100);
});

test.each(["canyon", "peaks"])("over %s, only a wall that was announced does harm", async (id) => {
  const terrain = await shippedTerrain(id);
  const random = createRandom(3);
  let strikes = 0;
  for (let flight = 0; flight < 6; flight++) {
    const [x, z, heading] = [5120, 5120, TAU].map((most) => between(random, 0, most));
    const { world, player } = arena(terrain, 1, { x, z, heading });
    player.health = Infinity;
    let warnedTick = -Infinity;
    run(world, 20, () => {
      if (player.aircraft.wallSeconds < 1) warnedTick = world.tick;
      if (story(world.events, "hit").length > 0) {
        expect(world.tick - warnedTick).toBeLessThan(60);
        strikes++;
      }
      return { ...SKIM, turn: groundSpeed(player) < 20 ? 1 : 0 };
    });
  }
  expect(strikes).toBeGreaterThan(2);
});

test("the boost is charged by skimming, more by a wall alongside, and not from high up or in a hover", () => {
  const charge = (relief, controls, setHeightMetres) => {
    const { world, player } = arena(relief);
    run(world, 2, controls);
    if (setHeightMetres) player.aircraft.setHeightMetres = setHeightMetres;
    run(world, 2, controls);
    player.aircraft.boost = 0;
    run(world, 1.5, controls);
    return player.aircraft.boost;
  };
  const skimmed = charge(PLAIN, SKIM);
  expect(skimmed).toBeGreaterThan(0.2);
  expect(
    charge(
      reliefOf((x) => (x > 14 ? 70 : 10)),
      SKIM,
    ),
  ).toBeGreaterThan(2 * skimmed);
  expect(charge(PLAIN, SKIM, 40)).toBeCloseTo(0, 2);
  expect(charge(PLAIN, { isAssisted: false })).toBe(0);
});

test("passing under a bridge charges it at once", () => {
  const { world, player } = arena({
    ...PLAIN,
    structures: [{ model: "bridge", x: 0, z: -150, heading: Math.PI / 2 }],
  });
  player.aircraft.boost = 0;
  runUntil(world, happened("underpassed"), 5, SKIM);
  expect(player.aircraft.boost).toBeGreaterThan(0.6);
});

test("the boost gives half as much speed again until it is spent, and then waits for a new press", () => {
  const { world, player } = arena();
  run(world, 2, { ...SKIM, boost: true });
  expect(groundSpeed(player)).toBeGreaterThan(120);
  runUntil(world, () => !player.aircraft.isBoosting, 1, { ...SKIM, boost: true });
  expect(story(run(world, 4, { ...SKIM, boost: true }), "boosted")).toEqual([]);
  expect(groundSpeed(player)).toBeCloseTo(80, 0);
  run(world, 0.1, SKIM);
  expect(story(run(world, 0.1, { ...SKIM, boost: true }), "boosted")).toEqual(["boosted"]);
});

test("brushing a tree costs speed and no hull", async () => {
  const { world, player } = arena(await shippedTerrain("valley"), 1, { x: 2500, z: 2700 });
  let speed = 0;
  let health = 0;
  player.health = 1e6;
  runUntil(world, happened("brushed"), 240, () => {
    speed = groundSpeed(player);
    health = player.health;
    return { ...SKIM, turn: speed < 20 ? 1 : 0 };
  });
  expect(groundSpeed(player)).toBeLessThan(0.8 * speed);
  expect(player.health).toBe(health);
});

test("a pad is offered only to a helicopter that needs it, and holding back lands there", () => {
  const { world, player } = arena();
  spawn(world, { kind: "pad", team: "neutral", x: 25, z: -35 });
  expect(offerOf(world, player)).toBe(null);
  player.health = 30;
  expect(offerOf(world, player)).toBe("land");
  runUntil(world, () => isWhole(player), 12, { isAssisted: false, forward: -1 });
  expect(
    Math.hypot(shortest(player.body.position[0]) - 25, shortest(player.body.position[2]) + 35),
  ).toBeLessThan(20);
});

test("a load in reach is offered, and holding back hooks it", () => {
  const { world, player } = arena();
  const cargo = spawn(world, { kind: "cargo", team: "neutral", x: 0, z: 0 });
  run(world, 0.5, { isAssisted: false });
  expect(offerOf(world, player)).toBe("hook");
  run(world, 0.1, { isAssisted: false, forward: -1 });
  expect(player.aircraft.slungId).toBe(cargo.id);
});
