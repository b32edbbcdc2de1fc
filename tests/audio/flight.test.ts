import { expect, test } from "vitest";
import { cueFor } from "../../src/audio/flight/cues.ts";
import { FlightCues } from "../../src/audio/flight/flight-cues.ts";
import { loopsOf } from "../../src/audio/flight/loops.ts";
import { MusicSelector } from "../../src/audio/flight/music-selector.ts";
import { STEP_SECONDS } from "../../src/game/state/world.ts";
import { launch } from "../../src/game/weapons/shots.ts";
import { arena, reliefOf, run } from "../fixtures.ts";

const loopOf = (world, name) => loopsOf(world, world.seats[0]).find(({ sound }) => sound === name);

/** Every cue in so many seconds, with its tick. */
function listen(flightCues, seconds, controls) {
  const cues = [];
  for (let count = 0; count < seconds / STEP_SECONDS; count++) {
    run(flightCues.world, STEP_SECONDS, controls);
    cues.push(...flightCues.listen().map((cue) => ({ ...cue, tick: flightCues.world.tick })));
  }
  return (name) => cues.filter(({ sound }) => sound === name);
}

test("an explosion is heard from its side, across the seam, and fainter and duller from afar", () => {
  const { player } = arena();
  const cueAt = (x) => cueFor({ type: "destroyed", position: [x, 30, 0] }, player);
  expect(cueAt(100)).toMatchObject({ pan: expect.closeTo(0.85) });
  expect(cueAt(5020)).toMatchObject({ pan: expect.closeTo(-0.85) });
  expect(cueAt(800).volume).toBeLessThan(cueAt(100).volume / 2);
  expect(cueAt(5020).lowPassHertz).toBeGreaterThan(6000);
  expect(cueAt(800).lowPassHertz).toBeCloseTo(500, -2);
});

test("the rotor beats faster and harder under load, and the wind rises with speed", () => {
  const { world } = arena();
  run(world, 2);
  const hovering = loopOf(world, "rotor");
  expect(loopOf(world, "wind").volume).toBeLessThan(0.01);
  run(world, 0.3, { forward: 1 });
  expect(loopOf(world, "rotor").rate).toBeGreaterThan(1.2 * hovering.rate);
  expect(loopOf(world, "rotor").volume).toBeGreaterThan(1.3 * hovering.volume);
  run(world, 4, { forward: 1 });
  expect(loopOf(world, "wind").volume).toBeGreaterThan(0.8);
});

test("aircraft are heard from their sides, and a jet drops in pitch as it passes", () => {
  const { world, foe } = arena();
  foe("gunship", -150, 0);
  const jet = foe("jet", 300, 0);
  expect(loopOf(world, "heavyRotor").pan).toBeLessThan(-0.7);
  expect(loopOf(world, "jet").pan).toBeGreaterThan(0.7);
  jet.body.velocity[0] = -150;
  expect(loopOf(world, "jet").rate).toBeGreaterThan(1.15);
  jet.body.velocity[0] = 150;
  expect(loopOf(world, "jet").rate).toBeLessThan(0.87);
});

test("an enemy that the HUD does not show is not given away by its engine", () => {
  const { world, foe } = arena();
  foe("gunship", -150, 0).isConcealed = true;
  expect(loopOf(world, "heavyRotor")).toBeUndefined();
});

test("a missile's motor is placed, its warning quickens, and the music makes way", () => {
  const { world, player, foe } = arena();
  const musicSelector = new MusicSelector();
  const owner = foe("truck", 2000, 2000);
  const calm = musicSelector.inFlight(world, world.seats[0]);
  launch(world, owner, "heatSeeker", [-600, 40, 0], [140, 0, 0], player);
  const ticks = listen(new FlightCues(world, world.seats[0]), 3.6)("missile").map(({ tick }) => tick);
  expect(ticks.at(-1) - ticks.at(-2)).toBeLessThan((ticks[1] - ticks[0]) / 2);
  expect(loopOf(world, "motor").pan).toBeLessThan(-0.7);
  expect(musicSelector.inFlight(world, world.seats[0]).volume).toBeLessThan(0.7 * calm.volume);
});

test("being seen is announced once", () => {
  const { world, foe } = arena();
  foe("tank", 0, -300);
  expect(listen(new FlightCues(world, world.seats[0]), 6)("seen")).toHaveLength(1);
});

test("kills in quick succession ring higher", () => {
  const { world, foe } = arena();
  foe("truck", 0, -80);
  foe("truck", 0, -120);
  const [first, second] = listen(new FlightCues(world, world.seats[0]), 6, { fire: true })("ambush");
  expect(second.rate).toBeGreaterThan(1.1 * first.rate);
});

/** The cues for a step that reported these events and changed nothing else. */
function cuesOf(flightCues, ...events) {
  flightCues.world.tick++;
  flightCues.world.events = events;
  return flightCues.listen();
}
const soundsOf = (...step) => cuesOf(...step).map(({ sound }) => sound);

