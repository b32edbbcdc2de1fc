/** A tropical archipelago: jungle ridges behind palm flats, with reefs and limestone stacks in the channels. */
import type { Random } from "../../../src/math/random.ts";
import { lerp, smoothstep } from "../../../src/math/scalar.ts";
import { levelSites } from "../../../src/terrain/earthworks.ts";
import { blur, createField, type Field } from "../../../src/terrain/paint/field.ts";
import { TROPICAL } from "../../../src/terrain/paint/landscapes/tropical.ts";
import { noiseField } from "../../../src/terrain/paint/noise.ts";
import { settle } from "../../../src/terrain/settlements.ts";
import { type Course, distanceFrom, trace } from "../courses.ts";
import { rain } from "../droplets.ts";
import { type Knoll, raiseKnolls, type Sowing, sowKnolls } from "../knolls.ts";
import type { Recipe } from "../recipe.ts";
import { layReefs } from "../reefs.ts";
import { slump } from "../rock.ts";
import { raiseHills } from "../stream-power.ts";

// biome-ignore format: one island to a line
const ISLANDS: readonly Course[] = [
  [[1650, 2750, 420], [1750, 2150, 760], [2300, 1750, 900], [2900, 1900, 640], [3050, 2400, 340]],
  [[3750, 2900, 500], [4200, 2500, 860], [4500, 1950, 620], [4350, 1550, 300]],
  [[2150, 3750, 520], [2700, 3500, 760], [3080, 3600, 480]],
  [[3620, 3700, 400], [4000, 4100, 820], [4550, 4250, 560], [4900, 3900, 300]],
  [[350, 3000, 420], [650, 3550, 820], [1100, 4050, 620], [1050, 4500, 340]],
  [[250, 700, 460], [700, 1050, 880], [750, 1650, 560], [450, 2100, 320]],
  [[1450, 150, 380], [1900, 500, 740], [2500, 450, 520], [2800, 800, 260]],
  [[3300, 50, 380], [3750, 450, 780], [4350, 450, 560], [4600, 850, 260]],
  [[2100, 4650, 340], [2600, 4550, 540], [3000, 4650, 300]],
  [[4850, 4950, 320], [5300, 4850, 500], [5650, 5100, 280]],
  [[3550, 1200, 260], [3700, 1450, 340]],
  [[4950, 3050, 300], [4700, 3250, 240]],
];

/** Level ground that cuts through the ridges, for flying and building. */
// biome-ignore format: one course to a line
const VALLEYS: readonly Course[] = [
  [[1650, 1550, 160], [1950, 1900, 70], [2150, 2250, 260]],
  [[2950, 1450, 120], [2720, 1850, 60], [2650, 2200, 200]],
  [[3850, 2250, 300], [4200, 2400, 70], [4650, 2600, 160]],
  [[4250, 3800, 260], [4200, 4150, 80], [4050, 4550, 200]],
  [[300, 3800, 160], [700, 3650, 70], [1100, 3600, 300]],
  [[300, 1350, 200], [700, 1330, 70], [1100, 1450, 240]],
  [[2150, 100, 160], [2200, 500, 70], [2050, 850, 240]],
  [[4050, 100, 160], [3980, 450, 70], [3850, 850, 200]],
];

/** Deep water between two bluffs, for the bridge to cross. */
const STRAIT: Course = [
  [3450, 3050, 170],
  [3350, 3400, 130],
  [3350, 3650, 100],
  [3330, 3900, 130],
  [3250, 4200, 170],
];

/** Two bluffs to carry the bridge, two headlands for lights and a knoll for the mast. */
const BUILT_ON: readonly Knoll[] = [
  [3170, 3650, 75, 58],
  [3530, 3650, 75, 58],
  [3240, 2500, 60, 26],
  [220, 2850, 60, 26],
  [4880, 3150, 75, 40],
];

const STRUCTURES = settle([
  [2110, 2270, 20, "hut", "hut", "house", "hut", "hut", "hut", "hut"],
  [2080, 750, 90, "hut", "hut", "hut", "hut", "hut"],
  [1020, 3600, 100, "hut", "house", "hut", "hut", "hut"],
  [1000, 1400, 100, "hut", "hut", "hut", "hut"],
  [4240, 3860, 0, "hangar", "hangar", "barn"],
  [3240, 2500, 0, "lighthouse"],
  [220, 2850, 0, "lighthouse"],
  [4880, 3150, 0, "tower"],
  [3350, 3650, 90, "bridge"],
]);

