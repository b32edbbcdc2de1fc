import fc from "fast-check";
import { expect, test } from "vitest";
import { pageLengths } from "../../src/app/browser/page-lengths.ts";
import { gridFor } from "../../src/app/browser/pixel-grid.ts";

const FONT_DOTS = 8;

function lengthsFor(width, height, ratio) {
  const [across, down] = [width, height].map((side) => Math.round(side * ratio));
  return pageLengths({ across, down, ratio }, gridFor(across, down));
}

test.each([
  [667, 331, 2],
  [568, 270, 2],
  [844, 290, 3],
  [780, 280, 3],
  [915, 330, 2.625],
  [320, 480, 2],
  [390, 664, 3],
])("a phone of %d x %d at %dx has fine print of over 10 px", (width, height, ratio) => {
  expect((FONT_DOTS * lengthsFor(width, height, ratio)["menu-fine"]) / ratio).toBeGreaterThan(10);
});

test("every length is a whole number of device pixels", () => {
  const side = fc.integer({ min: 0, max: 4000 });
  fc.assert(
    fc.property(side, side, fc.constantFrom(1, 1.25, 2, 2.625, 3), (...window) =>
      Object.values(lengthsFor(...window)).every(Number.isInteger),
    ),
  );
});

test("a strip of a window gets a picture in its middle, and a 32:9 display is filled", () => {
  expect(lengthsFor(3840, 300, 1)).toMatchObject({ "picture-left": 1520, "picture-width": 800 });
  for (const [width, height] of [
    [3840, 1080],
    [5120, 1440],
  ])
    expect(lengthsFor(width, height, 1)["picture-left"]).toBe(0);
});

test("no window costs more than five classic frames", () => {
  const side = fc.integer({ min: 0, max: 8000 });
  fc.assert(
    fc.property(side, side, (across, down) => {
      const { width, height } = gridFor(across, down);
      return width * height <= 5 * 320 * 200;
    }),
  );
});
