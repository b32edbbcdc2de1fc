import { expect, test } from "vitest";
import { Conductor } from "../../src/audio/conductor.ts";
import { cueFor } from "../../src/audio/cues.ts";
import { dronesOf } from "../../src/audio/drones.ts";
import { Headset } from "../../src/audio/headset.ts";
import { launch } from "../../src/game/weapons/shots.ts";
import { STEP_SECONDS } from "../../src/game/world.ts";
import { arena, run } from "../fixtures.ts";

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
  foe("truck", 0, -150);
  foe("truck", 20, -200);
  const [first, second] = listen(new Headset(world), 6, { fire: true })("kill");
  expect(second.rate).toBeGreaterThan(1.1 * first.rate);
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
