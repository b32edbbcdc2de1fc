/** Draws made-up terrains and models with the real kernel, in Node. */
import { buildRenderer, shippedModels } from "../../scripts/checkout.ts";
import { pixel } from "../../src/math/colour.ts";
import { Breakup } from "../../src/render/effects/breakup.ts";
import { atmosphereOf } from "../../src/render/landscape/atmosphere.ts";
import { Particles } from "../../src/render/particles/particles.ts";
import { Magnifier } from "../../src/render/placement/magnifier.ts";
import { Pose } from "../../src/render/placement/pose.ts";
import { createCamera, updateMatrices } from "../../src/render/raster/camera.ts";
import { Frame } from "../../src/render/raster/frame.ts";
import { UnitRenderer } from "../../src/render/unit-renderer.ts";

export const GRASS = pixel(40, 160, 40);

const DAY = atmosphereOf({ hour: "day", weather: "clear" });

export function rendererOf(relief, models = shippedModels()) {
  const colours = new Uint32Array(relief.heights.length).fill(GRASS);
  return buildRenderer({ name: "Test", colours, scatter: [], structures: [], ...relief }, DAY, models);
}

export function shoot(renderer, position, attitude = {}, frame = new Frame(renderer.kernel, 320, 200)) {
  const camera = createCamera();
  Object.assign(camera.position, position);
  Object.assign(camera.attitude, attitude);
  updateMatrices(camera, frame.width / frame.height);
  renderer.draw(frame, camera, [0, 0, 0], 0);
  return { frame, camera };
}

/** The pixels that `draw` brings nearer, as { x, y } of their centres. */
export function covered(frame, draw) {
  const before = frame.depthBuffer.view.slice();
  draw();
  return [...frame.depthBuffer.view.keys()]
    .filter((index) => frame.depthBuffer.view[index] !== before[index])
    .map((index) => ({ x: (index % frame.width) + 0.5, y: Math.floor(index / frame.width) + 0.5, index }));
}

/** The indices of the pixels whose colour `draw` changes. */
export function changedBy(frame, draw) {
  const before = frame.colours.view.slice();
  draw();
  return [...before.keys()].filter((index) => frame.colours.view[index] !== before[index]);
}

/** The parts of a scene, magnifying as if seen from the origin. */
export function paintersOf(renderer, world) {
  const magnifier = new Magnifier(world, world.seats[0]);
  const pose = new Pose(world, magnifier);
  const particles = new Particles(world, world.seats[0], magnifier);
  const breakup = new Breakup(renderer, world, world.seats[0], pose, particles);
  return {
    magnifier,
    particles,
    breakup,
    units: new UnitRenderer(renderer, world, world.seats[0], pose, breakup),
  };
}
