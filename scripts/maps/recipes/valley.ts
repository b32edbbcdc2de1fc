/** Green river valleys: two rivers that circle the world and cross at a lake, with ridges between their branches. */
import type { Random } from "../../../src/math/random.ts";
import { lerp, smoothstep } from "../../../src/math/scalar.ts";
import { createField, type Field } from "../../../src/terrain/paint/field.ts";
import { TEMPERATE } from "../../../src/terrain/paint/landscapes/temperate.ts";
import { noiseField } from "../../../src/terrain/paint/noise.ts";
import { type Settlement, settle } from "../../../src/terrain/settlements.ts";
import { type Course, distanceFrom, type Meanders, meander, trace, type Waypoint } from "../courses.ts";
import { rain } from "../droplets.ts";
import { floodValleys } from "../flood-plain.ts";
import type { Recipe } from "../recipe.ts";
import { slump, weatherCrags } from "../rock.ts";
import { raiseHills } from "../stream-power.ts";

// biome-ignore format: one course to a line
const RIVERS: readonly Course[] = [
  [[1300, 0, 75], [1600, 600, 70], [1350, 1250, 80], [1700, 1900, 85], [2150, 2230, 90], [2450, 2420, 90], [2560, 2800, 90], [2500, 3150, 80], [2000, 3650, 70], [1300, 3950, 80], [1050, 4600, 65], [1300, 5120, 75]],
  [[2450, 2420, 70], [2800, 2230, 70], [3200, 2050, 65], [3850, 2350, 55], [4500, 2050, 60], [5150, 2300, 50], [5700, 2700, 55], [6300, 2450, 55], [6820, 1900, 60]],
  [[3200, 2050, 50], [3300, 1400, 45], [3850, 950, 45], [3900, 480, 55], [3950, 150, 50], [4200, -120, 45], [4550, -400, 35], [4900, -350, 30]],
  [[2500, 3150, 50], [3150, 3550, 45], [3850, 3400, 40], [4450, 3650, 36], [5000, 3600, 30]],
  [[1350, 1250, 45], [750, 1000, 40], [200, 1250, 34], [-300, 950, 30]],
  [[1600, 600, 42], [2300, 500, 38], [2700, -50, 34], [2650, -600, 30]],
];

// biome-ignore format: one course to a line
const LAKES: readonly Course[] = [
  [[2150, 2200, 120], [2420, 2400, 480], [2600, 2750, 180]],
  [[2420, 2400, 300], [2650, 2150, 260], [2600, 1850, 90]],
  [[3880, 420, 110], [3950, 120, 340], [4280, -170, 140]],
];

const ISLANDS: readonly Waypoint[] = [
  [2450, 2370, 170],
  [2400, 2440, 110],
  [2490, 2310, 90],
];

/** Hills that stand alone on a valley floor, as cover. */
// biome-ignore format: a table
const KNOLLS: readonly Waypoint[] = [
  [1590, 1230, 220], [1750, 2220, 200], [3440, 1760, 210],
  [3830, 2140, 190], [4480, 2240, 190], [560, 2500, 200], [2330, 3080, 190], [1480, 4080, 200],
  [900, 4420, 180], [3170, 3380, 170], [720, 1180, 170],
  [2330, 320, 170], [2850, 4750, 170], 
];

// biome-ignore format: one course to a line
const PASSES: readonly Course[] = [
  [[5000, 3600, 60], [5700, 3650, 20], [6420, 3950, 60]],
  [[4900, -350, 60], [5500, -100, 20], [6170, -520, 60]],
  [[4820, 950, 60], [4400, 1100, 20], [3850, 950, 60]],
  [[2650, 4520, 60], [3100, 4200, 20], [3150, 3550, 60]],
  [[2300, 500, 60], [2600, 1100, 20], [3300, 1400, 60]],
  [[3850, 2350, 60], [4050, 2900, 20], [3850, 3400, 60]],
];

const SETTLEMENTS: readonly Settlement[] = [
  [1560, 1500, 150, "barn", "house", "house", "house", "house", "barn"],
  [1300, 2220, 40, "house", "house", "barn", "house"],
  [3120, 1740, 10, "house", "barn", "house", "house", "house"],
  [1700, 3860, 70, "barn", "house", "house", "house"],
  [4700, 4840, 60, "house", "barn", "house"],
  [4280, 2260, 35, "hangar", "hangar"],
  [3845, 2180, 0, "tower"],
  [2365, 3050, 0, "tower"],
  [605, 2515, 0, "tower"],
  [2474, 2224, 7, "bridge"],
];

