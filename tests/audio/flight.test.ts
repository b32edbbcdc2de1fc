import { expect, test } from "vitest";
import { Conductor } from "../../src/audio/conductor.ts";
import { cueFor } from "../../src/audio/cues.ts";
import { dronesOf } from "../../src/audio/drones.ts";
import { Headset } from "../../src/audio/headset.ts";
import { STEP_SECONDS } from "../../src/game/state/world.ts";
import { launch } from "../../src/game/weapons/shots.ts";
import { arena, reliefOf, run } from "../fixtures.ts";

const droneOf = (world, name) => dronesOf(world).find(({ sound }) => sound === name);

/** Every cue in so many seconds, with its tick. */
function listen(headset, seconds, controls) {
  const cues = [];
  for (let count = 0; count < seconds / STEP_SECONDS; count++) {
    run(headset.world, STEP_SECONDS, controls);
    cues.push(...headset.listen().map((cue) => ({ ...cue, tick: headset.world.tick })));
  }
  return (name) => cues.filter(({ sound }) => sound === name);
}

test("an explosion is heard from its side, across the seam, and fainter and duller from afar", () => {
  const { player } = arena();
  const cueAt = (x) => cueFor({ type: "destroyed", position: [x, 30, 0] }, player);
  expect(cueAt(100)).toMatchObject({ pan: expect.closeTo(0.85), take: 0 });
  expect(cueAt(5020)).toMatchObject({ pan: expect.closeTo(-0.85), take: 0 });
  expect(cueAt(800).volume).toBeLessThan(cueAt(100).volume / 2);
  expect(cueAt(800).take).toBe(3);
});

test("the rotor beats faster and harder under load, and the wind rises with speed", () => {
  const { world } = arena();
  run(world, 2);
  const hovering = droneOf(world, "rotor");
  expect(droneOf(world, "wind").volume).toBeLessThan(0.01);
  run(world, 0.3, { forward: 1 });
  expect(droneOf(world, "rotor").rate).toBeGreaterThan(1.2 * hovering.rate);
  expect(droneOf(world, "rotor").volume).toBeGreaterThan(1.3 * hovering.volume);
  run(world, 4, { forward: 1 });
  expect(droneOf(world, "wind").volume).toBeGreaterThan(0.8);
});

test("aircraft are heard from their sides, and a jet drops in pitch as it passes", () => {
  const { world, foe } = arena();
  foe("gunship", -150, 0);
  const jet = foe("jet", 300, 0);
  expect(droneOf(world, "heavyRotor").pan).toBeLessThan(-0.7);
  expect(droneOf(world, "jet").pan).toBeGreaterThan(0.7);
  jet.body.velocity[0] = -150;
  expect(droneOf(world, "jet").rate).toBeGreaterThan(1.15);
  jet.body.velocity[0] = 150;
  expect(droneOf(world, "jet").rate).toBeLessThan(0.87);
});

test("an enemy that the HUD does not show is not given away by its engine", () => {
  const { world, foe } = arena();
  foe("gunship", -150, 0).isConcealed = true;
  expect(droneOf(world, "heavyRotor")).toBeUndefined();
});

test("a missile's motor is placed, its warning quickens, and the music makes way", () => {
  const { world, player, foe } = arena();
  const conductor = new Conductor();
  const owner = foe("truck", 2000, 2000);
  const calm = conductor.music(world);
  launch(world, owner, "heatSeeker", [-600, 40, 0], [140, 0, 0], player);
  const ticks = listen(new Headset(world), 3.6)("missile").map(({ tick }) => tick);
  expect(ticks.at(-1) - ticks.at(-2)).toBeLessThan((ticks[1] - ticks[0]) / 2);
  expect(droneOf(world, "motor").pan).toBeLessThan(-0.7);
  expect(conductor.music(world).volume).toBeLessThan(0.7 * calm.volume);
});

test("being seen is announced once", () => {
  const { world, foe } = arena();
  foe("tank", 0, -300);
  expect(listen(new Headset(world), 6)("seen")).toHaveLength(1);
});

test("kills in quick succession ring higher", () => {
  const { world, foe } = arena();
  foe("truck", 0, -80);
  foe("truck", 0, -120);
  const [first, second] = listen(new Headset(world), 6, { fire: true })("ambush");
  expect(second.rate).toBeGreaterThan(1.1 * first.rate);
});

/** The cues for a step that reported these events and changed nothing else. */
function cuesOf(headset, ...events) {
  headset.world.tick++;
  headset.world.events = events;
  return headset.listen();
}
const soundsOf = (...step) => cuesOf(...step).map(({ sound }) => sound);

test("painting climbs a scale, and letting go is heard once as a salvo", () => {
  const { world, foe } = arena();
  for (const x of [-40, 0, 40]) foe("truck", x, -250);
  const headset = new Headset(world);
  const [first, second, third] = listen(headset, 2, { popUp: true })("paint").map(({ rate }) => rate);
  expect(second).toBeGreaterThan(first);
  expect(third).toBeGreaterThan(second);
  expect(listen(headset, 1)("salvo")).toHaveLength(1);
});

