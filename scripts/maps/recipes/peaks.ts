/** Snowy peaks: horns between broad glacial valleys, with ribbon lakes below and tongues of ice above. */
import type { Random } from "../../../src/math/random.ts";
import { lerp, smoothstep } from "../../../src/math/scalar.ts";
import { levelSites } from "../../../src/terrain/earthworks.ts";
import { createField, type Field } from "../../../src/terrain/paint/field.ts";
import { ALPINE } from "../../../src/terrain/paint/landscapes/alpine.ts";
import type { AuthoredMasks } from "../../../src/terrain/paint/masks.ts";
import { noiseField } from "../../../src/terrain/paint/noise.ts";
import { settle } from "../../../src/terrain/settlements.ts";
import { type Course, distanceFrom, trace } from "../courses.ts";
import { rain } from "../droplets.ts";
import { floodValleys } from "../flood-plain.ts";
import { drift, type Glacier, layGlaciers, raiseHorns } from "../ice.ts";
import { type Knoll, raiseKnolls, type Sowing, sowKnolls } from "../knolls.ts";
import type { Recipe } from "../recipe.ts";
import { slump, weatherCrags } from "../rock.ts";
import { raiseHills } from "../stream-power.ts";

// biome-ignore format: one course to a line
const VALLEYS: readonly Course[] = [
  [[1000, 0, 380], [1250, 700, 460], [900, 1500, 400], [1200, 2300, 620], [1650, 3000, 380], [1400, 3800, 520], [850, 4500, 400], [1000, 5120, 380]],
  [[1200, 2300, 500], [2000, 2000, 360], [2800, 2200, 600], [3600, 2600, 560], [4400, 2300, 360], [5100, 1900, 460], [6020, 1500, 380]],
  [[3600, 2600, 460], [3750, 3400, 440], [3300, 4150, 480], [3500, 4900, 360], [3850, 5600, 540], [3350, 6350, 360], [2800, 7320, 460]],
  [[3750, 3400, 340], [4550, 3850, 420], [5300, 4150, 340], [5970, 4500, 340]],
  [[1400, 3800, 300], [2100, 4100, 260]],
  [[1250, 700, 320], [1950, 480, 260]],
  [[3850, 480, 320], [4600, 520, 260]],
];

// biome-ignore format: one course to a line
const PASSES: readonly Course[] = [
  [[2100, 4100, 160], [2700, 4050, 60], [3300, 4150, 160]],
  [[1950, 480, 160], [2800, 450, 60], [3700, 650, 160]],
  [[4600, 520, 160], [5400, 520, 60], [6370, 700, 160]],
  [[5100, 1900, 160], [5150, 2900, 60], [4900, 4000, 160]],
];

// biome-ignore format: one course to a line
const LAKES: readonly Course[] = [
  [[2500, 2080, 90], [2850, 2230, 340], [3250, 2430, 200], [3580, 2650, 300], [3720, 3050, 110], [3750, 3250, 90], [3720, 3480, 130]],
  [[1180, 900, 70], [950, 1350, 210], [920, 1750, 170], [1100, 2100, 70]],
  [[1600, 3350, 70], [1400, 3780, 260], [1050, 4230, 90]],
  [[3600, 5100, 70], [3850, 5560, 270], [3650, 5980, 80]],
  [[4450, 3800, 70], [4750, 3950, 190], [5000, 4050, 60]],
];

// biome-ignore format: one glacier to a line
const GLACIERS: readonly Glacier[] = [
  { headMetres: 150, course: trace([[2720, 2540, 90], [2560, 2760, 130], [2400, 3000, 150], [2330, 3300, 220]]) },
  { headMetres: 150, course: trace([[1280, 1420, 90], [1560, 1380, 130], [1820, 1230, 140], [2080, 1130, 210]]) },
  { headMetres: 160, course: trace([[4220, 2100, 90], [4180, 1830, 130], [4300, 1560, 140], [4330, 1280, 210]]) },
  { headMetres: 140, course: trace([[3120, 4600, 90], [2850, 4680, 130], [2600, 4600, 140], [2350, 4680, 200]]) },
  { headMetres: 140, course: trace([[1150, 3480, 90], [920, 3330, 130], [750, 3100, 130], [560, 2950, 200]]) },
  { headMetres: 140, course: trace([[4500, 4130, 90], [4430, 4380, 130], [4580, 4620, 130], [4620, 4860, 200]]) },
];

// biome-ignore format: a table
const HORNS: readonly Knoll[] = [
  [2450, 1250, 620, 250], [2850, 3250, 620, 260], [2020, 4900, 600, 230], [4720, 1180, 600, 240],
  [5060, 4880, 600, 230], [480, 3480, 560, 220], [4500, 3080, 520, 220], [350, 2620, 460, 170],
  [3920, 1560, 460, 180], [2800, 5050, 460, 180], [4080, 4500, 460, 190], [2150, 2750, 400, 160],
  [380, 1080, 400, 160], [2080, 3550, 380, 140], [1750, 1620, 340, 120],
];

// biome-ignore format: one course to a line
const ROADS: readonly Course[] = [
  [[1200, 2340, 0], [1300, 2460, 0], [1600, 2900, 0], [1800, 3400, 0], [1780, 3850, 0], [2150, 4100, 0], [2700, 4020, 0], [3150, 4180, 0], [3330, 4200, 0], [3520, 4170, 0], [3560, 3750, 0]],
  [[1300, 2460, 0], [1200, 2340, 0], [950, 2150, 0], [720, 1750, 0], [770, 1200, 0], [1120, 720, 0], [1230, 560, 0], [1330, 470, 0], [1950, 480, 0], [2800, 420, 0], [3450, 600, 0]],
  [[720, 1750, 0], [300, 1720, 0], [-70, 1930, 0], [-400, 2130, 0], [-900, 2450, 0], [-1200, 2800, 0]],
];

