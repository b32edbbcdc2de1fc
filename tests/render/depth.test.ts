import { expect, test } from "vitest";
import { Frame } from "../../src/render/raster/frame.ts";
import { arena, RIDGE } from "../fixtures.ts";
import { covered, paintersOf, rendererOf, shoot } from "./studio.ts";

const renderer = rendererOf(RIDGE);
const frame = new Frame(renderer.kernel, 320, 200);

/** The camera is level with the ridge's crest, across the seam from it, so the crest is the picture's middle row. */
function gunshipAt(y, z) {
  const { world, player, foe } = arena(RIDGE);
  foe("gunship", 0, z, { heading: 1 }).body.position[1] = y;
  const { camera } = shoot(renderer, [0, 70, 0], {}, frame);
  const landscape = frame.depthBuffer.view.slice();
  const { magnifier, units } = paintersOf(renderer, world);
  magnifier.isOn = false;
  return {
    landscape,
    pixels: covered(frame, () => units.draw(frame, camera, 1, player.id)),
  };
}

test("a hill hides a model, pixel by pixel", () => {
  const whole = gunshipAt(85, -200).pixels;
  const half = gunshipAt(70, -200).pixels;
  expect(gunshipAt(55, -200).pixels).toEqual([]);
  expect(half.length).toBeGreaterThan(whole.length / 10);
  expect(half.length).toBeLessThan(whole.length * 0.7);
  expect(Math.max(...half.map(({ y }) => y))).toBeCloseTo(100, -0.5);
});

test("a model hides a hill", () => {
  const { landscape, pixels } = gunshipAt(50, -90);
  expect(pixels.length).toBeGreaterThan(100);
  expect(pixels.every(({ index }) => landscape[index] > 1 / 160)).toBe(true);
});
