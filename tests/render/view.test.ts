import fc from "fast-check";
import { expect, test } from "vitest";
import { project } from "../../src/hud/drawing/projection.ts";
import { DEGREE } from "../../src/math/angle.ts";
import { channel } from "../../src/math/colour.ts";
import { mat4, vec3 } from "../../src/math/vector.ts";
import { Frame } from "../../src/render/raster/frame.ts";
import { real } from "../arbitraries.ts";
import { reliefOf } from "../fixtures.ts";
import { covered, rendererOf, shoot } from "./studio.ts";

// A cone on the seam, and far from it a shaft of rock with sheer sides.
const SUMMIT = [0, 210, 0];
const renderer = rendererOf(
  reliefOf((x, z) =>
    Math.abs(x - 2400) <= 10 && Math.abs(z - 2400) <= 10 ? 160 : Math.max(10, 210 - 0.7 * Math.hypot(x, z)),
  ),
);
const frame = new Frame(renderer.kernel, 320, 200);
const groundPixels = (picture) =>
  [...picture.depthBuffer.view.keys()]
    .filter((index) => picture.depthBuffer.view[index] > 0)
    .map((index) => ({
      x: (index % picture.width) + 0.5,
      y: Math.floor(index / picture.width) + 0.5,
      index,
    }));

test("a mark on a summit stays on it: within a pixel in nine views of ten, and 1.5 at worst", () => {
  const tilt = real(-30 * DEGREE, 30 * DEGREE);
  const errors = fc
    .sample(fc.tuple(real(0, 7), real(330, 1500), real(-0.4, 0.4), tilt, tilt), {
      numRuns: 150,
      unbiased: true,
    })
    .flatMap(([bearing, metres, aside, pitch, bank]) => {
      const eye = [-Math.sin(bearing) * metres, 190, Math.cos(bearing) * metres];
      const { camera } = shoot(renderer, eye, { heading: bearing + aside, pitch, bank }, frame);
      const [mark, above] = [{}, {}];
      project(mark, camera, SUMMIT, frame);
      project(above, camera, [0, 211, 0], frame);
      if (mark.y < 5 || mark.y > 195) return [];
      const up = Math.atan2(above.y - mark.y, above.x - mark.x);
      const nearby = groundPixels(frame)
        .filter(({ x, y }) => Math.abs(x - mark.x) < 6 && Math.hypot(x - mark.x, y - mark.y) < 6)
        .map(({ x, y }) => [x - mark.x, y - mark.y]);
      const gap = Math.min(
        ...nearby.map(([x, y]) => Math.hypot(Math.max(0, Math.abs(x) - 0.5), Math.max(0, Math.abs(y) - 0.5))),
      );
      const overshoot = Math.max(...nearby.map(([x, y]) => x * Math.cos(up) + y * Math.sin(up)));
      return [Math.max(gap, overshoot)];
    });
  // The cone's very tip is thinner than a pixel, and may fall between them.
  expect(errors.filter((error) => error <= 1).length).toBeGreaterThan(0.9 * errors.length);
  expect(Math.max(...errors)).toBeLessThan(1.5);
});

/** The angle of the long axis of a cloud of pixels, in degrees from 0 to 180. */
function slant(pixels) {
  const mean = (of) => pixels.reduce((sum, point) => sum + of(point), 0) / pixels.length;
  const [x, y] = [mean((p) => p.x), mean((p) => p.y)];
  const radians =
    Math.atan2(
      2 * mean((p) => (p.x - x) * (p.y - y)),
      mean((p) => (p.x - x) ** 2 - (p.y - y) ** 2),
    ) / 2;
  return (radians / DEGREE + 180) % 180;
}

test("at 30° of bank, a tower of rock and a model of one both stand square to the horizon", () => {
  const { camera } = shoot(renderer, [2400, 80, 2600], { bank: 30 * DEGREE }, frame);
  const inverseDepth = frame.depthBuffer.view;
  const skyline = groundPixels(frame).filter(
    ({ index }) => inverseDepth[index] < 1 / 1500 && inverseDepth[index - 320] === 0,
  );
  expect(Math.abs(slant(skyline) - 150)).toBeLessThan(1);
  const shaft = groundPixels(frame).filter(
    ({ x, y, index }) => Math.hypot(x - 160, y - 100) < 50 && Math.abs(1 / inverseDepth[index] - 190) < 8,
  );
  expect(Math.abs(slant(shaft) - 60)).toBeLessThan(1);

  const place = vec3.add([0, 0, 0], camera.position, [0, -28, -70]);
  const tower = covered(frame, () =>
    renderer.meshRenderer.draw(renderer.meshes.tower.parts[0], mat4.fromTranslation([], place), place, 1, 0),
  );
  expect(Math.abs(slant(tower) - 60)).toBeLessThan(1.5);
});

test("the frame's inverse depth is true to the ground in any view and at any shape, with no pixel left undrawn", () => {
  const side = fc.integer({ min: 1, max: 260 });
  fc.assert(
    fc.property(
      side,
      side,
      real(0, 7),
      real(-30 * DEGREE, 30 * DEGREE),
      real(-40 * DEGREE, 40 * DEGREE),
      (width, height, heading, pitch, bank) => {
        const odd = new Frame(renderer.kernel, width, height);
        odd.upright.depthBuffer.view.fill(Number.NaN);
        const { camera } = shoot(renderer, [3700, 50, 1200], { heading, pitch, bank }, odd);
        const toWorld = mat4.invert([], camera.viewProjection);
        const pixelAngle = 1 / odd.focalPixels;
        const isTrue = (inverseDepth, index) => {
          const clip = [
            (2 * ((index % width) + 0.5)) / width - 1,
            1 - (2 * (Math.floor(index / width) + 0.5)) / height,
            -1,
          ];
          const ray = vec3.subtract([], vec3.transformMat4([], clip, toWorld), camera.position);
          const drop = -ray[1] / vec3.length(ray);
          return drop < 0.2
            ? inverseDepth >= 0
            : Math.abs((inverseDepth * 40) / -ray[1] - 1) < 0.01 + (2.5 * pixelAngle) / drop;
        };
        expect(odd.depthBuffer.view.every(isTrue)).toBe(true);
        odd.release();
      },
    ),
    { numRuns: 60 },
  );
});

test("a hill comes out of the haze unnoticed", () => {
  const above = (metres) => {
    shoot(renderer, [0, 30, metres], {}, frame);
    return {
      colours: frame.colours.view.slice(0, 90 * 320),
      isThere: frame.depthBuffer.view.slice(0, 90 * 320).some(Boolean),
    };
  };
  const sky = above(2560).colours;
  const contrast = (metres) =>
    above(metres).colours.reduce(
      (most, colour, index) => Math.max(most, Math.abs(channel(colour, 2) - channel(sky[index], 2))),
      0,
    );
  let metres = 2560;
  while (!above(metres).isThere) metres -= 5;
  expect(metres).toBeLessThan(2550);
  expect(contrast(metres)).toBeLessThan(10);
  expect(contrast(1500)).toBeGreaterThan(60);
});
