/** Green river valleys: two rivers that circle the world and cross at a lake, with ridges between their branches. */
import type { Random } from "../../../src/math/random.ts";
import { lerp, smoothstep } from "../../../src/math/scalar.ts";
import type { Field } from "../../../src/terrain/paint/field.ts";
import { createField } from "../../../src/terrain/paint/field.ts";
import { TEMPERATE } from "../../../src/terrain/paint/landscapes/temperate.ts";
import { noiseField } from "../../../src/terrain/paint/noise.ts";
import type { Course, Meanders } from "../courses.ts";
import { distanceFrom, meander, trace } from "../courses.ts";
import { rain } from "../droplets.ts";
import type { Recipe } from "../recipe.ts";
import { slump, terraceShift } from "../rock.ts";
import { raiseHills } from "../stream-power.ts";

// biome-ignore format: one course to a line
const RIVERS: readonly Course[] = [
  [[1300, 0, 75], [1600, 600, 70], [1350, 1250, 80], [1700, 1900, 85], [2150, 2230, 90], [2450, 2420, 400], [2560, 2800, 130], [2500, 3150, 80], [2000, 3650, 70], [1300, 3950, 80], [1050, 4600, 65], [1300, 5120, 75]],
  [[2450, 2420, 260], [2800, 2230, 130], [3200, 2050, 65], [3850, 2350, 55], [4500, 2050, 60], [5150, 2300, 50], [5700, 2700, 55], [6300, 2450, 55], [6820, 1900, 60]],
  [[3200, 2050, 50], [3300, 1400, 45], [3850, 950, 45], [3900, 480, 55], [3950, 150, 300], [4200, -120, 170], [4550, -400, 35], [4900, -350, 24]],
  [[2500, 3150, 50], [3150, 3550, 45], [3850, 3400, 40], [4450, 3650, 36], [5000, 3600, 24]],
  [[1350, 1250, 45], [750, 1000, 40], [200, 1250, 34], [-300, 950, 24]],
  [[1600, 600, 42], [2300, 500, 38], [2700, -50, 34], [2650, -600, 24]],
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

const MEANDERS: Meanders = { swingMetres: 85, shortestBendMetres: 150, longestBendMetres: 320 };
const FLOOR = { besideRiverMetres: 170, wanderMetres: 95, riseMetres: 3, rollMetres: 0.9 };
const CHANNEL = { wanderMetres: 7, bankMetres: 26, shelfMetres: 30, depthMetres: 10 };
const STEEPNESS = { gentlest: 0.42, steepest: 1.05, footMetres: 110, passShare: 0.22, passMetres: 240 };
const CRAGS = { bedMetres: 42, foldMetres: 16, jagMetres: 5, lowestMetres: 12, fullMetres: 50 };
const WEATHER = { drops: 350_000, reposeGradient: 1.7, slumps: 3 };
const REACH_METRES = 260;

function shape(random: Random): Field {
  const axes = RIVERS.map(trace);
  const channels = axes.map((axis) => meander(axis, MEANDERS, random));
  const bankMetres = distanceFrom(channels, REACH_METRES);
  const heights = raiseHills(planSteepness(axes, bankMetres, random), random);
  addCrags(heights, random);
  rain(heights, WEATHER.drops, random);
  slump(heights, WEATHER.reposeGradient, WEATHER.slumps);
  return carveRivers(heights, bankMetres, random);
}

/** Level along the rivers, gentle through the passes, and from rolling to rugged elsewhere. */
function planSteepness(axes: readonly Course[], bankMetres: Field, random: Random): Field {
  const axisMetres = distanceFrom(axes, 2 * REACH_METRES);
  const passMetres = distanceFrom(PASSES.map(trace), STEEPNESS.passMetres);
  const wander = noiseField(random, 520, 60);
  const ruggedness = noiseField(random, 1300, 300);
  return createField((cell) => {
    const beyondFloor = Math.min(
      axisMetres[cell] - FLOOR.besideRiverMetres + FLOOR.wanderMetres * (0.6 + wander[cell]),
      bankMetres[cell] - CHANNEL.bankMetres / 2,
    );
    const hills = lerp(STEEPNESS.gentlest, STEEPNESS.steepest, smoothstep(-0.7, 0.6, ruggedness[cell]));
    const pass = lerp(STEEPNESS.passShare, 1, smoothstep(0, STEEPNESS.passMetres, passMetres[cell]));
    return hills * pass * Math.sqrt(smoothstep(0, STEEPNESS.footMetres, beyondFloor));
  });
}

function addCrags(heights: Field, random: Random): void {
  const hardness = noiseField(random, 700, 80);
  const folds = noiseField(random, 600, 150);
  const jags = noiseField(random, 60, 15);
  heights.forEach((metres, cell) => {
    const exposure =
      smoothstep(-0.2, 0.6, hardness[cell]) * smoothstep(CRAGS.lowestMetres, CRAGS.fullMetres, metres);
    const inStrata = metres + folds[cell] * CRAGS.foldMetres + jags[cell] * CRAGS.jagMetres;
    heights[cell] += exposure * terraceShift(inStrata, CRAGS.bedMetres) * 0.8;
  });
}

function carveRivers(heights: Field, bankMetres: Field, random: Random): Field {
  const wander = noiseField(random, 150, 30);
  const roll = noiseField(random, 240, 60);
  return createField((cell) => {
    const inland = bankMetres[cell] + wander[cell] * CHANNEL.wanderMetres;
    if (inland < 0) return CHANNEL.depthMetres * Math.expm1(inland / CHANNEL.shelfMetres);
    const land = Math.max(0, heights[cell]) + FLOOR.riseMetres + roll[cell] * FLOOR.rollMetres;
    return land * Math.tanh(inland / CHANNEL.bankMetres / (1 + 0.6 * Math.tanh(roll[cell])));
  });
}

export const VALLEY: Recipe = { name: "Green Valleys", seed: 1992, landscape: TEMPERATE, shape };
