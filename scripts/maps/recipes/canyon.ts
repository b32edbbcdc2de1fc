/** Red canyon country: rivers sunk deep in a plateau, and a basin where only mesas and buttes are left of it. */
import type { Random } from "../../../src/math/random.ts";
import { lerp } from "../../../src/math/scalar.ts";
import { levelSites } from "../../../src/terrain/earthworks.ts";
import { blur, createField, type Field } from "../../../src/terrain/paint/field.ts";
import { RED_ROCK } from "../../../src/terrain/paint/landscapes/red-rock.ts";
import type { AuthoredMasks } from "../../../src/terrain/paint/masks.ts";
import { noiseField } from "../../../src/terrain/paint/noise.ts";
import { settle } from "../../../src/terrain/settlements.ts";
import { wildness } from "../clearings.ts";
import { type Course, distanceFrom, trace, type Waypoint } from "../courses.ts";
import { type CrossSection, heightAlong } from "../cross-section.ts";
import { rain } from "../droplets.ts";
import { floodValleys } from "../flood-plain.ts";
import type { Recipe } from "../recipe.ts";
import { raiseHills } from "../stream-power.ts";

/** Widths are those of the water. */
// biome-ignore format: one course to a line
const RIVERS: readonly Course[] = [
  [[0, 1500, 60], [380, 1280, 60], [620, 850, 55], [1020, 760, 60], [1200, 1150, 60], [1200, 1400, 60], [1200, 1650, 60], [1560, 1900, 65], [1930, 1600, 60], [2250, 1330, 60], [2620, 1550, 75], [2650, 2000, 80], [2900, 2450, 90], [3350, 2650, 170], [3800, 2450, 90], [3950, 2000, 65], [3950, 1550, 60], [4280, 1280, 55], [4560, 1560, 60], [4820, 1680, 60], [5120, 1500, 60]],
  [[2250, 1330, 50], [2150, 900, 48], [2450, 550, 45], [2480, 150, 48], [2130, -120, 45], [2100, -520, 48], [2400, -700, 48], [2650, -700, 48], [2900, -700, 48], [3130, -1000, 50], [2900, -1400, 50], [3050, -1850, 55], [3350, -2470, 70]],
  [[2100, 4600, 44], [1720, 4420, 42], [1500, 4000, 44], [1050, 3850, 50], [750, 3600, 130], [600, 3450, 50]],
];

/** Dry side canyons, which join the rivers and basins into loops. Widths are those of the floor. */
// biome-ignore format: one course to a line
const WASHES: readonly Course[] = [
  [[1560, 1900, 110], [1480, 2300, 95], [1100, 2480, 100], [950, 2950, 130]],
  [[1020, 760, 110], [1150, 330, 90], [800, 0, 95], [850, -400, 100], [650, -900, 130]],
  [[4280, 1280, 110], [4150, 850, 95], [4400, 450, 100], [4150, 30, 95], [4250, -400, 100], [3950, -800, 95], [4050, -1400, 130]],
  [[2450, 550, 100], [2900, 650, 95], [3250, 400, 90], [3600, 700, 95], [4150, 850, 100]],
  [[1400, 3300, 130], [1850, 3100, 100], [2150, 3350, 95], [2700, 3100, 130]],
  [[4820, 1680, 100], [4900, 2150, 90], [5250, 2450, 95], [5350, 3000, 130]],
  [[2620, 1550, 90], [3000, 1350, 70], [3300, 1450, 20]],
  [[1150, 380, 90], [1500, 250, 60], [1650, 550, 10]],
  [[380, 1280, 80], [50, 850, 65], [100, 450, 10]],
];

/** Dirt roads, besides those that run up the washes. */
// biome-ignore format: one course to a line
const ROADS: readonly Course[] = [
  [[2700, 3100, 8], [2960, 3000, 8], [2990, 2760, 8], [3090, 2800, 8], [3190, 2850, 8]],
  [[5350, 3000, 8], [5050, 3350, 8], [4600, 3400, 8], [4360, 3280, 8], [4330, 3000, 8], [4110, 2790, 8], [4110, 2675, 8], [4180, 2555, 8]],
  [[950, 2950, 8], [830, 3250, 8], [840, 3455, 8], [960, 3600, 8], [1150, 3670, 8], [1310, 3500, 8], [1400, 3300, 8]],
];
const ROAD = { widthMetres: 8, reachMetres: 180 };

// biome-ignore format: one course to a line
const BASINS: readonly Course[] = [
  [[2950, 2650, 1000], [3550, 2950, 1750], [4100, 3250, 1400], [4800, 3500, 900]],
  [[250, 3450, 1300], [800, 3650, 1750], [1300, 3450, 1100]],
];

/** Widths are taken at the foot of the talus. */
// biome-ignore format: a table
const BUTTES: readonly Waypoint[] = [
  [3380, 2290, 250], [3500, 3150, 330], [3610, 3230, 300], [3950, 2850, 230], [4150, 3150, 190], [2800, 2850, 220],
  [3850, 3520, 240], [3330, 3520, 185], [3720, 2850, 175], [350, 3750, 300], [430, 3860, 260], [1080, 3450, 330],
  [650, 3120, 210], [900, 4130, 230], [230, 3250, 185], [1330, 3680, 180], [4700, 3700, 310], [4800, 3150, 200],
];

