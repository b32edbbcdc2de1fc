import { expect, test } from "vitest";
import { applyDamage } from "../../src/game/damage/damage.ts";
import { scar } from "../../src/game/damage/scars.ts";
import { inSight } from "../../src/game/sensors/sight.ts";
import { spawn } from "../../src/game/state/spawn.ts";
import { arena, PLAIN, RIDGE, reliefOf, run, runUntil, story } from "../fixtures.ts";

test("behind a ridge nobody sees, locks or hits; popping up changes that for both sides", () => {
  const { world, player, foe } = arena(RIDGE);
  const flak = foe("flak", 0, -330);
  expect(story(run(world, 5, { fire: true }), "hit", "targeted", "alerted")).toEqual([]);
  player.aircraft.setHeightMetres = 80;
  run(world, 3, { popUp: true });
  expect([player.sensor.targetId, flak.sensor.targetId]).toEqual([flak.id, player.id]);
});

test("a building blocks sight, until it is destroyed", () => {
  const { world, player, foe } = arena(PLAIN, 1, { heightMetres: 10 });
  const tank = foe("tank", 0, -300);
  const hangar = foe("hangar", 0, -200, { heading: 1.5 });
  expect([
    inSight(world, player, tank),
    inSight(world, tank, player),
    inSight(world, player, hangar),
  ]).toEqual([false, false, true]);
  applyDamage(world, hangar, { damage: 1000, byId: null });
  expect(inSight(world, player, tank)).toBe(true);
});

test("a crater opens a line of sight, and the terrain it came from stays whole", () => {
  const bank = reliefOf((_, z) => 10 + Math.max(0, 16 - Math.abs(z + 150) * 2));
  const { world, player, foe } = arena(bank);
  const tank = foe("tank", 0, -300);
  expect(inSight(world, player, tank)).toBe(false);
  scar(world, [0, 26, -150], 28);
  expect(inSight(world, player, tank)).toBe(true);
  expect(Math.max(...bank.heights.slice(994 * 1024, 994 * 1024 + 1))).toBe(26);
});

test("flying high gets you seen from farther away", () => {
  const seenFrom = (height) => {
    const { world, player, foe } = arena(PLAIN, 1, { heightMetres: height });
    player.aircraft.setHeightMetres = height;
    const tank = foe("tank", 0, -1500);
    runUntil(world, () => tank.sensor.targetId !== null, 30, { forward: 1 });
    return player.body.position[2] - tank.body.position[2];
  };
  expect(seenFrom(110)).toBeGreaterThan(2.5 * seenFrom(12));
});

test("a sentry goes from unaware to firing, alerts its neighbour, remembers where you were, and gives up", () => {
  const { world, player, foe } = arena(RIDGE);
  const flak = foe("flak", 0, -330);
  const neighbour = foe("truck", 200, -200);
  const stranger = foe("truck", 900, -200);
  player.aircraft.setHeightMetres = 80;
  const intents = ["unaware"];
  const watch = (controls) => () => {
    if (flak.sensor.intent !== intents.at(-1)) intents.push(flak.sensor.intent);
    return controls;
  };
  run(world, 4, watch({ popUp: true }));
  expect([neighbour.sensor.intent, stranger.sensor.intent]).toEqual(["searching", "unaware"]);
  run(world, 4, watch({ lift: -1, strafe: -0.5 }));
  const remembered = [...flak.sensor.lastSeen];
  expect(story(run(world, 16, watch({ strafe: -1 })), "fired")).toEqual([]);
  expect(flak.sensor.lastSeen).toEqual(remembered);
  expect(intents).toEqual(["unaware", "searching", "locking", "firing", "locking", "searching", "unaware"]);
});

test("the nearest enemy ahead is targeted by itself, across the seam, and T steps through the others", () => {
  const { world, player, foe } = arena();
  foe("radar", 0, 100);
  const [far, near, right] = [foe("radar", 20, -400), foe("radar", -40, -250), foe("radar", 150, -400)];
  const after = (deed) => {
    run(world, 1 / 60, { deed });
    run(world, 0.5);
    return player.sensor.targetId;
  };
  expect([null, "nextTarget", "nextTarget", "nextTarget"].map(after)).toEqual([
    near.id,
    far.id,
    right.id,
    near.id,
  ]);
});

test("difficulty changes reaction and damage, and not the enemy's health", () => {
  const [easy, normal, hard] = ["easy", "normal", "hard"].map((difficulty) => {
    const { world, foe } = arena(PLAIN, 1, {}, difficulty);
    const gunship = foe("gunship", 0, -200, { heading: Math.PI, skill: 0.2 });
    runUntil(world, (events) => story(events, "fired").length > 0);
    const { tick } = world;
    const hit = runUntil(world, () => world.seats[0].tally.damageTaken > 0).find(
      ({ type }) => type === "hit",
    );
    return { tick, damage: hit.damage, health: gunship.health };
  });
  expect(easy.tick > normal.tick && normal.tick > hard.tick).toBe(true);
  expect(easy.damage < normal.damage && normal.damage < hard.damage).toBe(true);
  expect([easy.health, hard.health]).toEqual([normal.health, normal.health]);
});

test("a lock is not handed from one target to the next", () => {
  const { world, player, foe } = arena(PLAIN, 1, { x: 1500 });
  const bait = spawn(world, { kind: "wingman", team: "friend", x: 0, z: -100 });
  const radar = foe("radar", 0, -400);
  runUntil(world, () => radar.sensor.lock === 1);
  player.body.position[0] = 0;
  player.body.position[2] = 4900;
  run(world, 0.5);
  expect(radar.sensor.targetId).toBe(bait.id);
  applyDamage(world, bait, { damage: 1000, byId: null });
  run(world, 0.3);
  expect([radar.sensor.targetId, radar.sensor.lock < 0.2]).toEqual([player.id, true]);
});

test("on hard, the enemy's rounds fly closer together than on easy", () => {
  const [easy, hard] = ["easy", "hard"].map((difficulty) => {
    const { world, player, foe } = arena(PLAIN, 1, {}, difficulty);
    player.health = Infinity;
    player.aircraft.setHeightMetres = 30;
    foe("flak", 0, -300);
    let widest = 0;
    run(world, 20, () => {
      for (const { body } of world.shots) widest = Math.max(widest, Math.abs(body.velocity[0]));
      return {};
    });
    return widest;
  });
  expect(easy / hard).toBeCloseTo(1.6 / 0.7, 0);
});
