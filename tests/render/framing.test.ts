import { expect, test } from "vitest";
import { project } from "../../src/hud/drawing/projection.ts";
import { PANEL_ROWS } from "../../src/hud/instruments/panel-art.ts";
import { vec3 } from "../../src/math/vector.ts";
import { offsetBetween } from "../../src/math/wrap.ts";
import { Viewpoint } from "../../src/render/cameras/viewpoint.ts";
import { createCamera, FIELD_OF_VIEW, updateMatrices } from "../../src/render/raster/camera.ts";
import { arena, PLAIN, run } from "../fixtures.ts";

function watched(place = {}) {
  const { world, player, foe } = arena(PLAIN, 1, place);
  const viewpoint = new Viewpoint(world, world.seats[0], "cockpit");
  const camera = createCamera();
  const fly = (seconds, controls, isCalm = false) => {
    for (let step = 0; step < seconds * 60; step++) {
      run(world, 1 / 60, controls);
      viewpoint.step();
    }
    const widening = viewpoint.place(camera, 1, isCalm);
    updateMatrices(camera, 1.6, FIELD_OF_VIEW * widening);
    return widening;
  };
  return { player, foe, camera, fly };
}

test("a target steeply below is lifted from under the panel", () => {
  const { player, foe, camera, fly } = watched({ heightMetres: 90 });
  player.aircraft.setHeightMetres = 90;
  const radar = foe("radar", 30, -110);
  fly(1);
  const point = { x: 0, y: 0 };
  const near = vec3.add([], camera.position, offsetBetween([], camera.position, radar.body.position));
  project(point, camera, near, { width: 320, height: 200 });
  expect(point.y).toBeGreaterThan(100);
  expect(point.y).toBeLessThan(200 - PANEL_ROWS - 10);
});

test("the view narrows while painting and widens with the boost, but not in reduced motion", () => {
  const { foe, fly } = watched();
  expect(fly(1, { boost: true })).toBeGreaterThan(1.15);
  expect(fly(0.1, { boost: true }, true)).toBe(1);
  fly(2, { forward: -0.01 });
  foe("radar", 0, -450);
  expect(fly(1.5, { popUp: true })).toBeLessThan(0.8);
});

test("the camera stays up until the salvo has landed, and then rejoins the helicopter", () => {
  const { player, foe, camera, fly } = watched();
  const radar = foe("radar", 0, -320);
  fly(2, { popUp: true });
  while (!radar.wreck) fly(1 / 60);
  expect(camera.position[1] - player.body.position[1]).toBeGreaterThan(20);
  fly(1.5);
  expect(camera.position[1]).toBeCloseTo(player.body.position[1], 0);
});
