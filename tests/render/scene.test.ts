import { expect, test } from "vitest";
import { shippedTerrain } from "../../scripts/checkout.ts";
import { applyDamage } from "../../src/game/damage/damage.ts";
import { project } from "../../src/hud/drawing/projection.ts";
import { channel, pixel } from "../../src/math/colour.ts";
import { between, createRandom } from "../../src/math/random.ts";
import { Viewpoint } from "../../src/render/cameras/viewpoint.ts";
import { createCamera } from "../../src/render/raster/camera.ts";
import { Frame } from "../../src/render/raster/frame.ts";
import { Scene } from "../../src/render/scene.ts";
import { groundHeight, surfaceHeight } from "../../src/terrain/terrain.ts";
import { arena, PLAIN, reliefOf, run } from "../fixtures.ts";
import { changedBy, GRASS, paintersOf, rendererOf, shoot } from "./studio.ts";

const renderer = rendererOf(PLAIN);
const frame = new Frame(renderer.kernel, 320, 200);

test("an enemy never vanishes below a pixel", () => {
  for (let metres = 300; metres < 2200; metres += 37) {
    const { world, player, foe } = arena();
    foe("scout", metres / 9, -metres);
    const { camera } = shoot(renderer, [0, 30, 0], { bank: metres / 5000 }, frame);
    expect(
      changedBy(frame, () => paintersOf(renderer, world).units.draw(frame, camera, 1, player.id)).length,
    ).toBeGreaterThan(0);
  }
});

test("a helicopter's shadow falls away from the sun", () => {
  const { world, player } = arena();
  const { camera } = shoot(renderer, [0, 60, 90], { pitch: -0.5 }, frame);
  const shadow = changedBy(frame, () => paintersOf(renderer, world).units.draw(frame, camera, 1, player.id));
  expect(shadow.length).toBeGreaterThan(60);
  // The sun is in the south-west.
  expect(Math.min(...shadow.map((index) => index % 320))).toBeGreaterThan(165);
});

test("water mirrors a hill as far below its level as the hill stands above it", () => {
  const lake = reliefOf((x, z) => Math.max(2, 110 - Math.hypot(x, z)), 10);
  const colours = Uint32Array.from(lake.heights, (height) =>
    height > 10 ? pixel(255, 0, 0) : pixel(0, 60, 90),
  );
  const red = rendererOf({ ...lake, colours });
  const shot = shoot(red, [0, 50, 500]);
  const isRed = (point) => {
    const at = {};
    project(at, shot.camera, point, shot.frame);
    const colour = shot.frame.colours.view[Math.floor(at.y) * 320 + Math.floor(at.x)];
    return channel(colour, 0) > channel(colour, 2);
  };
  expect([isRed([0, -60, 0]), isRed([0, -115, 0]), isRed([90, -60, 0])]).toEqual([true, false, false]);
});

test("a tank that blows up leaves a scorched crater, and the next flight finds the ground whole", () => {
  const picture = () => shoot(renderer, [0, 50, 0], { pitch: -0.4 }, frame).frame.colours.view.slice();
  const pristine = picture();
  const { world, foe } = arena();
  const scene = new Scene(renderer, world, world.seats[0], "cockpit");
  applyDamage(world, foe("tank", 0, -95), { damage: 1000, byId: null });
  scene.step();
  scene.draw(frame, 1.6, 1, false);
  expect(groundHeight(world.relief, 0, -95)).toBeLessThan(7);
  expect(groundHeight(PLAIN, 0, -95)).toBe(10);
  expect(channel(picture()[104 * 320 + 160], 1)).toBeLessThan(channel(GRASS, 1) * 0.6);

  const fresh = arena().world;
  new Scene(renderer, fresh, fresh.seats[0], "cockpit").draw(frame, 1.6, 1, false);
  expect(picture()).toEqual(pristine);
});

test("the chase camera never enters the ground", async () => {
  const random = createRandom(3);
  const { world, player } = arena(await shippedTerrain("canyon"));
  const viewpoint = new Viewpoint(world, world.seats[0], "chase");
  const camera = createCamera();
  let least = Infinity;
  for (let second = 0; second < 120; second++) {
    const stick = { forward: between(random, -1, 3) > 1 ? 1 : -1, turn: between(random, -1, 1), lift: -1 };
    run(world, 1, () => {
      player.health = 100;
      viewpoint.step();
      viewpoint.place(camera, between(random, 0, 1));
      least = Math.min(
        least,
        camera.position[1] - surfaceHeight(world.relief, camera.position[0], camera.position[2]),
      );
      return stick;
    });
  }
  expect(least).toBeGreaterThan(2);
});

test("at 4x, where rows share their samples, the picture is the 1x picture made finer", async () => {
  const valley = rendererOf(await shippedTerrain("valley"));
  const view = (width, height) =>
    shoot(
      valley,
      [2250, 45, 2260],
      { heading: 1.4, bank: 0.2 },
      new Frame(valley.kernel, width, height),
    ).frame.colours.view.slice();
  const [coarse, fine] = [view(320, 200), view(1280, 800)];
  const gaps = Array.from(coarse, (colour, index) => {
    const at = (Math.floor(index / 320) * 4 + 1) * 1280 + (index % 320) * 4 + 1;
    return Math.max(...[at, at + 1280].map((row) => Math.abs(channel(fine[row], 1) - channel(colour, 1))));
  });
  expect(gaps.filter((gap) => gap < 16).length).toBeGreaterThan(0.8 * gaps.length);
});

test("with all shed, the picture is nearly the same, and afterwards it is the very same", async () => {
  const valley = rendererOf(await shippedTerrain("valley"));
  const [whole, least, again] = [0, 1, 0].map((shedding) => {
    const frame = Object.assign(new Frame(valley.kernel, 320, 200), { shedding });
    return shoot(valley, [2250, 45, 2260], { heading: 1.4, bank: 0.2 }, frame).frame.colours.view.slice();
  });
  const near = whole.filter((colour, at) => Math.abs(channel(colour, 1) - channel(least[at], 1)) < 16);
  expect(near.length).toBeGreaterThan(0.8 * whole.length);
  expect(least).not.toEqual(whole);
  expect(again).toEqual(whole);
});
