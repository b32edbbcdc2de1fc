import fc from "fast-check";
import { expect, test } from "vitest";
import { DEGREE, direction, signedAngle } from "../../src/math/angle.ts";
import { lookAt } from "../../src/math/look-at.ts";
import { real, vector } from "../arbitraries.ts";

test.each([
  ["north", [0, 0, -1], 0],
  ["east", [1, 0, 0], 90],
  ["west", [-1, 0, 0], -90],
  ["south", [0, 0, 1], -180],
])("faces exactly %s", (_, offset, degrees) => {
  const aim = { heading: 0, pitch: 0 };
  lookAt(aim, offset);
  expect(aim).toEqual({ heading: degrees * DEGREE, pitch: 0 });
});

test("keeps its heading for a target straight above, below or at its own place", () => {
  for (const [height, pitch] of [
    [5, Math.PI / 2],
    [-5, -Math.PI / 2],
    [0, 0.25],
  ]) {
    const aim = { heading: 1, pitch: 0.25 };
    lookAt(aim, [0, height, 0]);
    expect(aim.heading).toBe(1);
    expect(aim.pitch).toBeCloseTo(pitch, 12);
  }
});

test("with no limit it ends up pointing at the target", () => {
  fc.assert(
    fc.property(real(-20, 20), vector(500), (heading, offset) => {
      fc.pre(Math.hypot(...offset) > 1);
      const aim = { heading, pitch: 0 };
      lookAt(aim, offset);
      const facing = direction([0, 0, 0], aim.heading, aim.pitch);
      for (const axis of [0, 1, 2]) expect(facing[axis]).toBeCloseTo(offset[axis] / Math.hypot(...offset), 9);
    }),
  );
});

test("with a limit it turns the short way round, and no faster", () => {
  fc.assert(
    fc.property(real(-20, 20), real(-3.1, 3.1), real(0, 1), (heading, away, limit) => {
      const aim = { heading, pitch: 0 };
      const left = lookAt(aim, direction([0, 0, 0], heading + away, 0), limit);
      expect(signedAngle(aim.heading - heading)).toBeCloseTo(
        Math.sign(away) * Math.min(limit, Math.abs(away)),
        9,
      );
      expect(left).toBeCloseTo(Math.max(0, Math.abs(away) - limit), 9);
    }),
  );
});