test("painting climbs a scale, and letting go is heard once as a salvo", () => {
  const { world, foe } = arena();
  for (const x of [-40, 0, 40]) foe("truck", x, -250);
  const flightCues = new FlightCues(world, world.seats[0]);
  const [first, second, third] = listen(flightCues, 2, { popUp: true })("paint").map(({ rate }) => rate);
  expect(second).toBeGreaterThan(first);
  expect(third).toBeGreaterThan(second);
  expect(listen(flightCues, 1)("salvo")).toHaveLength(1);
});

test("the gun strains higher as it heats, then hisses and falls quiet", () => {
  const { world, player } = arena();
  const strainAt = (heat) => Object.assign(player.arms, { heat }) && loopOf(world, "strain");
  expect(strainAt(0.3).volume).toBe(0);
  expect(strainAt(0.95).rate).toBeGreaterThan(1.2 * strainAt(0.6).rate);
  strainAt(0.95);
  expect(listen(new FlightCues(world, world.seats[0]), 0.5, { fire: true })("overheat")).toHaveLength(1);
  expect(loopOf(world, "strain").volume).toBe(0);
});

test("the boost chimes when it fills but not after a tap, and kicks and roars when it is used", () => {
  const { world, player } = arena();
  const flightCues = new FlightCues(world, world.seats[0]);
  const chimes = [0.2, 1, 1, 0.9, 1, 0.3, 1].map(
    (boost) => Object.assign(player.aircraft, { boost }) && soundsOf(flightCues).includes("charged"),
  );
  expect(chimes).toEqual([false, true, false, false, false, false, true]);
  expect(loopOf(world, "boost").volume).toBe(0);
  expect(listen(flightCues, 1, { forward: 1, boost: true })("kick")).toHaveLength(1);
  expect(loopOf(world, "boost").volume).toBe(1);
});

test("the ground's rush swells with the skim, leans to the wall, and makes way for a missile warning", () => {
  const { world, player, foe } = arena();
  const rushAt = (skim, wallHug) =>
    Object.assign(player.aircraft, { skim, wallHug }) && loopOf(world, "rush");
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
  const cues = cuesOf(
    new FlightCues(world, world.seats[0]),
    windUp(90, null),
    windUp(-150, player.id),
    windUp(150, player.id),
  );
  expect(cues.filter(({ sound }) => sound === "windUp")).toMatchObject([{ pan: expect.closeTo(-0.85, 1) }]);
});

test("a wall is warned of once before it is struck, and a fast strike is a crash", () => {
  const { world, player } = arena(reliefOf((_, z) => (z < -400 ? 200 : 10)));
  const heard = listen(new FlightCues(world, world.seats[0]), 10, { forward: 1, isAssisted: false });
  expect(heard("wall")).toHaveLength(1);
  expect(heard("crash")[0].tick - heard("wall")[0].tick).toBeGreaterThan(30);
  expect(cueFor({ type: "scraped", unitId: player.id, metresPerSecond: 12 }, player).sound).toBe("scrape");
});

test("an ambush, a deflected hit, a boss's death and a parry each have their own sound", () => {
  const { world, player } = arena();
  const flightCues = new FlightCues(world, world.seats[0]);
  const blow = { unitId: 99, byId: player.id, position: [0, 30, -100] };
  world.seats[0].tally.kills++;
  expect(soundsOf(flightCues, { ...blow, type: "destroyed", kind: "tank", isAmbush: true })).toEqual([
    "explosion",
    "ambush",
  ]);
  expect(soundsOf(flightCues, { ...blow, type: "hit", isDeflected: true })).toEqual(["deflected"]);
  expect(soundsOf(flightCues, { ...blow, type: "destroyed", kind: "ace" })).toContain("downfall");
  const parry = ["parried", "missileLost"].map((type) => ({ type, unitId: player.id }));
  expect(soundsOf(flightCues, ...parry)).toEqual(["parry"]);
});

test("a failing hull rattles and sputters, and its alarm sounds again only for fresh damage", () => {
  const { world, player } = arena();
  const flightCues = new FlightCues(world, world.seats[0]);
  const turbineRates = () =>
    new Set(Array.from({ length: 600 }, () => ++world.tick && loopOf(world, "turbine").rate));
  expect([loopOf(world, "rattle").volume, turbineRates().size]).toEqual([0, 1]);
  player.health = 0.15 * player.spec.health;
  expect([loopOf(world, "rattle").volume, turbineRates().size]).toEqual([1, 2]);
  expect(listen(flightCues, 15)("critical")).toHaveLength(1);
  player.health--;
  expect(listen(flightCues, 15)("critical")).toHaveLength(1);
});

test("the theme gives way to the combat loop at the first enemy, and returns in the menus", () => {
  const { world, foe } = arena();
  const musicSelector = new MusicSelector();
  const before = musicSelector.inFlight(world, world.seats[0]).sound;
  foe("tank", 0, -900);
  expect([
    before,
    musicSelector.inFlight(world, world.seats[0]).sound,
    musicSelector.inMenus().sound,
  ]).toEqual(["title", "combat", "title"]);
});
