import { expect, test } from "vitest";
import { mat4, vec3 } from "../../src/math/vector.ts";
import { readModel } from "../../src/models/read-model.ts";
import { areaVector } from "../../src/models/winding.ts";
import { DetailBudget, FACE_BUDGET } from "../../src/render/raster/detail-budget.ts";
import { exactAddresses, meshTreeOf } from "../../src/render/raster/mesh-tree.ts";
import { times, town } from "../heavy.ts";

/** An address here is an index into this list. */
const packed = [];
const tree = meshTreeOf(readModel(town(500)).parts[0].brushes, (faces) => ({
  addresses: [packed.push(faces) - 1],
  faces: faces.length,
}));

/** Draws a row of towns that leads away from the camera. Gives the meshes of each. */
function drawRow(detail, count) {
  detail.beginFrame([0, 0, 0]);
  return times(count, (index) => {
    const drawn = [];
    detail.select(tree, mat4.fromTranslation([], [0, 0, -60 - 4 * index]), false, (address) =>
      drawn.push(address),
    );
    return drawn;
  });
}

test("the leaves hold every face once, and the boxes face outward", () => {
  expect(exactAddresses(tree).flatMap((address) => packed[address])).toHaveLength(3000);
  expect(packed.flat().every(({ vertices, normal }) => vec3.dot(areaVector(vertices), normal) > 0)).toBe(
    true,
  );
});

test("a crowd settles within the budget, with the nearest still whole, and all is whole once it has gone", () => {
  const detail = new DetailBudget({ mayBeVisible: () => true });
  const costs = times(30, () => drawRow(detail, 500) && detail.faces);
  expect(costs[0]).toBeGreaterThan(20 * FACE_BUDGET);
  expect(new Set(costs.slice(12)).size).toBe(1);
  expect(costs[12]).toBeLessThanOrEqual(FACE_BUDGET);
  const row = drawRow(detail, 500);
  expect(row[0]).toEqual(exactAddresses(tree));
  expect(row).toContainEqual(tree.coarse.addresses);
  expect(row.at(-1)).toEqual([]);

  const few = times(12, () => drawRow(detail, 9)).at(-1);
  expect(few).toEqual(times(9, () => exactAddresses(tree)));
});

test("one large model settles too, and does not flicker between two levels", () => {
  const large = meshTreeOf(readModel(town(2500)).parts[0].brushes, (faces) => ({
    addresses: [],
    faces: faces.length,
  }));
  for (const metres of [100, 150, 200, 300]) {
    const detail = Object.assign(new DetailBudget({ mayBeVisible: () => true }), { mostFaces: 4000 });
    const costs = times(20, () => {
      detail.beginFrame([50, 20, metres]);
      detail.select(large, mat4.create(), false, () => {});
      return detail.faces;
    });
    expect(new Set(costs.slice(12)).size).toBe(1);
    expect(costs[12]).toBeLessThanOrEqual(4000);
  }
});

test("what is out of view costs nothing, but for its shadow", () => {
  const detail = new DetailBudget({ mayBeVisible: () => false });
  expect(drawRow(detail, 1)).toEqual([[]]);
  detail.select(tree, mat4.create(), true, () => {});
  expect(detail.faces).toBeGreaterThan(3000);
});
