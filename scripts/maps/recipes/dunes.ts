/** A sand sea: great dunes march before a westerly wind, around black outcrops, salt pans and three oases. */
import { createRandom, type Random } from "../../../src/math/random.ts";
import { lerp, smoothstep } from "../../../src/math/scalar.ts";
import { levelSites } from "../../../src/terrain/earthworks.ts";
import { createField, type Field } from "../../../src/terrain/paint/field.ts";
import { SAND_SEA } from "../../../src/terrain/paint/landscapes/sand-sea.ts";
import { noiseField } from "../../../src/terrain/paint/noise.ts";
import { settle } from "../../../src/terrain/settlements.ts";
import { wildness } from "../clearings.ts";
import { type Course, distanceFrom, trace } from "../courses.ts";
import { floodValleys } from "../flood-plain.ts";
import { outline } from "../outline.ts";
import type { Recipe } from "../recipe.ts";
import { slump, weatherCrags } from "../rock.ts";
import { type DuneTrain, driftDunes } from "../sand.ts";
import { raiseHills } from "../stream-power.ts";

const SEED = 1922;

// biome-ignore format: one course to a line
const OASES: readonly Course[] = [
  [[2250, 2250, 110], [2480, 2480, 330], [2560, 2780, 200], [2800, 2950, 120]],
  [[700, 850, 90], [850, 980, 200], [900, 1180, 90]],
  [[4080, 4180, 90], [4250, 4300, 190], [4430, 4300, 80]],
];

// biome-ignore format: one course to a line
const SALT_PANS: readonly Course[] = [
  [[3750, 900, 260], [3950, 1300, 560], [4050, 1750, 300]],
  [[900, 3650, 260], [1250, 3950, 480], [1400, 4300, 220]],
];

// biome-ignore format: one course to a line
const OUTCROPS: readonly Course[] = [
  [[1700, 2500, 200], [1800, 2800, 400], [2050, 3150, 220]],
  [[3000, 550, 220], [3200, 900, 380], [3150, 1200, 180]],
  [[4550, 3550, 240], [4800, 3850, 360], [4850, 4100, 170]],
  [[250, 1400, 280], [450, 1650, 200]],
  [[2300, 4500, 200], [2500, 4700, 280]],
  [[1750, 500, 190], [1950, 420, 250]],
  [[4750, 2350, 260], [4560, 2500, 170]],
  [[300, 4650, 180], [480, 4560, 220]],
];

/** Caravan roads, which keep to corridors of bare gravel. */
// biome-ignore format: one course to a line
const ROADS: readonly Course[] = [
  [[1080, 1000, 8], [1450, 1400, 8], [1900, 1650, 8], [2450, 2000, 8], [2830, 2400, 8], [2980, 2800, 8], [3350, 3350, 8], [3900, 3750, 8], [4300, 4060, 8]],
  [[2830, 2400, 8], [3250, 2150, 8], [3600, 1650, 8], [4300, 1250, 8], [4900, 700, 8], [5600, 550, 8], [6200, 1000, 8]],
  [[3350, 3350, 8], [2700, 3650, 8], [2000, 3700, 8], [1500, 3800, 8]],
];

const STRUCTURES = settle([
  [2830, 2400, 152, "hut", "adobe", "adobe", "adobe", "adobe", "adobe", "adobe", "hut", "adobe", "tower"],
  [1090, 1010, 135, "adobe", "hut", "adobe", "adobe"],
  [3600, 1650, 45, "hut", "hangar", "tower", "hangar"],
  [4260, 4035, 125, "adobe", "adobe", "hut"],
]);

const GREAT_DUNES: DuneTrain = {
  crests: [13, 3],
  forkMetres: 1250,
  bendMetres: 370,
  bendShare: 0.24,
  rampShare: 0.58,
  slipShare: 0.28,
};
/** Raised by a cross wind, on the backs of the great ones. */
const SMALL_DUNES: DuneTrain = {
  crests: [12, -31],
  forkMetres: 700,
  bendMetres: 190,
  bendShare: 0.2,
  rampShare: 0.64,
  slipShare: 0.34,
};
const SAND = {
  lowestMetres: 50,
  highestMetres: 68,
  smallMetres: 18,
  buriedMetres: 2,
  reposeGradient: 1.1,
  slumps: 8,
};
/** The small dunes grow between these shares of a great one's height. */
const BACKS = { from: -0.12, to: 0.45 };
/** How far from each thing the dunes regain their full height. */
const BARE = { oasisFromMetres: 40, oasisMetres: 190, panMetres: 130, roadMetres: 100, buildingMetres: 20 };
const WANDER = { shoreMetres: 38, panMetres: 70, outcropMetres: 55 };
const REACH_METRES = 400;
const ROCK = { steepness: 1.05, footMetres: 30 };
const CRAGS = { bedMetres: 30, foldMetres: 14, jagMetres: 4, footMetres: 20 };
const PLAIN = { riseMetres: 4, rollMetres: 0.5, bankMetres: 30, depthMetres: 9 };
const PAN = { sunkMetres: 2.6, edgeMetres: 70 };

function marks(): { roadMetres: Field; outcropMetres: Field } {
  return {
    roadMetres: distanceFrom(ROADS.map(trace), REACH_METRES),
    outcropMetres: outline(OUTCROPS, WANDER.outcropMetres, createRandom(SEED + 1)),
  };
}

function shape(random: Random): Field {
  const { roadMetres, outcropMetres } = marks();
  const great = driftDunes(GREAT_DUNES, random);
  const small = driftDunes(SMALL_DUNES, random);
  const supply = noiseField(random, 1500, 1500);
  const oasisMetres = distanceFrom(OASES.map(trace), REACH_METRES);
  const panMetres = distanceFrom(SALT_PANS.map(trace), REACH_METRES);
  const wild = wildness(STRUCTURES, BARE.buildingMetres);
  const rocks = raiseHills(
    createField((cell) => ROCK.steepness * smoothstep(0, -ROCK.footMetres, outcropMetres[cell])),
    random,
  );
  weatherCrags(rocks, CRAGS, random);
  const sand = createField((cell) => {
    const share = Math.min(
      wild[cell],
      smoothstep(BARE.oasisFromMetres, BARE.oasisMetres, oasisMetres[cell]),
      smoothstep(0, BARE.panMetres, panMetres[cell]),
      smoothstep(0, BARE.roadMetres, roadMetres[cell]),
    );
    const greatMetres =
      great[cell] * lerp(SAND.lowestMetres, SAND.highestMetres, smoothstep(-1, 1, supply[cell]));
    const smallMetres = small[cell] * SAND.smallMetres * smoothstep(BACKS.from, BACKS.to, great[cell]);
    return (greatMetres + smallMetres) * share - SAND.buriedMetres;
  });
  slump(sand, SAND.reposeGradient, SAND.slumps);
  const hills = createField((cell) => Math.max(rocks[cell], sand[cell]));
  const heights = floodValleys(hills, outline(OASES, WANDER.shoreMetres, random), PLAIN, random);
  const saltMetres = outline(SALT_PANS, WANDER.panMetres, random);
  const land = createField((cell) => {
    return heights[cell] - smoothstep(PAN.edgeMetres, -PAN.edgeMetres, saltMetres[cell]) * PAN.sunkMetres;
  });
  levelSites(land, STRUCTURES);
  return land;
}

export const RECIPE: Recipe = {
  name: "Sand Sea",
  seed: SEED,
  landscape: { ...SAND_SEA, marks },
  structures: STRUCTURES,
  shape,
};
