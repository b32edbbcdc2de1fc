import fc from "fast-check";
import { expect, test } from "vitest";
import { createBody, GRAVITY, integrate } from "../../src/physics/body.ts";
import { applyBuoyancy, pullRope, repulsion, spinFrom, springNewtons } from "../../src/physics/forces.ts";
import { collideWithSolid, createSolid, solidHit } from "../../src/physics/solid.ts";
import { SolidGrid } from "../../src/physics/solid-grid.ts";
import { real, vector } from "../arbitraries.ts";
import { MODELS } from "../fixtures.ts";

const DT = 1 / 60;
const CALM = [0, 0, 0];
const BOX = { massKg: 100, dragKgPerSecond: 0, radiusMetres: 2, halfHeightMetres: 2 };

/** The mean time between the upward crossings of zero by what `advance` returns each step. */
function periodOf(advance) {
  const crossings = [];
  for (let step = 0, last = 1; crossings.length < 6; step++) {
    const value = advance();
    if (last < 0 && value >= 0) crossings.push(step * DT);
    last = value;
  }
  return (crossings[5] - crossings[0]) / 5;
}

test.each([0.2, 0.5, 0.85])("a body of density %d floats with that share of its height under", (density) => {
  const body = createBody(BOX, [0, 20, 0]);
  for (let step = 0; step < 6000; step++) {
    applyBuoyancy(body, 10, density);
    integrate(body, CALM, DT);
  }
  expect((10 - (body.position[1] - 2)) / 4).toBeCloseTo(density, 3);
});

test("a body denser than water sinks", () => {
  const body = createBody(BOX, [0, 10, 0]);
  for (let step = 0; step < 600; step++) {
    applyBuoyancy(body, 10, 1.5);
    integrate(body, CALM, DT);
  }
  expect(body.position[1]).toBeLessThan(0);
});

test("a mass on a spring rings with period 2π √(m / k) about a sag of m g / k", () => {
  const spring = { newtonsPerMetre: 900, dampingKgPerSecond: 0 };
  const sag = (100 * GRAVITY) / 900;
  const body = createBody(BOX, [0, -sag / 2, 0]);
  const period = periodOf(() => {
    body.force[1] += springNewtons(spring, -body.position[1], -body.velocity[1]);
    integrate(body, CALM, DT);
    return body.position[1] + sag;
  });
  expect(period).toBeCloseTo(2 * Math.PI * Math.sqrt(100 / 900), 2);
});

test("a load on a rope swings with period 2π √(L / g), across the seam", () => {
  const load = createBody(BOX, [1, -17, 0]);
  const period = periodOf(() => {
    pullRope(createBody(BOX, [0, 0, 0]), load, { newtonsPerMetre: 30_000, dampingKgPerSecond: 900 }, 17);
    integrate(load, CALM, DT);
    return load.velocity[0];
  });
  expect(period).toBeCloseTo(2 * Math.PI * Math.sqrt(17 / GRAVITY), 1);
});

test("a rope only pulls, and pulls both ends equally", () => {
  fc.assert(
    fc.property(vector(20), vector(40), (apart, velocity) => {
      const [a, b] = [createBody(BOX, [0, 0, 0]), createBody(BOX, apart, velocity)];
      pullRope(a, b, { newtonsPerMetre: 500, dampingKgPerSecond: 300 }, 17);
      for (const axis of [0, 1, 2]) expect(a.force[axis] + b.force[axis]).toBe(0);
      const pull = a.force.reduce((sum, newtons, axis) => sum + newtons * apart[axis], 0);
      expect(Math.hypot(...apart) > 17 ? pull >= 0 : pull === 0).toBe(true);
    }),
  );
});

test("repulsion falls with the square of the distance", () => {
  const at = (x) => repulsion([0, 0, 0], [0, 0, 0], [x, 0, 0], 10, 3)[0];
  expect([at(10), at(20), at(5080), at(1)]).toEqual([1, 0.25, -0.0625, 3]);
});

test("an impulse spins a body by r × J / I, and not at all through its centre", () => {
  const body = createBody(BOX, [0, 0, 0]);
  expect(spinFrom([], body, [2, 0, 0], [0, 0, -80])).toEqual([-0, (2 * 80) / (0.4 * 100 * 4), 0]);
  expect(Math.hypot(...spinFrom([], body, [0, 0, 2], [0, 0, -80]))).toBe(0);
});

test("at any heading, the gap under a bridge is open, and its deck and piers are not", () => {
  fc.assert(
    fc.property(real(0, 7), (heading) => {
      const bridge = createSolid(MODELS.bridge, [0, 0, 0], heading, null);
      const at = (along, height, aside) => [
        Math.sin(heading) * along + Math.cos(heading) * aside,
        height,
        Math.sin(heading) * aside - Math.cos(heading) * along,
      ];
      const blocks = ([along, height]) => [
        solidHit(bridge, at(along, height, -100), at(0, 0, 200)) <= 1,
        collideWithSolid(createBody({ ...BOX, radiusMetres: 7 }, at(along, height, 0)), bridge, {
          restitution: 0,
          friction: 0,
        }) >= 0,
      ];
      expect(
        [
          [0, 20],
          [40, 28],
          [0, 38.5],
          [62, 10],
        ].map(blocks),
      ).toEqual([
        [false, false],
        [false, false],
        [true, true],
        [true, true],
      ]);
    }),
  );
});

test("the grid of buildings finds what testing every building does, across the seam too", () => {
  const solids = [0, 1, 2, 3, 4, 5].map((index) =>
    createSolid(MODELS[index ? "barn" : "bridge"], [index * 70 - 170, 0, index * 37 - 90], index, null),
  );
  const grid = new SolidGrid();
  for (const solid of solids) grid.add(solid);
  let hits = 0;
  fc.assert(
    fc.property(vector(250), vector(250), ([x, y, z], [toX, toY, toZ]) => {
      const [from, path] = [
        [x, 10 + y / 30, z],
        [toX - x, toY / 30, toZ - z],
      ];
      const first = Math.min(...solids.map((solid) => solidHit(solid, from, path)));
      hits += Number(first <= 1);
      return grid.hit(from, path, 0) === first;
    }),
    { numRuns: 1000 },
  );
  expect(hits).toBeGreaterThan(100);
});