const BUILDINGS = settle([
  [3090, 2800, 115, "hut", "adobe", "adobe", "adobe", "adobe", "barn", "adobe"],
  [4130, 2640, 30, "hut", "hangar", "tower", "hangar"],
  [900, 3530, 140, "adobe", "barn", "adobe", "hut"],
  [3505, 3150, 0, "tower"],
  [1080, 3450, 0, "tower"],
]);
const BRIDGES = settle([
  [1200, 1400, 90, "bridge"],
  [2650, 4420, 0, "bridge"],
]);
const STRUCTURES = [...BUILDINGS, ...BRIDGES];

/** Soft beds weather to slopes and hard ones to cliffs. The first bench is level with the bridges' decks. */
// biome-ignore format: one bed to a line
const WALL: CrossSection = [
  [0, 0], [14, 4], [34, 16], [44, 36],
  [70, 39], [102, 60], [124, 110],
  [146, 116], [172, 133], [184, 158],
  [205, 162], [460, 172],
];
// biome-ignore format: talus, cliff and cap
const BUTTE: CrossSection = [[-30, 0], [10, 7], [45, 28], [50, 37], [74, 57], [91, 112], [104, 117], [118, 121], [126, 138], [170, 142]];
// biome-ignore format: talus, cliff and cap
const KNOLL: CrossSection = [[-25, 0], [5, 5], [28, 17], [41, 35], [62, 39], [76, 46], [86, 60], [130, 64]];

const FLOOR = { besideRiverMetres: 44, reachMetres: 420, basinWanderMetres: 130, shoreWanderMetres: 9 };
/** Walls follow the ground that streams would carve, by this share, and plain distance for the rest. */
const GULCHES = { steepness: 1.25, share: 0.55, metresPerRise: 1.35 };
const ROUGHNESS = { alcoveMetres: 17, fluteMetres: 4.5 };
const KNOLLS = {
  rarity: 0.4,
  spreadMetres: 110,
  setBackMetres: 36,
  fromWallMetres: 30,
  onPlateauMetres: 200,
};
const CLEAR = { buildingMetres: 40, bridgeMetres: 110 };
const PLAIN = { riseMetres: 3.5, rollMetres: 1.1, bankMetres: 16, depthMetres: 9 };
const RAIN_DROPS = 90_000;

function marks(): Pick<AuthoredMasks, "roadMetres"> {
  const ways = [...ROADS, ...WASHES].map((way) =>
    trace(way).map(([x, z]): Waypoint => [x, z, ROAD.widthMetres]),
  );
  return { roadMetres: distanceFrom(ways, ROAD.reachMetres) };
}

function shape(random: Random): Field {
  const riverMetres = distanceFrom(RIVERS.map(trace), FLOOR.reachMetres + FLOOR.besideRiverMetres);
  const wallMetres = planWalls(riverMetres, random);
  const butteMetres = distanceFrom([BUTTES], FLOOR.reachMetres);
  const { roadMetres } = marks();
  const wild = wildness(BUILDINGS, CLEAR.buildingMetres);
  const unbridged = wildness(BRIDGES, CLEAR.bridgeMetres);
  const carved = raiseHills(
    createField((cell) => (wallMetres[cell] > 0 ? GULCHES.steepness : 0)),
    random,
  );
  const gulches = blur(carved, ROUGHNESS.fluteMetres);
  const alcoves = noiseField(random, 190, 80);
  const flutes = noiseField(random, 48, 20);
  const outliers = noiseField(random, 380, 90);
  const heights = createField((cell) => {
    const plainMetres = wallMetres[cell];
    const roughMetres = alcoves[cell] * ROUGHNESS.alcoveMetres + flutes[cell] * ROUGHNESS.fluteMetres;
    const carvedMetres =
      lerp(plainMetres, gulches[cell] * GULCHES.metresPerRise, GULCHES.share) + roughMetres;
    const intoWallMetres = lerp(plainMetres, carvedMetres, unbridged[cell]);
    const intoKnollMetres = Math.min(
      (outliers[cell] - KNOLLS.rarity) * KNOLLS.spreadMetres + roughMetres / 2,
      Math.min(riverMetres[cell], roadMetres[cell]) - KNOLLS.setBackMetres,
      Math.max(-plainMetres - KNOLLS.fromWallMetres, intoWallMetres - KNOLLS.onPlateauMetres),
    );
    const rock = heightAlong(WALL, intoWallMetres) + heightAlong(KNOLL, intoKnollMetres) * wild[cell];
    return Math.max(rock, heightAlong(BUTTE, roughMetres - butteMetres[cell]));
  });
  rain(heights, RAIN_DROPS, random);
  const shores = createField(
    (cell) => riverMetres[cell] + Math.tanh(alcoves[cell]) * FLOOR.shoreWanderMetres,
  );
  const land = floodValleys(heights, shores, PLAIN, random);
  levelSites(land, STRUCTURES);
  return land;
}

/** The distance from the foot of the nearest wall, negative on the floors. */
function planWalls(riverMetres: Field, random: Random): Field {
  const washMetres = distanceFrom(WASHES.map(trace), FLOOR.reachMetres);
  const basinMetres = distanceFrom(BASINS.map(trace), FLOOR.reachMetres);
  const headlands = noiseField(random, 520, 120);
  return createField((cell) =>
    Math.min(
      riverMetres[cell] - FLOOR.besideRiverMetres,
      washMetres[cell],
      basinMetres[cell] + headlands[cell] * FLOOR.basinWanderMetres,
    ),
  );
}

export const RECIPE: Recipe = {
  name: "Red Canyons",
  seed: 1869,
  landscape: { ...RED_ROCK, marks },
  structures: STRUCTURES,
  shape,
};
