import fc from "fast-check";
import { expect, test } from "vitest";
import { along, cropAround, pixelOf } from "../../src/ui/maps/crop.ts";

test("a map holds every site, wherever the seam runs", () => {
  const metres = fc.integer({ min: -6000, max: 12000 });
  const side = fc.integer({ min: 40, max: 400 });
  fc.assert(
    fc.property(
      fc.array(fc.record({ x: metres, z: metres }), { minLength: 1 }),
      side,
      side,
      (sites, width, height) => {
        const crop = cropAround(sites, width, height);
        return sites
          .map((site) => pixelOf(crop, site))
          .every(([x, y]) => x >= 0 && x < width && y >= 0 && y < height);
      },
    ),
  );
});

test("a mission across the seam is shown as closely as the same one in the middle", () => {
  const [across, inside] = [4600, 2000].map((x) =>
    cropAround(
      [
        { x, z: 0 },
        { x: (x + 1200) % 5120, z: 0 },
      ],
      200,
      200,
    ),
  );
  expect(across.metresPerPixel).toBe(inside.metresPerPixel);
});

test("a leg takes the short way round, and the spacing carries on into the next", () => {
  const path = [
    { x: 5100, z: 0 },
    { x: 10, z: 0 },
    { x: 10, z: 20 },
  ];
  expect([...along(path, 20)]).toEqual([
    { x: 5100, z: 0 },
    { x: 5120, z: 0 },
    { x: 10, z: 10 },
  ]);
});
