import { expect, test } from "vitest";
import { DEGREE, direction } from "../../src/math/angle.ts";
import { channel, pixel } from "../../src/math/colour.ts";
import { finish } from "../../src/math/work.ts";
import { expose, litColour, sunShare } from "../../src/terrain/light.ts";
import { reliefOf } from "../fixtures.ts";

// A block 100 m high and 100 m square, on the seam.
const block = reliefOf((x, z) => (Math.max(Math.abs(x), Math.abs(z)) <= 50 ? 110 : 10));

test.each([0, 90, 200, 305])(
  "a hill's shadow falls away from a sun at %d°, as far as its height gives",
  (bearing) => {
    const sunward = direction([0, 0, 0], bearing * DEGREE, Math.atan(0.5));
    const exposure = finish(expose(block, { sunward, sunlight: [1, 1, 1], skylight: [0.4, 0.4, 0.4] }));
    const at = (metres) => direction([0, 0, 0], bearing * DEGREE, 0).map((share) => -share * metres);
    const sunAt = (metres, y = 10) => sunShare(exposure, at(metres)[0], y, at(metres)[2]);
    expect([sunAt(-120), sunAt(120), sunAt(215), sunAt(290), sunAt(120, 100)]).toEqual([1, 0, 0, 1, 1]);

    const red = (metres) => {
      const [x, , z] = at(metres);
      return channel(
        litColour(block, exposure, Math.round(x / 5), Math.round(z / 5), pixel(200, 200, 200), 1),
        0,
      );
    };
    expect(red(170)).toBeCloseTo(200 * 0.4, -1);
    expect(red(-170)).toBeGreaterThan(1.7 * red(170));
  },
);
