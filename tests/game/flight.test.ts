import { describe, expect, test } from "vitest";
import { shippedTerrain } from "../../scripts/checkout.ts";
import { TERRAIN_IDS } from "../../src/content/catalogue.ts";
import { POP_UP_METRES } from "../../src/game/movement/helicopter.ts";
import { groundSpeed } from "../../src/game/state/unit.ts";
import { heightAboveSurface } from "../../src/game/state/world.ts";
import { DEGREE, TAU } from "../../src/math/angle.ts";
import { between, createRandom } from "../../src/math/random.ts";
import { arena, median, reliefOf, run } from "../fixtures.ts";

test("reaches 90% of 80 m/s within 1.5 s, and brakes to a stop in under 1 s", () => {
  const { world, player } = arena();
  run(world, 1.5, { forward: 1 });
  expect(groundSpeed(player)).toBeGreaterThan(72);
  run(world, 3, { forward: 1, strafe: 1 });
  expect(groundSpeed(player)).toBeCloseTo(80, 0);
  run(world, 3, { forward: 1 });
  expect(player.body.velocity[2]).toBeCloseTo(-80, 0);
  run(world, 0.9, { forward: -1 });
  expect(player.body.velocity[2]).toBeGreaterThanOrEqual(0);
});

test("noses down and banks with the stick", () => {
  const { world, player } = arena();
  run(world, 2, { forward: 1, turn: 1 });
  expect(player.attitude.pitch).toBeLessThan(-2 * DEGREE);
  expect(player.attitude.bank).toBeGreaterThan(15 * DEGREE);
});

test("pops up while the key is held, and drops back to the height that was set", () => {
  const { world, player } = arena();
  run(world, 0.5, { lift: 1 });
  const set = player.aircraft.setHeightMetres;
  expect(set).toBeGreaterThan(25);
  run(world, 3, { popUp: true });
  expect(heightAboveSurface(world, player)).toBeCloseTo(set + POP_UP_METRES, 0);
  run(world, 3);
  expect(heightAboveSurface(world, player)).toBeCloseTo(set, 0);
});

test("with the assist it slows for a cliff that it cannot outclimb, and gets over it unhurt", () => {
  const { world, player } = arena(reliefOf((_, z) => (z < -400 ? 310 : 10)));
  run(world, 3, { forward: 1 });
  let slowest = Infinity;
  run(world, 14, () => {
    slowest = Math.min(slowest, groundSpeed(player));
    return { forward: 1 };
  });
  expect(slowest).toBeLessThan(30);
  expect(player.body.position[1]).toBeGreaterThan(320);
  expect(player.health).toBe(100);
});

describe.each(TERRAIN_IDS)("with the assist, over %s", (id) => {
  async function flights(setHeight, stickFor) {
    const terrain = await shippedTerrain(id);
    const random = createRandom(5);
    const heights = [];
    const speeds = [];
    let damage = 0;
    for (let flight = 0; flight < 5; flight++) {
      const place = {
        x: between(random, 0, 5120),
        z: between(random, 0, 5120),
        heading: between(random, 0, TAU),
      };
      const { world, player } = arena(terrain, 1, place);
      player.aircraft.setHeightMetres = setHeight;
      for (let beat = 0; beat < 30; beat++) {
        run(world, 0.5, stickFor(random));
        heights.push(heightAboveSurface(world, player));
        speeds.push(groundSpeed(player));
      }
      damage += world.seats[0].tally.damageTaken;
    }
    return { damage, height: median(heights), speed: median(speeds) };
  }

  test.each([12, 60])("holding Up at %d m is safe, fast and close to that height", async (setHeight) => {
    const { damage, height, speed } = await flights(setHeight, () => ({ forward: 1 }));
    expect(damage).toBe(0);
    expect(height).toBeLessThan(1.5 * setHeight);
    expect(speed).toBeGreaterThan(65);
  });

  test("so is holding Up while turning and strafing wildly", async () => {
    const side = (random) => Math.round(between(random, -1.4, 1.4));
    const { damage } = await flights(20, (random) => ({
      forward: 1,
      turn: side(random),
      strafe: side(random),
    }));
    expect(damage).toBe(0);
  });
});
