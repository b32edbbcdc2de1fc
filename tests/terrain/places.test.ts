import { describe, expect, test } from "vitest";
import { AUTOPILOT } from "../../src/game/trial.ts";
import { channel } from "../../src/math/colour.ts";
import { hash } from "../../src/math/random.ts";
import { extentOf } from "../../src/terrain/fitting/voids.ts";
import { climateOf } from "../../src/terrain/places/climate.ts";
import { mend } from "../../src/terrain/places/patch.ts";
import { SURVEYED_CELLS, SURVEYED_SHARE, wrapEdges } from "../../src/terrain/places/seam.ts";
import { shapePlace } from "../../src/terrain/places/shape-place.ts";
import { findWaters } from "../../src/terrain/places/water.ts";
import { cellIndex, groundHeight, isWater } from "../../src/terrain/terrain.ts";
import { huntSetup, runUntil, startHunt } from "../fixtures.ts";

const SIDE = 200;
const ALPS = { latitude: 46, longitude: 8 };

/** `metresAt` is given kilometres east and south of the middle of a square 10 km across. */
function patchOf(metresAt, centre = ALPS) {
  const kilometres = (cell) => ((cell + 0.5) / SIDE - 0.5) * 10 * SURVEYED_SHARE;
  const values = new Float32Array(SIDE * SIDE).map((_, at) =>
    metresAt(kilometres(at % SIDE), kilometres(Math.floor(at / SIDE)), at),
  );
  const window = { left: 0, top: 0, columns: SIDE, rows: SIDE };
  return {
    width: SIDE,
    height: SIDE,
    values,
    window,
    metres: 10_000 * SURVEYED_SHARE,
    surveyMetres: 30,
    centre,
  };
}

function wetIn(metresAt, centre = { latitude: 25, longitude: 10 }) {
  const { altitudes } = findWaters(patchOf(metresAt, centre), climateOf(centre));
  const cellOf = (kilometres) => Math.floor((kilometres / 10 / SURVEYED_SHARE + 0.5) * SIDE);
  return (x, z) => altitudes.values[cellOf(z) * SIDE + cellOf(x)] < 0;
}

describe("water", () => {
  const basin = (x, z, level) => level + Math.max(0, 300 * (Math.hypot(x, z) - 1));

  test("the sea and a lake above it are both water, and the land between stays dry", () => {
    const isWet = wetIn((x, z) => Math.min(basin(x, z, 150), 200 * (4 - x)));
    expect([isWet(0, 0), isWet(5, 0), isWet(2, 0), isWet(3.6, 0)]).toEqual([true, true, false, false]);
  });

  test("a lake is found through the ripples that resampling leaves along its shore", () => {
    const ripple = (x, z, at) => (Math.abs(Math.hypot(x, z) - 0.9) < 0.1 ? 4 * hash(at) - 3 : 0);
    const isWet = wetIn((x, z, at) => basin(x, z, 900) + ripple(x, z, at));
    expect([isWet(0, 0), isWet(0.9, 0), isWet(1.3, 0)]).toEqual([true, true, false]);
  });

  test("the terraces of a plain are not lakes, and Death Valley is not the sea", () => {
    expect(wetIn((x) => 200 + Math.floor(x))(0.5, 0)).toBe(false);
    const trough = (x, z) => -80 + 30 * Math.abs(x) + z;
    expect([wetIn(trough)(0, 0), wetIn(trough, { latitude: 36.25, longitude: -116.8 })(0, 0)]).toEqual([
      true,
      false,
    ]);
  });

  test("a green valley has a river along its floor, and a desert's has none", () => {
    const valley = (x, z) => 600 + 200 * Math.abs(z - 1) + 5 * x;
    expect([wetIn(valley, ALPS)(-2, 1), wetIn(valley, ALPS)(-2, 1.5), wetIn(valley)(-2, 1)]).toEqual([
      true,
      false,
      false,
    ]);
  });
});

test("a spike is levelled even among mountains, and a cliff is not", () => {
  const ground = (x) => 300 * x + (x > 2 ? 900 : 0);
  const patch = patchOf((x, _, at) => (at === 9050 ? 1500 : ground(x)));
  mend(patch);
  expect([...patch.values]).toEqual(
    [...patchOf(ground).values].with(9050, expect.closeTo(patch.values[9050 - SIDE], -1)),
  );
});

