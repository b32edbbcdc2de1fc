import { expect, test } from "vitest";
import { applyDamage } from "../../src/game/damage/damage.ts";
import { scar } from "../../src/game/damage/scars.ts";
import { acceptCargo } from "../../src/game/missions/hunt/support.ts";
import { isWhole } from "../../src/game/movement/supplies.ts";
import { spawn } from "../../src/game/state/spawn.ts";
import { groundSpeed } from "../../src/game/state/unit.ts";
import { heightAboveSurface } from "../../src/game/state/world.ts";
import { SYSTEMS } from "../../src/game/state/wreck.ts";
import { AUTOPILOT } from "../../src/game/trial.ts";
import { DEGREE } from "../../src/math/angle.ts";
import { shortest } from "../../src/math/wrap.ts";
import { GRAVITY } from "../../src/physics/body.ts";
import { arena, PLAIN, run, runUntil, story } from "../fixtures.ts";

const place = (world, kind, x, z) => spawn(world, { kind, team: "neutral", x, z });

test("holding F lands on sprung legs, which settle at m g / k, and the pad makes everything good", () => {
  const { world, player } = arena();
  place(world, "pad", 5, 5);
  Object.assign(player, { health: 20 });
  player.aircraft.fuel = 0.1;
  player.crippled.gun = true;
  player.arms.slots[2].rounds = 0;
  runUntil(world, () => player.aircraft.isDown, 6, { lift: -1 });
  const heights = Array.from({ length: 40 }, () => run(world, 1 / 60) && heightAboveSurface(world, player));
  expect(story(run(world, 5), "supplied", "hit")).toEqual(["supplied"]);
  const { travelMetres, newtonsPerMetre } = player.spec.airframe.gear;
  const rest = player.body.halfHeightMetres + travelMetres - (player.body.massKg * GRAVITY) / newtonsPerMetre;
  expect(heightAboveSurface(world, player)).toBeCloseTo(rest, 2);
  expect(Math.min(...heights)).toBeLessThan(rest - 0.15);
  expect([isWhole(player), player.crippled.gun]).toEqual([true, false]);
  run(world, 2, { lift: 0.1 });
  expect(heightAboveSurface(world, player)).toBeGreaterThan(11);
});

test("a crate that is flown over gives some of everything, once", () => {
  const { world, player } = arena();
  place(world, "crate", 10, -200);
  player.health = 10;
  player.arms.slots[1].rounds = 0;
  expect(story(run(world, 5, { forward: 1 }), "supplied")).toEqual(["supplied"]);
  expect([player.health, player.arms.slots[1].rounds, world.teams.neutral.length]).toEqual([40, 4, 0]);
});

test("fuel burns with the work done, and an empty tank brings it down unhurt", () => {
  const burnt = (controls) => {
    const { world, player } = arena();
    run(world, 30, controls);
    return 1 - player.aircraft.fuel;
  };
  expect(burnt({ forward: 1 })).toBeGreaterThan(4 * burnt({}));
  expect(burnt({ forward: 1 })).toBeGreaterThan(2 * burnt({ forward: 0.5 }));
  const { world, player } = arena();
  player.aircraft.fuel = 0.001;
  runUntil(world, () => player.aircraft.isDown, 15, { forward: 1 });
  expect(player.health).toBe(100);
});

test("hits knock out every system in the end", () => {
  const lost = new Set();
  for (let seed = 0; seed < 12; seed++) {
    const { world, player } = arena(PLAIN, seed);
    for (let hit = 0; hit < 9; hit++) applyDamage(world, player, { damage: 10, byId: null });
    for (const system of SYSTEMS) if (player.crippled[system]) lost.add(system);
  }
  expect(lost).toEqual(new Set(SYSTEMS));
});

test("each damaged system is felt", () => {
  const measure = (system) => {
    const { world, player, foe } = arena();
    if (system) player.crippled[system] = true;
    foe("radar", 0, -400);
    runUntil(world, () => player.sensor.lock === 1, 5);
    const lockTicks = world.tick;
    const rounds = story(run(world, 3, { forward: -1, fire: true }), "fired").length;
    run(world, 3, { forward: 1, strafe: 0.01 });
    return { lockTicks, rounds, speed: groundSpeed(player), drift: player.attitude.heading };
  };
  const sound = measure(null);
  expect(measure("tail").drift).toBeGreaterThan(30 * DEGREE);
  expect(measure("engine").speed).toBeLessThan(0.7 * sound.speed);
  expect(measure("gun").rounds).toBeLessThan(0.6 * sound.rounds);
  expect(measure("targeting").lockTicks).toBeGreaterThan(2 * sound.lockTicks);
});

