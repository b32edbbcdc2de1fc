import { expect, test } from "vitest";
import { shippedTerrain } from "../../scripts/checkout.ts";
import { DEGREE, direction } from "../../src/math/angle.ts";
import { between, createRandom } from "../../src/math/random.ts";
import { vec3 } from "../../src/math/vector.ts";
import { WORLD_METRES } from "../../src/math/wrap.ts";
import { Viewpoint } from "../../src/render/cameras/viewpoint.ts";
import { createCamera } from "../../src/render/raster/camera.ts";
import { surfaceHeight } from "../../src/terrain/terrain.ts";
import { arena } from "../fixtures.ts";

function orbiting(terrain) {
  const { world, player } = arena(terrain);
  const viewpoint = new Viewpoint(world, world.seats[0], "orbit");
  const camera = createCamera();
  const place = (blend = 1) => {
    viewpoint.place(camera, blend, false);
    return structuredClone(camera);
  };
  return { world, player, viewpoint, place };
}

test("the orbit turns by itself, smoothly from one step to the next", () => {
  const { viewpoint, place } = orbiting();
  const before = place().attitude.heading;
  viewpoint.step();
  expect(place(0).attitude.heading).toBeCloseTo(before, 9);
  expect(place(1).attitude.heading).toBeGreaterThan(before);
});

test("it is steered without a step, within limits, and looks at the helicopter", () => {
  const { player, viewpoint, place } = orbiting();
  Object.assign(viewpoint.orbit, { heading: 2, pitch: -1.5, distanceMetres: 80 });
  const { position, attitude } = place();
  expect(attitude.heading).toBe(2);
  expect(viewpoint.orbit.pitch).toBeCloseTo(-30 * DEGREE);
  const seen = vec3.scaleAndAdd([], position, direction([], attitude.heading, attitude.pitch), 80);
  expect(vec3.distance(seen, player.body.position)).toBeLessThan(0.01);
});

test("it never goes under the ground, however it is steered", async () => {
  const random = createRandom(5);
  const { world, player, viewpoint, place } = orbiting(await shippedTerrain("canyon"));
  let least = Infinity;
  for (let trial = 0; trial < 2000; trial++) {
    const [x, z] = [between(random, 0, WORLD_METRES), between(random, 0, WORLD_METRES)];
    vec3.set(player.body.position, x, surfaceHeight(world.relief, x, z) + between(random, 1, 20), z);
    viewpoint.orbit.heading = between(random, -7, 7);
    viewpoint.orbit.pitch = between(random, -2, 2);
    viewpoint.orbit.distanceMetres = between(random, -50, 400);
    const { position } = place();
    least = Math.min(least, position[1] - surfaceHeight(world.relief, position[0], position[2]));
  }
  expect(least).toBeGreaterThan(2.99);
});
