import fc from "fast-check";
import { expect, test } from "vitest";
import { shippedTerrain } from "../../scripts/checkout.ts";
import { channel, pixel } from "../../src/math/colour.ts";
import { hash } from "../../src/math/random.ts";
import { loadSteps, planSteps } from "../../src/render/landscape/march-steps.ts";
import { UprightImage } from "../../src/render/raster/upright-image.ts";
import { surfaceHeight } from "../../src/terrain/terrain.ts";
import { real } from "../arbitraries.ts";
import { reliefOf } from "../fixtures.ts";
import { march } from "./oracle.ts";
import { rendererOf } from "./studio.ts";

const SKY = pixel(1, 2, 3);
const RENDERERS = {
  "the valley": rendererOf(await shippedTerrain("valley")),
  // Lone needles are what a wrong maximum mipmap would skip.
  "a plain of needles": rendererOf(reliefOf((x, z) => (hash(x * 7919 + z) < 0.0005 ? 90 : 10))),
};
const PLACES = {
  anywhere: fc.tuple(real(0, 5120), real(5, 150), real(0, 5120)),
  "at the seam": fc.tuple(real(-20, 20), real(5, 150), real(5100, 5140)),
  "at ground level": fc.tuple(real(0, 5120), real(0.3, 1.5), real(0, 5120)),
  "far above": fc.tuple(real(0, 5120), real(500, 3000), real(0, 5120)),
};
const CASES = Object.keys(RENDERERS).flatMap((ground) => Object.keys(PLACES).map((place) => [ground, place]));

test.each(CASES)("over %s, %s, the kernel draws what the oracle does, at any size", (ground, place) => {
  const {
    kernel,
    terrain,
    ground: { maps },
  } = RENDERERS[ground];
  const upright = new UprightImage(kernel, 200 * 200);
  const size = fc.integer({ min: 1, max: 131 });
  const count = { all: 0, ground: 0, wrong: 0 };

  fc.assert(
    fc.property(
      PLACES[place],
      real(-7, 7),
      size,
      size,
      real(-0.6, 0.9),
      fc.boolean(),
      ([x, above, z], heading, width, height, horizon, smooths) => {
        const position = [x, surfaceHeight(terrain, x, z) + above, z];
        const focal = 30 + width / 2;
        const view = {
          position,
          heading,
          width,
          height,
          focal,
          centreColumn: width / 2.3,
          horizonRow: height * horizon,
        };
        const steps = planSteps(maps.mipmaps, focal, 2400).map((step) => ({ ...step, isSmooth: smooths }));
        loadSteps(kernel, steps);
        upright.aim(
          { position, attitude: { heading } },
          width,
          height,
          focal,
          view.centreColumn,
          view.horizonRow,
        );
        kernel.march(Infinity, terrain.waterLevelMetres, SKY);

        let wrong = 0;
        for (const [index, expected] of march(view, steps, terrain.waterLevelMetres).entries()) {
          const at = Math.floor(index / width) * upright.stride + (index % width);
          const [colour, inverseDepth] = [upright.colours.view[at], upright.depthBuffer.view[at]];
          const agrees = expected
            ? expected.colour.every((value, which) => Math.abs(channel(colour, which) - value) < 3.5) &&
              Math.abs(1 / inverseDepth - 1 / expected.inverseDepth) < 0.5 + 0.01 / inverseDepth
            : colour === SKY && inverseDepth === 0;
          wrong += Number(!agrees);
          count.ground += Number(expected !== undefined);
        }
        count.all += width * height;
        count.wrong += wrong;
        // Single precision may put a sample in the next cell, which changes a span in the odd column.
        expect(wrong).toBeLessThanOrEqual(0.01 * width * height + Math.min(3, width / 8) * height + 1);
      },
    ),
    { numRuns: 30 },
  );
  expect(count.ground / count.all).toBeGreaterThan(0.1);
  expect(count.wrong / count.all).toBeLessThan(0.003);
});