/** Two bluffs to carry the bridge, and two knobs for masts. */
const BUILT_ON: readonly Knoll[] = [
  [3580, 3250, 95, 52],
  [3920, 3250, 95, 52],
  [1500, 2230, 100, 50],
  [3400, 4500, 90, 44],
];

const STRUCTURES = settle([
  [1250, 2400, 140, "barn", "house", "house", "house", "house", "house", "barn"],
  [3330, 4200, 90, "house", "house", "barn", "house", "house"],
  [1230, 560, 40, "house", "barn", "house", "house"],
  [5050, 1930, 60, "hangar", "hangar", "barn"],
  [1500, 2230, 0, "tower"],
  [3400, 4500, 0, "tower"],
  [3750, 3250, 90, "bridge"],
]);

const SHORE = { wanderMetres: 38, reachMetres: 260 };
/** Steepness is the gradient of the smallest streams: rise over run. */
const RANGE = { steepness: 0.74, unevenness: 0.22, footMetres: 150, wanderMetres: 55, reachMetres: 300 };
const PASS = { steepnessShare: 0.22, reachMetres: 220 };
const KNOBS: Sowing = { tries: 6000, apartMetres: 300, radiusMetres: [55, 95], heightMetres: [30, 58] };
const KNOB = { bluntness: 1.4, fromWallMetres: 10, fromBuildingsMetres: 115, fromLakeMetres: 40 };
const MORAINE_METRES = 3.5;
const CRAGS = { bedMetres: 115, foldMetres: 90, jagMetres: 6, footMetres: 40 };
const WEATHER = { drops: 120_000, reposeGradient: 2.2, slumps: 2 };
const DRIFTS = { radiusMetres: 25, deepBelowMetres: 40, thinAboveMetres: 220, leastShare: 0.3 };
const PLAIN = { riseMetres: 4, rollMetres: 1.2, bankMetres: 26, depthMetres: 14 };
const MARK_REACH_METRES = 40;

function shape(random: Random): Field {
  const bays = noiseField(random, 300, 35);
  const lakeMetres = distanceFrom(LAKES.map(trace), SHORE.reachMetres);
  const inlandMetres = createField((cell) => lakeMetres[cell] + Math.tanh(bays[cell]) * SHORE.wanderMetres);
  const wander = noiseField(random, 520, 60);
  const valleyMetres = distanceFrom(VALLEYS.map(trace), RANGE.reachMetres);
  const uphillMetres = createField((cell) => valleyMetres[cell] + wander[cell] * RANGE.wanderMetres);

  const range = raiseHills(planSteepness(uphillMetres, random), random);
  const horns = raiseHorns(HORNS, random);
  const knobs = raiseKnolls(planKnobs(uphillMetres, inlandMetres, random), KNOB.bluntness, random);
  const moraines = noiseField(random, 170, 40);
  const heights = createField(
    (cell) => range[cell] + horns[cell] + MORAINE_METRES * Math.max(0, moraines[cell]) ** 2,
  );
  weatherCrags(heights, CRAGS, random);
  rain(heights, WEATHER.drops, random);
  layGlaciers(heights, GLACIERS, random);
  slump(heights, WEATHER.reposeGradient, WEATHER.slumps);
  const snow = heights.map((metres) =>
    lerp(1, DRIFTS.leastShare, smoothstep(DRIFTS.deepBelowMetres, DRIFTS.thinAboveMetres, metres)),
  );
  drift(heights, DRIFTS.radiusMetres, snow);
  const knobbed = heights.map((metres, cell) => metres + knobs[cell]);
  const flooded = floodValleys(knobbed, inlandMetres, PLAIN, random);
  levelSites(flooded, STRUCTURES);
  return flooded;
}

/** Level on the valley floors, curving up into their walls, and gentle through the passes. */
function planSteepness(uphillMetres: Field, random: Random): Field {
  const passMetres = distanceFrom(PASSES.map(trace), PASS.reachMetres);
  const hardness = noiseField(random, 300, 35);
  return createField(
    (cell) =>
      RANGE.steepness *
      Math.exp(hardness[cell] * RANGE.unevenness) *
      lerp(PASS.steepnessShare, 1, smoothstep(0, PASS.reachMetres, passMetres[cell])) *
      Math.sqrt(smoothstep(0, RANGE.footMetres, uphillMetres[cell])),
  );
}

/** Knobs of rock that the ice rode over, out on the valley floors. */
function planKnobs(uphillMetres: Field, inlandMetres: Field, random: Random): Knoll[] {
  const builtMetres = distanceFrom(
    [STRUCTURES.map(({ x, z }) => [x, z, 0]), ...ROADS.map(trace)],
    KNOB.fromBuildingsMetres,
  );
  const suits = (cell: number): boolean =>
    uphillMetres[cell] < -KNOB.fromWallMetres &&
    inlandMetres[cell] > KNOB.fromLakeMetres &&
    builtMetres[cell] >= KNOB.fromBuildingsMetres;
  return [...BUILT_ON, ...sowKnolls(KNOBS, suits, random)];
}

function marks(): Partial<AuthoredMasks> {
  const glaciers = GLACIERS.map(({ course }) => course);
  return {
    roadMetres: distanceFrom(ROADS.map(trace), MARK_REACH_METRES),
    flowMetres: distanceFrom(glaciers, MARK_REACH_METRES),
  };
}

export const RECIPE: Recipe = {
  name: "Snowy Peaks",
  seed: 1865,
  landscape: { ...ALPINE, marks },
  structures: STRUCTURES,
  shape,
};
