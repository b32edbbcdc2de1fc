import fc from "fast-check";
import { expect, test } from "vitest";
import { createBody, integrate } from "../../src/physics/body.ts";
import { collide, overlapMetres, sweptHit } from "../../src/physics/contact.ts";
import { Grid, MAX_RADIUS_METRES } from "../../src/physics/grid.ts";
import { real, vector } from "../arbitraries.ts";

function ball(massKg, position, velocity, radiusMetres = 1) {
  return createBody(
    { massKg, dragKgPerSecond: 0, radiusMetres, halfHeightMetres: radiusMetres },
    position,
    velocity,
  );
}

test.each([
  [1, 1, 4],
  [0.5, 1.5, 3],
])("2 kg at 3 m/s on 1 kg at rest, e = %d, gives %d and %d m/s", (e, first, second) => {
  const a = ball(2, [-1, 0, 0], [3, 0, 0]);
  const b = ball(1, [0.9, 0, 0], [0, 0, 0]);
  expect(collide(a, b, e)).toBeCloseTo(((2 / 3) * 9) / 2, 9);
  expect(a.velocity[0]).toBeCloseTo(first, 9);
  expect(b.velocity[0]).toBeCloseTo(second, 9);
});

test("an impact keeps momentum, and loses (1 - e²) of the closing energy", () => {
  fc.assert(
    fc.property(
      real(1, 50),
      real(1, 50),
      vector(1),
      vector(30),
      vector(30),
      real(0, 1),
      (m1, m2, apart, v1, v2, e) => {
        const bodies = [ball(m1, [0, 0, 0], v1), ball(m2, apart, v2)];
        const total = (of) => bodies.reduce((sum, body) => sum + body.massKg * of(body.velocity), 0);
        const measure = () => [
          total((v) => v[0]),
          total((v) => v[1]),
          total((v) => v[2]),
          total((v) => Math.hypot(...v) ** 2 / 2),
        ];
        const expected = measure();
        expected[3] -= (1 - e * e) * collide(bodies[0], bodies[1], e);
        for (const [index, value] of measure().entries()) expect(value).toBeCloseTo(expected[index], 6);
      },
    ),
  );
});

test("circles that overlap from above do not touch if one flies over the other", () => {
  const above = ball(1, [0, 2.1, 0], [0, -1, 0]);
  expect(collide(above, ball(1, [0, 0, 0], [0, 0, 0]), 1)).toBe(0);
  expect(above.velocity).toEqual([0, -1, 0]);
});

test("the grid finds exactly the touching pairs that checking all pairs does, across the seam too", () => {
  const item = fc
    .tuple(vector(110), real(1, MAX_RADIUS_METRES))
    .map(([[x, y, z], radius]) => ball(1, [x, y / 10, z], [0, 0, 0], radius));
  const grid = new Grid();
  let touching = 0;
  fc.assert(
    fc.property(
      fc.array(item, { maxLength: 60, size: "max" }),
      vector(150),
      real(0, 200),
      (bodies, centre, reach) => {
        const items = bodies.map((body, id) => ({ body, id }));
        const all = items.flatMap((a) =>
          items.filter((b) => a.id < b.id && overlapMetres(a.body, b.body) > 0).map((b) => `${a.id} ${b.id}`),
        );
        const found = [];
        grid.fill(items);
        grid.forEachPair(
          (a, b) =>
            overlapMetres(a.body, b.body) > 0 &&
            found.push(`${Math.min(a.id, b.id)} ${Math.max(a.id, b.id)}`),
        );
        expect(found.sort()).toEqual(all.sort());
        touching += all.length;

        const probe = { ...ball(1, centre, [0, 0, 0], reach), halfHeightMetres: 1000 };
        const near = [];
        grid.forEachNear(centre, reach, (other) => near.push(other));
        expect(near).toEqual(
          expect.arrayContaining(items.filter(({ body }) => overlapMetres(probe, body) > 0)),
        );
      },
    ),
  );
  expect(touching).toBeGreaterThan(500);
});

test("no speed carries a shot through a target", () => {
  fc.assert(
    fc.property(vector(1), real(600, 100_000), vector(0.5), (way, speed, aside) => {
      fc.pre(Math.hypot(...way) > 0.1);
      const velocity = way.map((share) => (share / Math.hypot(...way)) * speed);
      const shot = ball(
        1,
        velocity.map((v, axis) => aside[axis] - v / 120),
        velocity,
        0,
      );
      integrate(shot, [0, 0, 0], 1 / 60);
      expect(sweptHit(shot, ball(1, [0, 0, 0], [0, 0, 0]))).toBeLessThanOrEqual(0.5);
      expect(
        sweptHit(
          shot,
          ball(
            1,
            velocity.map((v) => v / 50),
            [0, 0, 0],
          ),
        ),
      ).toBe(Infinity);
    }),
  );
});
