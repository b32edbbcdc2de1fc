import fc from "fast-check";
import { expect, test } from "vitest";
import { solveIntercept } from "../../src/physics/ballistics.ts";
import { createBody, GRAVITY, integrate, push } from "../../src/physics/body.ts";
import { collideWithGround } from "../../src/physics/ground.ts";
import { vector } from "../arbitraries.ts";
import { PLAIN, reliefOf } from "../fixtures.ts";

const DT = 1 / 60;
const CALM = [0, 0, 0];
const BALL = { massKg: 2, dragKgPerSecond: 0, radiusMetres: 1, halfHeightMetres: 1 };

test("the new velocity moves the body", () => {
  const body = createBody(BALL, [0, 100, 0]);
  push(body, [1, 0, 0], 8);
  integrate(body, CALM, 0.5);
  expect(body.velocity).toEqual([2, -GRAVITY / 2, 0]);
  expect(body.position).toEqual([1, 100 - GRAVITY / 4, 0]);
});

test("a fall levels off at m g / k, and drifts with the wind", () => {
  const body = createBody({ ...BALL, dragKgPerSecond: 0.5 }, [0, 0, 0]);
  for (let step = 0; step < 6000; step++) integrate(body, [7, 0, 0], DT);
  expect(body.velocity[1]).toBeCloseTo((-2 * GRAVITY) / 0.5, 6);
  expect(body.velocity[0]).toBeCloseTo(7, 6);
});

test("without drag a throw at 45° carries v² / g", () => {
  const body = createBody(BALL, [0, 0, 0], [70 * Math.SQRT1_2, 70 * Math.SQRT1_2, 0]);
  do integrate(body, CALM, DT);
  while (body.position[1] > 0);
  expect(body.position[0] / (70 ** 2 / GRAVITY)).toBeCloseTo(1, 2);
});

test("friction stops a slide after v² / 2μg, and never turns it round", () => {
  const body = createBody(BALL, [0, 11, 0], [20, 0, 0]);
  for (let step = 0; step < 600; step++) {
    integrate(body, CALM, DT);
    collideWithGround(body, PLAIN, { restitution: 0.3, friction: 0.5 });
    expect(body.velocity[0]).toBeGreaterThanOrEqual(0);
  }
  expect(body.velocity[0]).toBe(0);
  expect(body.position[0] / (400 / (2 * 0.5 * GRAVITY))).toBeCloseTo(1, 1);
});

test.each([
  [0.4, false],
  [0.7, true],
])("with μ = 0.5, on a gradient of %d, sliding is %s", (gradient, slides) => {
  const slope = reliefOf((x) => 500 + gradient * Math.max(-500, Math.min(500, x)));
  const body = createBody(BALL, [100, 501 + 100 * gradient, 0]);
  for (let step = 0; step < 300; step++) {
    integrate(body, CALM, DT);
    collideWithGround(body, slope, { restitution: 0.3, friction: 0.5 });
  }
  expect(Math.abs(body.position[0] - 100) > 0.01).toBe(slides);
});

test("a led shot meets a moving target, from a moving shooter, in wind", () => {
  const launch = { projectile: { ...BALL, dragKgPerSecond: 0.3 }, muzzleMetresPerSecond: 300 };
  fc.assert(
    fc.property(vector(250), vector(35), vector(35), vector(12), (offset, own, theirs, wind) => {
      fc.pre(Math.hypot(...offset) > 30);
      const muzzle = solveIntercept([0, 0, 0], launch, own, offset, theirs, wind);
      const scale = launch.muzzleMetresPerSecond / Math.hypot(...muzzle);
      const shot = createBody(
        launch.projectile,
        [2000, 0, 2000],
        muzzle.map((speed, axis) => speed * scale + own[axis]),
      );
      let miss = Infinity;
      for (let step = 1; step < 3000; step++) {
        integrate(shot, wind, 0.001);
        const apart = [2000, 0, 2000].map(
          (start, axis) => start + offset[axis] + theirs[axis] * step * 0.001 - shot.position[axis],
        );
        miss = Math.min(miss, Math.hypot(...apart));
      }
      expect(miss).toBeLessThan(0.5);
    }),
  );
});
