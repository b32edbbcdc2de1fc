import { expect, test } from "vitest";
import { groundHeight, isWater } from "../../src/terrain/terrain.ts";
import { VERGE_METRES, withYards } from "../../src/terrain/yards.ts";
import { bare, reliefOf } from "../fixtures.ts";

/** It rises to the east, and the sea begins 200 m west of the origin. */
const SLOPE = bare(reliefOf((x) => Math.max(0, 50 + x / 5), 10));
const YARD = { x: 0, z: 0, radiusMetres: 60, lengthMetres: 0, heading: 0, surface: "concrete" };

test("a yard across the world's seam is level, and leaves the terrain beyond its verge alone", () => {
  const levelled = withYards(SLOPE, [YARD]);
  expect(groundHeight(levelled, -50, 0)).toBeCloseTo(groundHeight(levelled, 50, 0));
  const beyond = YARD.radiusMetres + VERGE_METRES + 5;
  expect(groundHeight(levelled, beyond, 0)).toBe(groundHeight(SLOPE, beyond, 0));
  expect(groundHeight(SLOPE, 50, 0)).toBeCloseTo(60, 0);
});

test("a runway is raised out of the sea, along its heading", () => {
  const raised = withYards(SLOPE, [{ ...YARD, x: -600, lengthMetres: 400, heading: Math.PI / 2 }]);
  expect([isWater(raised, -800, 0), isWater(raised, -600, 200)]).toEqual([false, true]);
});
