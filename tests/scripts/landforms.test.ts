import { describe, expect, test } from "vitest";
import { trace } from "../../scripts/maps/courses.ts";
import { drift, layGlaciers, raiseHorns } from "../../scripts/maps/ice.ts";
import { raiseKnolls, sowKnolls } from "../../scripts/maps/knolls.ts";
import { layReefs } from "../../scripts/maps/reefs.ts";
import { createRandom } from "../../src/math/random.ts";
import { shortest } from "../../src/math/wrap.ts";
import { levelSites } from "../../src/terrain/earthworks.ts";
import { createField } from "../../src/terrain/paint/field.ts";
import { settle } from "../../src/terrain/settlements.ts";
import { CELL_METRES, GRID_CELLS, groundHeight } from "../../src/terrain/terrain.ts";

const SLOW = { timeout: 30_000 };
const at = (heights, x, z) => groundHeight({ heights, waterLevelMetres: 0 }, x, z);

describe("landforms", SLOW, () => {
  test("knolls are sown only where it suits, and apart", () => {
    const sowing = { tries: 500, apartMetres: 400, radiusMetres: [40, 60], heightMetres: [30, 50] };
    const knolls = sowKnolls(sowing, (cell) => cell % GRID_CELLS < GRID_CELLS / 2, createRandom(1));
    expect(knolls.length).toBeGreaterThan(20);
    for (const [index, [x, z]] of knolls.entries()) {
      expect(Math.round(x / CELL_METRES) % GRID_CELLS).toBeLessThan(GRID_CELLS / 2);
      for (const [otherX, otherZ] of knolls.slice(index + 1)) {
        expect(Math.hypot(shortest(otherX - x), shortest(otherZ - z))).toBeGreaterThanOrEqual(400);
      }
    }
  });

  test("a knoll on the seam rises on both sides of it", () => {
    const heights = raiseKnolls([[0, 0, 80, 50]], 2, createRandom(1));
    expect(Math.min(at(heights, 10, 10), at(heights, 5110, 5110))).toBeGreaterThan(30);
    expect(at(heights, 300, 0)).toBe(0);
  });

  test("a horn comes to a point", () => {
    const heights = raiseHorns([[1000, 1000, 500, 200]], createRandom(1));
    expect(at(heights, 1000, 1000)).toBeCloseTo(200);
    expect(at(heights, 1050, 1000)).toBeLessThan(175);
  });

  test("a glacier climbs through a trough of its own cutting", () => {
    const heights = createField(() => 300);
    // biome-ignore format: one course to a line
    const course = trace([[1000, 1000, 120], [2000, 1000, 120]]);
    layGlaciers(heights, [{ course, headMetres: 150 }], createRandom(1));
    expect(at(heights, 1200, 1000)).toBeLessThan(at(heights, 1800, 1000) - 50);
    expect(at(heights, 1800, 1000)).toBeLessThan(150);
    expect(at(heights, 1500, 1400)).toBe(300);
  });

  test("drifts fill gullies and spare crests", () => {
    const heights = createField((_, column) => Math.abs((column % 16) - 8));
    const everywhere = createField(() => 1);
    drift(heights, 20, everywhere);
    expect(heights[0]).toBe(8);
    expect(heights[8]).toBeGreaterThan(2);
  });

  test("land is dry, lagoons are shallow and channels are deep", () => {
    const inlandMetres = createField((_, column) => 200 - column * CELL_METRES);
    const heights = layReefs(inlandMetres, createRandom(1));
    for (let z = 0; z < 5120; z += 50) {
      expect(at(heights, 150, z)).toBeGreaterThan(0);
      expect(at(heights, 210, z)).toBeGreaterThan(-4);
      expect(at(heights, 700, z)).toBeLessThan(-10);
    }
  });
});

describe("building", () => {
  test("a street has its buildings on alternate sides", () => {
    const houses = settle([[1000, 1000, 0, "house", "house", "house"]]);
    expect(houses.map(({ x }) => Math.sign(x - 1000))).toEqual([1, -1, 1]);
  });

  test("a house gets level ground on a slope", () => {
    const heights = createField((_, column) => column);
    levelSites(heights, settle([[1000, 1000, 0, "house"]]));
    expect([at(heights, 991, 1000), at(heights, 1009, 1000)]).toEqual([200, 200]);
  });

  test("a bridge over water gets ground at the height of its deck", () => {
    const heights = createField(() => -10);
    levelSites(heights, settle([[1000, 1000, 90, "bridge"]]));
    expect([880, 1000, 1120].map((x) => at(heights, x, 1000))).toEqual([40, -10, 40]);
  });
});