const MEANDERS: Meanders = { swingMetres: 110, shortestBendMetres: 130, longestBendMetres: 310 };
const SHORE = { riverWanderMetres: 10, lakeWanderMetres: 60, reachMetres: 300 };
const FLOOR = { besideRiverMetres: 135, wanderMetres: 100, leastMetres: 10 };
/** Steepness, here and for knolls, is the gradient of the smallest streams: rise over run. */
const HILLS = { gentlest: 0.6, steepest: 1.0, unevenness: 0.17, footMetres: 100 };
const PASS = { steepnessShare: 0.2, reachMetres: 240 };
const KNOLL = {
  flank: 0.95,
  top: 0.22,
  footMetres: 16,
  shoulderMetres: 75,
  wanderMetres: 34,
  clearingMetres: 45,
};
const CRAGS = { bedMetres: 58, foldMetres: 34, jagMetres: 4, footMetres: 45 };
const WEATHER = { drops: 300_000, reposeGradient: 2, slumps: 2 };
const PLAIN = { riseMetres: 3, rollMetres: 0.8, bankMetres: 30, depthMetres: 10 };

function shape(random: Random): Field {
  const axes = RIVERS.map(trace);
  const inlandMetres = planShores(axes, random);
  const heights = raiseHills(planSteepness(axes, inlandMetres, random), random);
  weatherCrags(heights, CRAGS, random);
  rain(heights, WEATHER.drops, random);
  slump(heights, WEATHER.reposeGradient, WEATHER.slumps);
  return floodValleys(heights, inlandMetres, PLAIN, random);
}

/** The distance from the water's edge, negative under water. */
function planShores(axes: readonly Course[], random: Random): Field {
  const channels = meander(axes, MEANDERS, random);
  const riverMetres = distanceFrom(channels, SHORE.reachMetres);
  const lakeMetres = distanceFrom(LAKES.map(trace), SHORE.reachMetres);
  const islandMetres = distanceFrom([ISLANDS], SHORE.reachMetres);
  const bars = noiseField(random, 190, 40);
  const bays = noiseField(random, 280, 35);
  return createField((cell) => {
    const bay = bays[cell] * SHORE.lakeWanderMetres;
    // Bounded, so that no gravel bar dams a river.
    const river = riverMetres[cell] + Math.tanh(bars[cell]) * SHORE.riverWanderMetres;
    return Math.max(Math.min(river, lakeMetres[cell] + bay), bay / 2 - islandMetres[cell]);
  });
}

/** Level along the rivers, gentle through the passes, and from rolling to rugged elsewhere. */
function planSteepness(axes: readonly Course[], inlandMetres: Field, random: Random): Field {
  const axisMetres = distanceFrom(axes, FLOOR.besideRiverMetres + FLOOR.wanderMetres + HILLS.footMetres);
  const passMetres = distanceFrom(PASSES.map(trace), PASS.reachMetres);
  const knollMetres = distanceFrom([KNOLLS, ISLANDS], SHORE.reachMetres);
  const wander = noiseField(random, 480, 60);
  const lobes = noiseField(random, 170, 80);
  const ruggedness = noiseField(random, 1300, 300);
  const hardness = noiseField(random, 150, 30);
  return createField((cell) => {
    const dryMetres = inlandMetres[cell] - FLOOR.leastMetres;
    const intoKnollMetres = lobes[cell] * KNOLL.wanderMetres - knollMetres[cell];
    const uphillMetres = Math.min(
      dryMetres,
      axisMetres[cell] - FLOOR.besideRiverMetres + wander[cell] * FLOOR.wanderMetres,
      -intoKnollMetres - KNOLL.clearingMetres,
    );
    const hill =
      lerp(HILLS.gentlest, HILLS.steepest, smoothstep(-1, 1, ruggedness[cell])) *
      lerp(PASS.steepnessShare, 1, smoothstep(0, PASS.reachMetres, passMetres[cell])) *
      Math.sqrt(smoothstep(0, HILLS.footMetres, uphillMetres));
    const upKnollMetres = Math.min(intoKnollMetres, dryMetres);
    const knoll =
      lerp(KNOLL.flank, KNOLL.top, smoothstep(KNOLL.footMetres, KNOLL.shoulderMetres, upKnollMetres)) *
      smoothstep(0, KNOLL.footMetres, upKnollMetres);
    return Math.max(hill, knoll) * Math.exp(hardness[cell] * HILLS.unevenness);
  });
}

export const RECIPE: Recipe = {
  name: "Green Valleys",
  seed: 1992,
  landscape: TEMPERATE,
  structures: settle(SETTLEMENTS),
  shape,
};