test("the gun strains higher as it heats, then hisses and falls quiet", () => {
  const { world, player } = arena();
  const strainAt = (heat) => Object.assign(player.arms, { heat }) && droneOf(world, "strain");
  expect(strainAt(0.3).volume).toBe(0);
  expect(strainAt(0.95).rate).toBeGreaterThan(1.2 * strainAt(0.6).rate);
  strainAt(0.95);
  expect(listen(new Headset(world), 0.5, { fire: true })("overheat")).toHaveLength(1);
  expect(droneOf(world, "strain").volume).toBe(0);
});

test("the boost chimes when it fills but not after a tap, and kicks and roars when it is used", () => {
  const { world, player } = arena();
  const headset = new Headset(world);
  const chimes = [0.2, 1, 1, 0.9, 1, 0.3, 1].map(
    (boost) => Object.assign(player.aircraft, { boost }) && soundsOf(headset).includes("charged"),
  );
  expect(chimes).toEqual([false, true, false, false, false, false, true]);
  expect(droneOf(world, "boost").volume).toBe(0);
  expect(listen(headset, 1, { forward: 1, boost: true })("kick")).toHaveLength(1);
  expect(droneOf(world, "boost").volume).toBe(1);
});

test("the ground's rush swells with the skim, leans to the wall, and makes way for a missile warning", () => {
  const { world, player, foe } = arena();
  const rushAt = (skim, wallHug) =>
    Object.assign(player.aircraft, { skim, wallHug }) && droneOf(world, "rush");
  expect(rushAt(0, 0).volume).toBe(0);
  expect(rushAt(0, -1).pan).toBeLessThan(-0.7);
  expect(rushAt(1, 0)).toMatchObject({ volume: 1, pan: 0 });
  launch(world, foe("truck", 2000, 2000), "heatSeeker", [-600, 40, 0], [140, 0, 0], player);
  expect(rushAt(1, 0).volume).toBeLessThan(0.5);
});

test("an enemy's wind-up is heard from its side, a crowd's only once, and one at somebody else not at all", () => {
  const { world, player, foe } = arena();
  const windUp = (x, targetId) => {
    const { id, sensor, body } = foe("tank", x, 0);
    sensor.targetId = targetId;
    return { type: "woundUp", unitId: id, position: body.position };
  };
  const cues = cuesOf(new Headset(world), windUp(90, null), windUp(-150, player.id), windUp(150, player.id));
  expect(cues.filter(({ sound }) => sound === "windUp")).toMatchObject([{ pan: expect.closeTo(-0.85, 1) }]);
});

test("a wall is warned of once before it is struck, and a fast strike is a crash", () => {
  const { world, player } = arena(reliefOf((_, z) => (z < -400 ? 200 : 10)));
  const heard = listen(new Headset(world), 10, { forward: 1, isAssisted: false });
  expect(heard("wall")).toHaveLength(1);
  expect(heard("crash")[0].tick - heard("wall")[0].tick).toBeGreaterThan(30);
  expect(cueFor({ type: "scraped", unitId: player.id, metresPerSecond: 12 }, player).sound).toBe("scrape");
});

test("an ambush, a deflected hit, a boss's death and a parry each have their own sound", () => {
  const { world, player } = arena();
  const headset = new Headset(world);
  const blow = { unitId: 99, byId: player.id, position: [0, 30, -100] };
  world.seats[0].tally.kills++;
  expect(soundsOf(headset, { ...blow, type: "destroyed", kind: "tank", isAmbush: true })).toEqual([
    "explosion",
    "ambush",
  ]);
  expect(soundsOf(headset, { ...blow, type: "hit", isDeflected: true })).toEqual(["deflected"]);
  expect(soundsOf(headset, { ...blow, type: "destroyed", kind: "ace" })).toContain("downfall");
  const parry = ["parried", "missileLost"].map((type) => ({ type, unitId: player.id }));
  expect(soundsOf(headset, ...parry)).toEqual(["parry"]);
});

test("a failing hull rattles and sputters, and its alarm sounds again only for fresh damage", () => {
  const { world, player } = arena();
  const headset = new Headset(world);
  const turbineRates = () =>
    new Set(Array.from({ length: 600 }, () => ++world.tick && droneOf(world, "turbine").rate));
  expect([droneOf(world, "rattle").volume, turbineRates().size]).toEqual([0, 1]);
  player.health = 0.15 * player.spec.health;
  expect([droneOf(world, "rattle").volume, turbineRates().size]).toEqual([1, 2]);
  expect(listen(headset, 15)("critical")).toHaveLength(1);
  player.health--;
  expect(listen(headset, 15)("critical")).toHaveLength(1);
});

test("the theme gives way to the combat loop at the first enemy, and returns in the menus", () => {
  const { world, foe } = arena();
  const conductor = new Conductor();
  const before = conductor.music(world).sound;
  foe("tank", 0, -900);
  expect([before, conductor.music(world).sound, conductor.music(null).sound]).toEqual([
    "title",
    "combat",
    "title",
  ]);
});
