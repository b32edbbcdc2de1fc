import { expect, test } from "vitest";
import { shippedTerrain } from "../../scripts/checkout.ts";
import { applyDamage } from "../../src/game/damage/damage.ts";
import { STEPS_PER_SECOND } from "../../src/game/state/world.ts";
import { channel, pixel } from "../../src/math/colour.ts";
import { drawBeacon } from "../../src/render/beacon.ts";
import { drawRotorWash } from "../../src/render/effects/rotor-wash.ts";
import { ventOf } from "../../src/render/landscape/plume.ts";
import { Frame } from "../../src/render/raster/frame.ts";
import { PUFF } from "../../src/render/raster/kernel.ts";
import { Scene } from "../../src/render/scene.ts";
import { arena, PLAIN, RIDGE, reliefOf, run } from "../fixtures.ts";
import { changedBy, covered, GRASS, paintersOf, rendererOf, shoot } from "./studio.ts";

const renderer = rendererOf(PLAIN);
const frame = new Frame(renderer.kernel, 320, 200);
const SAND = pixel(200, 150, 90);
const SNOW = pixel(200, 212, 230);
const FATAL = { damage: 1000, byId: null };

test("a low rotor lifts sand, snow and water, but not grass, and a high one lifts nothing", () => {
  const eastMetres = { grass: 0, sand: 500, snow: 1000, water: -500 };
  const relief = reliefOf((x) => (x < -250 ? 2 : 10), 9);
  const colours = Uint32Array.from(reliefOf((x) => x).heights, (x) =>
    x > 750 ? SNOW : x > 250 ? SAND : GRASS,
  );
  const strips = rendererOf({ ...relief, colours });
  const washed = (ground, heightMetres) => {
    const { world, player } = arena({ ...relief, colours }, 1, { x: eastMetres[ground] });
    player.body.position[1] = 10 + heightMetres;
    const shot = shoot(strips, [eastMetres[ground], 40, 70], { pitch: -0.4 });
    return changedBy(shot.frame, () => drawRotorWash(strips, world, shot.frame, shot.camera, 1)).length;
  };
  for (const ground of ["sand", "snow", "water"]) expect(washed(ground, 10)).toBeGreaterThan(1000);
  expect([washed("grass", 10), washed("sand", 40)]).toEqual([0, 0]);
});

test("a fire lights the ground around it, but not the near side of a ridge that hides it", () => {
  const ridge = rendererOf(RIDGE);
  const shot = shoot(ridge, [0, 30, 0]);
  const lit = (z) => changedBy(shot.frame, () => ridge.kernel.drawLight(0, 12, z, 40, pixel(255, 128, 0), 1));
  expect(lit(-80).length).toBeGreaterThan(1000);
  expect(lit(-220)).toEqual([]);
});

test("a beacon is an unbroken column of its own colour against the sky", () => {
  const { camera } = shoot(renderer, [0, 30, 0], {}, frame);
  drawBeacon(renderer, camera, [0, 10, -300], pixel(0, 0, 255));
  const reds = Array.from({ length: 40 }, (_, up) => channel(frame.colours.view[(100 - up) * 320 + 160], 0));
  expect(Math.max(...reds)).toBeLessThan(40);
});

test("a kill flashes white, except with reduced motion", () => {
  const { world, foe } = arena();
  const scene = new Scene(renderer, world, world.seats[0], "cockpit");
  applyDamage(world, foe("tank", 0, -120), FATAL);
  scene.step();
  const redness = (isCalm) => {
    scene.isCalm = isCalm;
    scene.draw(frame, 1.6, 1, false);
    return frame.colours.view.subarray(320 * 105).filter((colour) => channel(colour, 0) > 200).length;
  };
  expect(redness(false)).toBeGreaterThan(2 * redness(true));
});

test("a tank's pieces fly above the horizon, and come down again", () => {
  const { world, foe } = arena();
  const { breakup } = paintersOf(renderer, world);
  const rowsAfter = (seconds) => {
    run(world, seconds, () => breakup.step());
    const { camera } = shoot(renderer, [0, 25, 0], {}, frame);
    return covered(frame, () => breakup.draw(frame, camera, 1)).map(({ y }) => y);
  };
  applyDamage(world, foe("tank", 0, -300), FATAL);
  const [flying, landed] = [rowsAfter(1.5), rowsAfter(4)];
  expect(Math.min(flying.length, landed.length)).toBeGreaterThan(5);
  expect(Math.min(...flying)).toBeLessThan(100);
  expect(Math.min(...landed)).toBeGreaterThan(100);
});

test("a storm of sparks does not cut down a column of smoke", () => {
  const { world } = arena();
  const { particles } = paintersOf(renderer, world);
  particles.play("column", 6, [0, 30, -100]);
  for (let tick = 0; tick < STEPS_PER_SECOND; tick++) {
    for (let hit = 0; hit < 20; hit++) particles.play("hit", 2, [0, 30, 500]);
    particles.step();
  }
  const { camera } = shoot(renderer, [0, 30, 0], {}, frame);
  particles.drawOnGround(renderer, frame, camera, 1, false);
  expect(changedBy(frame, () => particles.drawInAir(renderer, 1)).length).toBeGreaterThan(100);
});

test("the volcano smokes from its crater, and its low lava does not", async () => {
  const volcano = await shippedTerrain("volcano");
  const [x, , z] = ventOf(volcano);
  expect(Math.hypot(x - 2560, z - 2200)).toBeLessThan(100);
  expect(ventOf({ ...volcano, heights: volcano.heights.map((metres) => metres / 2) })).toBeNull();
});

test("a puff whose rows share their shape still passes behind a thing one row thick", () => {
  const fine = Object.assign(new Frame(renderer.kernel, 1280, 800), { shedding: 1 });
  shoot(renderer, [0, 200, 0], {}, fine);
  for (let row = 390; row < 402; row++) {
    fine.depthBuffer.view.fill(0).fill(0.5, row * 1280, (row + 1) * 1280);
    fine.colours.view.fill(0xff000000);
    renderer.kernel.drawPuff(0, 200, -60, 14, 0xffffff, 0xffffff, 1, 3, 0.1, PUFF.glow);
    const isLit = (line) => fine.colours.view[line * 1280 + 640] !== 0xff000000;
    expect([row - 1, row, row + 1].map(isLit)).toEqual([true, false, true]);
  }
  fine.release();
});
