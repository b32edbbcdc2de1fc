import { expect, test, vi } from "vitest";
import { TAU } from "../../src/math/angle.ts";
import { vec3 } from "../../src/math/vector.ts";
import { brushFaces } from "../../src/models/brush-faces.ts";
import { parseMap } from "../../src/models/parse-map.ts";
import { readModel } from "../../src/models/read-model.ts";
import { ball, times } from "../heavy.ts";
import { boxFaces, entity, faceAt, isClosed } from "./map-text.ts";

const PLANES = 256;
const FLOOR = faceAt([0, 0, -64], [0, 0, -1]);
const ring = (rise) =>
  times(PLANES, (index) => {
    const angle = (index * TAU) / PLANES;
    const normal = vec3.normalize([], [Math.cos(angle), Math.sin(angle), rise]);
    return faceAt(vec3.scale([], normal, 256), normal);
  });

test.each([
  ["ball", ball(PLANES), PLANES],
  ["cylinder", [...ring(0), FLOOR, faceAt([0, 0, 64], [0, 0, 1])], PLANES + 2],
  ["cone", [...ring(1), FLOOR], PLANES + 1],
  ["box inside planes that miss it", [...ball(PLANES), ...boxFaces([0, 0, 0], [8, 8, 8])], 6],
])("a %s is closed, for a few lines a plane", (_, faces, count) => {
  const [{ sides }] = parseMap(entity(faces))[0].brushes;
  // Each pair that is intersected takes the length of a cross product.
  const sqrt = vi.spyOn(Math, "sqrt");
  const brush = { faces: brushFaces(sides) };
  const roots = sqrt.mock.calls.length;
  sqrt.mockRestore();
  expect(brush.faces).toHaveLength(count);
  expect(isClosed(brush)).toBe(true);
  expect(roots).toBeGreaterThan(PLANES);
  expect(roots).toBeLessThan(40 * PLANES);
});

test("many planes may still be open, or enclose nothing", () => {
  expect(() => readModel(entity(ring(1)))).toThrow("is open");
  expect(() => readModel(entity(ball(PLANES, -256)))).toThrow("encloses no space");
});
