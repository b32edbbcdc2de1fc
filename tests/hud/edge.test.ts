import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { edgePoint, wayTo } from "../../src/hud/drawing/edge.ts";
import { project } from "../../src/hud/drawing/projection.ts";
import { DEGREE, signedAngle } from "../../src/math/angle.ts";
import { between, createRandom } from "../../src/math/random.ts";
import { clamp } from "../../src/math/scalar.ts";
import { vec3 } from "../../src/math/vector.ts";
import { createCamera, updateMatrices } from "../../src/render/raster/camera.ts";
import { real, vector } from "../arbitraries.ts";

const SCREEN = { width: 1920, height: 1080 };
const angleOf = ({ x, y }) => Math.atan2(y - 540, x - 960);
const degreesApart = (a, b) => Math.abs(signedAngle(angleOf(a) - angleOf(b))) / DEGREE;
const arrowFor = (inCamera) => edgePoint({ x: 0, y: 0 }, wayTo({ x: 0, y: 1 }, inCamera), 1920, 1080, 40);

describe("at 1920 x 1080 with a 40 px inset", () => {
  const byRay = ({ x, y }) => arrowFor([x - 960, 540 - y, -1000]);
  const byClamping = ({ x, y }) => ({ x: clamp(x, 40, 1880), y: clamp(y, 40, 1040) });

  function judge(method, targets) {
    const errors = targets.map((target) => degreesApart(method(target), target));
    return {
      mean: errors.reduce((sum, error) => sum + error) / errors.length,
      worst: errors.reduce((most, error) => Math.max(most, error)),
      places: new Set(targets.map(method).map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`)).size,
    };
  }

  test("24 targets on a ring", () => {
    const ring = Array.from({ length: 24 }, (_, index) => ({
      x: 960 + 1500 * Math.cos(index * 15 * DEGREE),
      y: 540 + 1500 * Math.sin(index * 15 * DEGREE),
    }));
    expect(judge(byRay, ring)).toEqual({
      mean: expect.closeTo(0, 9),
      worst: expect.closeTo(0, 9),
      places: 24,
    });
    expect(judge(byClamping, ring)).toEqual({
      mean: expect.closeTo(12.5, 1),
      worst: expect.closeTo(26.3, 1),
      places: 20,
    });
  });

  test("200,000 random points, those off the screen", () => {
    const random = createRandom(1);
    const points = Array.from({ length: 200_000 }, () => ({
      x: between(random, -3000, 4920),
      y: between(random, -2000, 3080),
    }));
    const offScreen = points.filter(({ x, y }) => x < 0 || x > 1920 || y < 0 || y > 1080);
    expect(judge(byRay, offScreen).worst).toBeCloseTo(0, 9);
    const { mean, worst } = judge(byClamping, offScreen);
    expect(Math.abs(mean - 12.8)).toBeLessThan(0.1);
    expect(Math.abs(worst - 41.5)).toBeLessThan(0.3);
  });

  test("the divide mirrors a target behind, but its arrow stays on its own side", () => {
    const camera = createCamera();
    updateMatrices(camera, 1920 / 1080);
    const point = { x: 0, y: 0 };
    project(point, camera, [5, 0, -10], SCREEN);
    expect(Math.round(point.x)).toBe(1428);
    project(point, camera, [5, 0, 10], SCREEN);
    expect(Math.round(point.x)).toBe(492);
    expect(arrowFor([5, 0, 10]).x).toBeGreaterThan(960);
  });
});

test("for any camera the arrow is on the rectangle: on the target's ray in front, and on its side behind", () => {
  fc.assert(
    fc.property(
      real(-7, 7),
      real(-0.5, 0.5),
      real(-0.6, 0.6),
      vector(900),
      (heading, pitch, bank, target) => {
        const camera = createCamera();
        Object.assign(camera.attitude, { heading, pitch, bank });
        updateMatrices(camera, 1920 / 1080);
        const inCamera = vec3.transformMat4([0, 0, 0], target, camera.view);
        fc.pre(Math.abs(inCamera[0]) > 0.01);
        const arrow = arrowFor(inCamera);
        expect(Math.max(Math.abs(arrow.x - 960) / 920, Math.abs(arrow.y - 540) / 500)).toBeCloseTo(1, 9);
        expect(Math.sign(arrow.x - 960)).toBe(Math.sign(inCamera[0]));
        const point = { x: 0, y: 0 };
        if (project(point, camera, target, SCREEN) > 0) expect(degreesApart(arrow, point)).toBeLessThan(1e-6);
      },
    ),
    { numRuns: 1000 },
  );
});

test("the arrow slides down its side to the bottom centre as the target goes astern", () => {
  let last = arrowFor([Math.sin(60 * DEGREE), 0, -Math.cos(60 * DEGREE)]);
  for (let degrees = 60; degrees <= 180; degrees += 0.25) {
    const arrow = arrowFor([Math.sin(degrees * DEGREE), 0, -Math.cos(degrees * DEGREE)]);
    expect(Math.hypot(arrow.x - last.x, arrow.y - last.y)).toBeLessThan(12);
    last = arrow;
  }
  expect(last).toEqual({ x: expect.closeTo(960, 6), y: 1040 });
});

test("45° above astern is still at the bottom, and a target at the eye keeps its last direction", () => {
  expect(arrowFor([0, 10, 10])).toEqual({ x: 960, y: 1040 });
  expect(wayTo({ x: -1, y: 0 }, [0, 0, 0])).toEqual({ x: -1, y: 0 });
});
