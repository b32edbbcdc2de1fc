/** Draws made-up terrains and models with the real kernel, in Node. */
import { kernelModule, shippedModels } from "../../scripts/checkout.ts";
import { pixel } from "../../src/math/colour.ts";
import { atmosphereOf } from "../../src/render/atmosphere.ts";
import { Breakup } from "../../src/render/breakup.ts";
import { createCamera, focus } from "../../src/render/camera.ts";
import { Frame } from "../../src/render/frame.ts";
import { createKernel } from "../../src/render/kernel.ts";
import { Magnifier } from "../../src/render/magnifier.ts";
import { Particles } from "../../src/render/particles.ts";
import { Pose } from "../../src/render/pose.ts";
import { Stage } from "../../src/render/stage.ts";
import { UnitPainter } from "../../src/render/units.ts";

export const GRASS = pixel(40, 160, 40);

const DAY = atmosphereOf({ hour: "day", weather: "clear" });

export function stageOf(relief, models = shippedModels()) {
  const colours = new Uint32Array(relief.heights.length).fill(GRASS);
  return new Stage(
    createKernel(kernelModule()),
    { name: "Test", colours, scatter: [], structures: [], ...relief },
    DAY,
    models,
  );
}

export function shoot(stage, position, attitude = {}, frame = new Frame(stage.kernel, 320, 200)) {
  const camera = createCamera();
  Object.assign(camera.position, position);
  Object.assign(camera.attitude, attitude);
  focus(camera, frame.width / frame.height);
  stage.draw(frame, camera, [0, 0, 0], 0);
  return { frame, camera };
}

/** The pixels that `draw` brings nearer, as { x, y } of their centres. */
export function covered(frame, draw) {
  const before = frame.nearnesses.view.slice();
  draw();
  return [...frame.nearnesses.view.keys()]
    .filter((index) => frame.nearnesses.view[index] !== before[index])
    .map((index) => ({ x: (index % frame.width) + 0.5, y: Math.floor(index / frame.width) + 0.5, index }));
}

/** The indices of the pixels whose colour `draw` changes. */
export function changedBy(frame, draw) {
  const before = frame.colours.view.slice();
  draw();
  return [...before.keys()].filter((index) => frame.colours.view[index] !== before[index]);
}

/** The parts of a scene, magnifying as if seen from the origin. */
export function paintersOf(stage, world) {
  const magnifier = new Magnifier(world);
  const pose = new Pose(world, magnifier);
  const particles = new Particles(world, magnifier);
  const breakup = new Breakup(stage, world, pose, particles);
  return { magnifier, particles, breakup, units: new UnitPainter(stage, world, pose, breakup) };
}
