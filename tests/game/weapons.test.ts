import fc from "fast-check";
import { expect, test } from "vitest";
import { applyDamage } from "../../src/game/damage/damage.ts";
import { heightAboveSurface } from "../../src/game/state/world.ts";
import { WARNING_SECONDS } from "../../src/game/weapons/seeker.ts";
import { launch } from "../../src/game/weapons/shots.ts";
import { DEGREE } from "../../src/math/angle.ts";
import { shortest } from "../../src/math/wrap.ts";
import { real } from "../arbitraries.ts";
import { arena, PLAIN, RIDGE, run, runUntil, story } from "../fixtures.ts";

const [CANNON, ROCKETS, ANTI_ARMOUR, AIR_TO_AIR, ARTILLERY] = [0, 1, 2, 3, 4];
const happened = (type) => (events) => story(events, type).length > 0;
const fireOne = (world, weapon) => {
  run(world, 1.2, { weapon });
  return runUntil(
    world,
    (events) => events.some((event) => event.type === "fired" && event.unitId === world.seats[0].unitId),
    3,
    { weapon, fire: true },
  );
};

test("the cannon leads a scout that crosses the nose, and the wreck spins, falls, and comes to rest", () => {
  const { world, foe } = arena();
  const scout = foe("scout", -60, -180, { heading: 90 * DEGREE });
  scout.body.velocity[0] = 40;
  const events = runUntil(world, happened("destroyed"), 5, { weapon: CANNON, fire: true });
  expect(Math.hypot(scout.wreck.spin.pitch, scout.wreck.spin.bank)).toBeGreaterThan(0.1);
  expect(world.debris.length).toBeGreaterThan(0);
  expect(story([...events, ...run(world, 15)], "destroyed", "crashed", "scarred")).toEqual([
    "destroyed",
    "crashed",
    "scarred",
  ]);
  expect(heightAboveSurface(world, scout)).toBeCloseTo(scout.body.halfHeightMetres, 1);
  expect(scout.body.velocity).toEqual([0, 0, 0]);
  expect(world.debris).toEqual([]);
});

test("every weapon runs out", () => {
  const { world, player } = arena();
  expect(story(run(world, 120, { fire: true }), "fired").length).toBe(player.arms.slots[CANNON].most);
  expect(story(run(world, 10, { fire: true, weapon: ROCKETS }), "fired").length).toBe(
    player.arms.slots[ROCKETS].most,
  );
});

test("rocket pods tilt to the range by themselves, but the wind is the pilot's to allow for", () => {
  const fall = (metres, wind, allows) => {
    const { world, player, foe } = arena();
    world.wind[0] = wind;
    foe("radar", 0, -metres);
    run(world, 2, () => ({ weapon: ROCKETS, turn: allows ? 8 * player.arms.sideError : 0 }));
    run(world, 1 / 60, { fire: true });
    const { position } = runUntil(world, happened("struck")).find(({ type }) => type === "struck");
    return { aside: shortest(position[0]), short: Math.abs(shortest(position[2]) + metres) };
  };
  for (const metres of [150, 350, 550]) expect(fall(metres, 0, false).short).toBeLessThan(12);
  expect(fall(550, 25, false).aside).toBeGreaterThan(15);
  expect(Math.abs(fall(550, 25, true).aside)).toBeLessThan(9);
});

test("the anti-armour missile finds a tank though the pilot turns away", () => {
  const { world, foe } = arena();
  const tank = foe("tank", 40, -220);
  tank.sensor.lockedTick = Infinity;
  fireOne(world, ANTI_ARMOUR);
  expect(story(run(world, 3, { turn: 1 }), "missileLost")).toEqual([]);
  expect(tank.health).toBeLessThan(20);
});

test("the air-to-air missile finds a scout though the pilot turns away, and will not go at a tank", () => {
  const { world, foe } = arena();
  foe("truck", 0, -200);
  expect(story(run(world, 3, { weapon: AIR_TO_AIR, fire: true }), "fired")).toEqual([]);
  const scout = foe("scout", 40, -240);
  fireOne(world, AIR_TO_AIR);
  run(world, 5, { turn: 1 });
  expect(scout.health).toBe(0);
});