test("with all of them damaged, it can still be flown home", () => {
  const { world, player } = arena();
  place(world, "pad", 900, 700);
  player.health = 15;
  for (const system of SYSTEMS) player.crippled[system] = true;
  runUntil(
    world,
    () => isWhole(player),
    60,
    () => AUTOPILOT(world),
  );
});

test("cargo is hooked, swings under the helicopter and pulls on it, and scores on the pad", () => {
  const { world, player } = arena();
  const cargo = place(world, "cargo", 0, 0);
  run(world, 1);
  const idle = player.aircraft.load;
  run(world, 1 / 60, { deed: "hook" });
  run(world, 6);
  expect(heightAboveSurface(world, cargo)).toBeGreaterThan(12);
  expect(player.aircraft.load / idle).toBeCloseTo(1 + cargo.body.massKg / player.body.massKg, 1);

  run(world, 1, { strafe: 0.4 });
  const swing = Array.from(
    { length: 40 },
    () => run(world, 0.25) && shortest(cargo.body.position[0] - player.body.position[0]),
  );
  expect([Math.min(...swing) < -2, Math.max(...swing) > 2]).toEqual([true, true]);

  place(world, "pad", cargo.body.position[0], -400);
  runUntil(
    world,
    () => world.seats[0].tally.score > 0,
    40,
    () => {
      acceptCargo(world);
      return { forward: 0.18 };
    },
  );
  run(world, 0.1);
  expect(player.aircraft.slungId).toBe(null);
});

test("it flies under a bridge, climbs over a house, and is not hurt by the assist rising into the deck", () => {
  const flown = (model, controls) => {
    const { world, player } = arena({
      ...PLAIN,
      structures: [{ model, x: 0, z: -300, heading: Math.PI / 2 }],
    });
    runUntil(world, () => shortest(player.body.position[2]) < -299, 20, { forward: 1 });
    const height = heightAboveSurface(world, player);
    controls?.(world, player);
    run(world, 2, { forward: 1 });
    return { isLow: height < 23, isHurt: player.health < 100 };
  };
  expect(flown("bridge")).toEqual({ isLow: true, isHurt: false });
  expect(flown("house")).toEqual({ isLow: false, isHurt: false });
  expect(flown("tower")).toEqual({ isLow: false, isHurt: false });
  const rise = (world, player) => {
    player.body.velocity[2] = 0;
    run(world, 1, { popUp: true });
  };
  expect(flown("bridge", rise).isHurt).toBe(false);
});

test("ramming hurts by the speed of the impact", () => {
  const damageAt = (speed) => {
    const { world, player, foe } = arena();
    foe("tank", 0, -14).body.position[1] = player.body.position[1];
    player.body.velocity[2] = -speed;
    run(world, 1 / 60, { forward: speed / 80 });
    return 100 - player.health;
  };
  expect(damageAt(6)).toBe(0);
  expect(damageAt(50) / damageAt(25)).toBeGreaterThan(2);
});

test("the pad does not outheal a gun, and blasts do not dig under it", () => {
  const { world, player, foe } = arena();
  place(world, "pad", 0, 0);
  runUntil(world, () => player.aircraft.isDown, 6, { lift: -1 });
  scar(world, [25, 10, 0], 25);
  expect(world.relief.heights.every((height) => height === 10)).toBe(true);
  foe("gunship", 0, -150, { heading: Math.PI });
  runUntil(world, () => player.wreck, 60);
});

test("one key turns the nose to the worst threat, not the nearest, and the pedals override it", () => {
  const turned = (controls) => {
    const { world, player, foe } = arena();
    foe("radar", 0, -200);
    foe("flak", -300, 50);
    run(world, 2);
    run(world, 1 / 60, { deed: "faceThreat" });
    run(world, 2, controls);
    return player.attitude.heading / DEGREE;
  };
  expect(turned({})).toBeCloseTo(-99, -1);
  expect(turned({ turn: 0.1 })).toBeGreaterThan(0);
});