test.each([
  ["the Alps", 46, 8, "temperate", 2150],
  ["Bora Bora", -16.5, -151.7, "tropical", 3736],
  ["the Grand Canyon", 36, -112, "red-rock", 2700],
  ["the Sahara", 23, 5, "sand-sea", 3829],
  ["Glen Coe", 56.7, -5, "temperate", 380],
  ["Patagonia", -51, -73, "temperate", 800],
])("the climate of %s", (_, latitude, longitude, country, treeLineMetres) => {
  expect(climateOf({ latitude, longitude })).toMatchObject({
    country,
    treeLineMetres: expect.closeTo(treeLineMetres, -1),
  });
});

test("a slope that ends 900 m above its start wraps with no cliff, no mirror and its middle as it was", () => {
  const ridges = (column, row) =>
    0.72 * column + 20 * Math.sin(column / 9 + row / 31) + 20 * Math.sin(row / 13);
  const surveyed = new Float32Array(SURVEYED_CELLS ** 2).map((_, at) =>
    ridges(at % SURVEYED_CELLS, Math.floor(at / SURVEYED_CELLS)),
  );
  const wrapped = wrapEdges(surveyed, new Float32Array(1024 ** 2));
  const at = (column, row) => wrapped[cellIndex(column, row)];
  const steps = wrapped.map((metres, cell) =>
    Math.max(Math.abs(metres - at(cell + 1, cell >> 10)), Math.abs(metres - at(cell, (cell >> 10) + 1))),
  );
  expect(extentOf(steps).max).toBeLessThan(12);
  expect(at(300, 700)).toBeCloseTo(ridges(412, 812), 3);
  const unlikeness = Array.from({ length: 60 }, (_, off) => Math.abs(at(500, off) - at(500, -1 - off)));
  expect(Math.max(...unlikeness)).toBeGreaterThan(20);
});

test("an Alpine horn keeps its shape, rises from green to snow, and is the first thing that Hunt shows", {
  tags: "long",
}, () => {
  const horn = (x, z) => Math.max(0, 1700 - 800 * Math.hypot(x, z));
  const knoll = (x, z) => Math.max(0, 400 - 500 * Math.hypot(x - 3, z + 3));
  const terrain = shapePlace(
    patchOf((x, z) => 1700 + 25 * Math.abs(z - 3.5) + horn(x, z) + knoll(x, z)),
    1023,
  );
  const heightAt = (x, z) => groundHeight(terrain, 2560 + 512 * x, 2560 + 512 * z);
  expect(Math.abs((heightAt(1, 0) - heightAt(2, 0)) / 512 - 0.8)).toBeLessThan(0.1);
  expect(heightAt(-1.5, 0) - heightAt(1.5, 0)).toBeCloseTo(0, -1.5);
  expect(heightAt(3, -3) - heightAt(-3, -3)).toBeGreaterThan(150);
  const shareAround = (column, holds) =>
    Array.from(
      { length: 900 },
      (_, at) => terrain.colours[cellIndex(column - 15 + (at % 30), 497 + Math.floor(at / 30))],
    ).filter(holds).length / 900;
  const isSnow = (colour) => channel(colour, 2) > 200;
  const isGreen = (colour) => channel(colour, 1) > 1.3 * channel(colour, 2);
  expect([
    shareAround(512, isSnow) > 0.3,
    shareAround(512, isGreen),
    shareAround(180, isSnow),
    shareAround(180, isGreen) > 0.6,
  ]).toEqual([true, 0, 0, true]);
  expect(terrain.structures.length).toBeGreaterThan(8);
  expect(terrain.structures.filter(({ x, z }) => isWater(terrain, x, z))).toEqual([]);

  const world = startHunt(huntSetup({ ...terrain, structures: [], place: { ...ALPS, kilometres: 10 } }, 1));
  const { position, velocity } = world.teams.friend[0].body;
  const bearing = (x, z) => Math.atan2(x, -z);
  expect(
    Math.cos(bearing(velocity[0], velocity[2]) - bearing(2560 - position[0], 2560 - position[2])),
  ).toBeGreaterThan(0.99);
  runUntil(
    world,
    () => world.seats[0].tally.kills >= 2,
    100,
    () => AUTOPILOT(world),
  );
  expect(world.seats[0].outcome).toBeNull();
});

test("the open sea, and a square with no heights, say so", () => {
  expect(() =>
    shapePlace(
      patchOf((x) => -3000 + 90 * x),
      1023,
    ),
  ).toThrow("open sea");
  expect(() =>
    shapePlace(
      patchOf(() => NaN),
      1023,
    ),
  ).toThrow("no heights");
});