test("artillery falls after a delay, flattens what it was called on, and kills a caller who goes to look", () => {
  const called = (controls) => {
    const { world, player, foe } = arena();
    const radars = [-25, 0, 25].map((x) => foe("radar", x, -280));
    fireOne(world, ARTILLERY);
    expect(story(run(world, 3, controls), "exploded")).toEqual([]);
    run(world, 0.6, controls);
    run(world, 6);
    return [radars.filter(({ wreck }) => wreck).length, player.health];
  };
  expect(called({})).toEqual([3, 100]);
  expect(called({ forward: 0.88 })).toEqual([3, 0]);
});

test("a ridge breaks the lock and the missile hits the hill", () => {
  const { world, player, foe } = arena(RIDGE, 1, { z: -40 });
  player.aircraft.setHeightMetres = 30;
  foe("launcher", 0, -800);
  runUntil(world, happened("missileComing"), 15, { popUp: true });
  const events = runUntil(world, happened("exploded"), 12);
  expect(story(events, "missileLost", "decoyed", "struck", "hit")).toEqual(["missileLost", "struck"]);
  expect(events.find(({ type }) => type === "struck").surface).toBe("ground");
});

test("every missile is announced in time, even to a pilot flying straight at its launcher", () => {
  let missiles = 0;
  for (const [kind, metres] of [
    ["launcher", 320],
    ["launcher", 500],
    ["launcher", 750],
    ["launcher", 1100],
    ["gunship", 700],
    ["jet", 2000],
  ]) {
    for (const charges of ["never", "always", "at the warning"]) {
      const { world, player, foe } = arena(PLAIN, 1, { heightMetres: 100 });
      Object.assign(player.aircraft, { setHeightMetres: 100 });
      player.arms.decoys.flare = player.arms.decoys.chaff = 0;
      player.health = Infinity;
      foe(kind, 0, -metres, { heading: Math.PI }).plan.post = { x: 0, z: 0 };
      const announced = [];
      run(world, 15, () => {
        if (story(world.events, "missileComing").length > 0) announced.push(world.tick);
        if (world.events.some(({ type, weapon }) => type === "struck" && /Missile|Seeker/.test(weapon))) {
          expect((world.tick - announced.shift()) / 60).toBeGreaterThan(WARNING_SECONDS - 0.05);
          missiles++;
        }
        return { forward: Number(charges === "always" || (charges !== "never" && announced.length > 0)) };
      });
    }
  }
  expect(missiles).toBeGreaterThan(6);
});

test("chaff goes by itself, and fools about half of the missiles", () => {
  const outcomes = Array.from({ length: 40 }, (_, seed) => {
    const { world, player, foe } = arena(PLAIN, seed);
    foe("launcher", 0, -600);
    runUntil(world, happened("exploded"));
    expect(player.arms.decoys).toEqual({ flare: 6, chaff: 5 });
    return player.health === 100;
  });
  expect(outcomes.filter(Boolean).length).toBeGreaterThan(14);
  expect(outcomes.filter(Boolean).length).toBeLessThan(30);
});

test("fuel tanks go up in a chain", () => {
  const { world, foe } = arena();
  const tanks = [0, 45, 90, 135, 260].map((x) => foe("fuel-tank", x, -500));
  applyDamage(world, tanks[0], { damage: 100, byId: null });
  run(world, 3);
  const ticks = tanks.map(({ wreck }) => wreck?.sinceTick);
  expect(ticks.pop()).toBeUndefined();
  expect(ticks[0] < ticks[1] && ticks[1] < ticks[2] && ticks[2] < ticks[3]).toBe(true);
});

test("no shot passes through a crest, a unit or a building at any speed", () => {
  const { world, player, foe } = arena(RIDGE, 1, { z: 2000 });
  for (const target of [foe("tank", 0, 1000), foe("fuel-tank", 500, 1000)]) target.health = Infinity;
  fc.assert(
    fc.property(
      real(600, 60_000),
      fc.constantFrom([[0, 69.5, -140], "ground"], [[0, 14, 1020], "unit"], [[500, 14, 1020], "unit"]),
      (speed, [from, surface]) => {
        launch(world, player, "cannon", from, [0, 0, -speed], null);
        expect(run(world, 0.1).find(({ type }) => type === "struck").surface).toBe(surface);
      },
    ),
  );
});

test("the next weapon passes over what is not carried, and comes round again", () => {
  const { world, player } = arena();
  Object.assign(player.arms.slots[1], { most: 0, rounds: 0 });
  const chosen = [1, 2, 3, 4].map(() => {
    run(world, 1 / 60, { deed: "nextWeapon" });
    return player.arms.chosen;
  });
  expect(chosen).toEqual([2, 3, 4, 0]);
});