const COAST = { wanderMetres: 120, reachMetres: 560, roundingMetres: 10 };
/** Steepness is the gradient of the smallest streams: rise over run. */
const RIDGES = {
  steepness: 1.1,
  unevenness: 0.25,
  footMetres: 80,
  flatMetres: 95,
  wanderMetres: 85,
  valleyWanderMetres: 25,
};
const STACKS: Sowing = { tries: 4000, apartMetres: 240, radiusMetres: [34, 62], heightMetres: [42, 92] };
const STACK = { bluntness: 2.4, offshoreMetres: 110, clustering: 0.1, lonelyMetres: 280 };
/** Each stack stands on a shoal of its own rubble, which is whole where the stacks average `stackMetres`. */
const SHOAL = { depthMetres: 1.4, radiusMetres: 25, stackMetres: 9 };
/** A dry ledge at the foot of each keeps the colour of the sea from smearing up its cliffs. */
const LEDGE = { heightMetres: 1.2, radiusMetres: 5, stackMetres: 2.5 };
const WEATHER = { drops: 120_000, reposeGradient: 2.2, slumps: 2 };
const DREDGING = { depthMetres: 9, bankMetres: 45 };

function shape(random: Random): Field {
  const bays = noiseField(random, 560, 65);
  const offshoreMetres = blur(distanceFrom(ISLANDS.map(trace), COAST.reachMetres), COAST.roundingMetres);
  const straitMetres = distanceFrom([trace(STRAIT)], COAST.reachMetres);
  const inlandMetres = createField((cell) =>
    Math.min(bays[cell] * COAST.wanderMetres - offshoreMetres[cell], straitMetres[cell]),
  );
  const ridges = raiseHills(planSteepness(inlandMetres, random), random);
  rain(ridges, WEATHER.drops, random);
  slump(ridges, WEATHER.reposeGradient, WEATHER.slumps);

  const stacks = raiseKnolls(planStacks(inlandMetres, straitMetres, random), STACK.bluntness, random);
  const floor = layReefs(inlandMetres, random);
  const beds = raiseShoals(floor, stacks);
  const heights = createField((cell) => {
    const bed = beds[cell];
    const dredged = DREDGING.depthMetres * smoothstep(0, -DREDGING.bankMetres, straitMetres[cell]);
    const ridge = Math.max(0, ridges[cell]) * smoothstep(0, RIDGES.footMetres / 2, inlandMetres[cell]);
    return bed + Math.max(ridge, stacks[cell]) - dredged * smoothstep(-DREDGING.depthMetres, 0, bed);
  });
  levelSites(heights, STRUCTURES);
  return heights;
}

/** Level for some way in from most shores; elsewhere a headland comes down to the sea. */
function planSteepness(inlandMetres: Field, random: Random): Field {
  const wander = noiseField(random, 460, 70);
  const valleyMetres = distanceFrom(VALLEYS.map(trace), COAST.reachMetres);
  const hardness = noiseField(random, 420, 40);
  return createField((cell) => {
    const flatMetres = Math.max(0, RIDGES.flatMetres + wander[cell] * RIDGES.wanderMetres);
    const uphillMetres = Math.min(
      inlandMetres[cell] - flatMetres,
      valleyMetres[cell] + wander[cell] * RIDGES.valleyWanderMetres,
    );
    const foot = Math.sqrt(smoothstep(0, RIDGES.footMetres, uphillMetres));
    return RIDGES.steepness * Math.exp(hardness[cell] * RIDGES.unevenness) * foot;
  });
}

/** Stacks stand in groups, and wherever the sea would otherwise give no cover. */
function planStacks(inlandMetres: Field, straitMetres: Field, random: Random): Knoll[] {
  const limestone = noiseField(random, 900, 450);
  const suits = (cell: number): boolean =>
    straitMetres[cell] > STACK.offshoreMetres &&
    -inlandMetres[cell] > (limestone[cell] > STACK.clustering ? STACK.offshoreMetres : STACK.lonelyMetres);
  return [...BUILT_ON, ...sowKnolls(STACKS, suits, random)];
}

function raiseShoals(floor: Field, stacks: Field): Field {
  const spread = (radiusMetres: number): Field => blur(blur(stacks, radiusMetres), radiusMetres);
  const rubble = spread(SHOAL.radiusMetres);
  const boulders = spread(LEDGE.radiusMetres);
  return floor.map((metres, cell) => {
    const shoal = lerp(metres, -SHOAL.depthMetres, smoothstep(0, SHOAL.stackMetres, rubble[cell]));
    return Math.max(
      metres,
      lerp(shoal, LEDGE.heightMetres, smoothstep(0, LEDGE.stackMetres, boulders[cell])),
    );
  });
}

export const RECIPE: Recipe = {
  name: "Coral Islands",
  seed: 1521,
  landscape: TROPICAL,
  structures: STRUCTURES,
  shape,
};
