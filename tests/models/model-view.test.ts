import { expect, it } from "vitest";
import { kernelModule } from "../../scripts/checkout.ts";
import { TAU } from "../../src/math/angle.ts";
import { inspectModel } from "../../src/models/read-model.ts";
import { BACKDROP, ModelView } from "../../src/render/model-view.ts";
import { createKernel } from "../../src/render/raster/kernel.ts";
import { boxFaces, entity, faceAt } from "./map-text.ts";

const [WIDTH, HEIGHT] = [160, 110];
const viewOf = (faces) =>
  new ModelView(createKernel(kernelModule()), inspectModel(Buffer.from(entity(faces))).model, WIDTH, HEIGHT);
const painted = (pixels) => [...pixels.keys()].filter((index) => pixels[index] !== BACKDROP);

it.each([
  ["a pebble", [1, 1, 1]],
  ["a mast", [64, 64, 900]],
  ["a runway", [9000, 900, 8]],
])("%s nearly fills the picture as it turns, and never leaves it", (_, size) => {
  const view = viewOf(boxFaces([0, 0, 0], size));
  const reaches = Array.from({ length: 16 }, (_, turn) => painted(view.draw((turn * TAU) / 16)))
    .flat()
    .map((index) =>
      Math.max(
        Math.abs((index % WIDTH) + 0.5 - WIDTH / 2) / WIDTH,
        Math.abs(Math.floor(index / WIDTH) + 0.5 - HEIGHT / 2) / HEIGHT,
      ),
    );
  const farthest = reaches.reduce((most, reach) => Math.max(most, reach));
  expect(farthest).toBeGreaterThan(0.4);
  expect(farthest).toBeLessThan(0.48);
});

it("a face of hundreds of corners is drawn whole", () => {
  const drum = (sides) => {
    const normals = Array.from({ length: sides }, (_, side) => [
      Math.cos((side * TAU) / sides),
      Math.sin((side * TAU) / sides),
      0,
    ]);
    const walls = normals.map((normal) =>
      faceAt(
        normal.map((share) => share * 400),
        normal,
      ),
    );
    return painted(viewOf([...walls, faceAt([0, 0, 0], [0, 0, -1]), faceAt([0, 0, 8], [0, 0, 1])]).draw(0))
      .length;
  };
  expect(drum(600) / drum(100)).toBeCloseTo(1, 1);
});

it("a model with nothing to draw leaves the backdrop bare", () => {
  expect(painted(viewOf(boxFaces([0, 0, 0], [8, 8, 8], "trigger")).draw(0))).toEqual([]);
});
