/** A live volcano: lava leaves its breached crater for the ash plains and the bay, among cinder cones and worn hills. */
import { createRandom, type Random } from "../../../src/math/random.ts";
import { clamp, lerp, smoothstep } from "../../../src/math/scalar.ts";
import { WORLD_METRES } from "../../../src/math/wrap.ts";
import { levelSites } from "../../../src/terrain/earthworks.ts";
import { blur, createField, type Field } from "../../../src/terrain/paint/field.ts";
import { VOLCANIC } from "../../../src/terrain/paint/landscapes/volcanic.ts";
import type { AuthoredMasks } from "../../../src/terrain/paint/masks.ts";
import { noiseField } from "../../../src/terrain/paint/noise.ts";
import { settle } from "../../../src/terrain/settlements.ts";
import { wildness } from "../clearings.ts";
import { type Cone, heapCinders, RIM_PER_HEIGHT, radialRibs } from "../cones.ts";
import { type Course, distanceFrom, type Meanders, meander, trace, type Waypoint } from "../courses.ts";
import { type CrossSection, heightAlong } from "../cross-section.ts";
import { rain } from "../droplets.ts";
import { floodValleys } from "../flood-plain.ts";
import { outline } from "../outline.ts";
import type { Recipe } from "../recipe.ts";
import { weatherCrags } from "../rock.ts";
import { raiseHills } from "../stream-power.ts";

const SEED = 1883;
const SUMMIT = { x: 2560, z: 2200, rimMetres: 250, footMetres: 1400 };

/** Heights by distance from the summit's middle: of the mountain, of its ribs, and of the bed that lava runs in. */
// biome-ignore format: crater, rim and flank
const MOUNTAIN: CrossSection = [[135, 296], [170, 312], [245, 418], [265, 416], [400, 312], [560, 214], [740, 134], [940, 70], [1150, 28], [1400, 0]];
// biome-ignore format: crater, rim and flank
const RIBS: CrossSection = [[140, 0], [250, 7], [450, 21], [850, 30], [1100, 20], [1350, 0]];
// biome-ignore format: lake and flank
const LAVA_BED: CrossSection = [[200, 292], [400, 262], [560, 196], [740, 122], [940, 62], [1150, 23], [1400, 3], [1700, 1]];

// biome-ignore format: one course to a line
const LAVA_RIVERS: readonly Course[] = [
  [[2560, 2200, 40], [2430, 2480, 30], [2300, 2800, 28], [2150, 3100, 32], [1950, 3330, 36], [1740, 3600, 46]],
  [[2300, 2800, 20], [2450, 3150, 20], [2700, 3500, 26], [2950, 3800, 30], [3150, 3950, 40]],
  [[2900, 1900, 12], [3200, 1700, 22], [3550, 1400, 28], [3850, 1300, 34], [4100, 1050, 40]],
  [[2150, 2020, 10], [1800, 1900, 20], [1450, 1600, 26], [1100, 1520, 30], [900, 1350, 14]],
];
// biome-ignore format: one course to a line
const LAVA_LAKES: readonly Course[] = [
  [[2555, 2195, 240], [2565, 2205, 240]],
  [[3130, 3930, 110], [3260, 4010, 190], [3380, 4000, 80]],
  [[4080, 1070, 90], [4160, 960, 150], [4180, 860, 60]],
];
// biome-ignore format: one course to a line
const OLD_FLOWS: readonly Course[] = [
  [[3000, 2400, 30], [3500, 2600, 150], [4000, 2650, 230], [4400, 2900, 260], [4600, 3100, 150]],
  [[3700, 2630, 90], [3950, 2950, 110], [4000, 3250, 160], [4020, 3350, 90]],
  [[4000, 2650, 120], [4400, 2550, 110], [4800, 2620, 170], [4950, 2550, 80]],
  [[2380, 1050, 80], [2700, 650, 110], [2850, 250, 190], [3000, 50, 90]],
  [[1500, 2740, 70], [1100, 2680, 100], [850, 2780, 130], [760, 2900, 70]],
  [[2500, 1700, 30], [2350, 1200, 130], [2400, 750, 200], [2250, 350, 260], [2200, 200, 120]],
  [[2050, 2450, 30], [1600, 2700, 140], [1250, 2900, 190], [1000, 3250, 240], [950, 3650, 200], [930, 3800, 120]],
];
// biome-ignore format: one course to a line
const BAY: readonly Course[] = [
  [[1720, 3600, 220], [1480, 3900, 620], [1050, 4300, 950], [450, 4350, 1000], [-50, 4550, 450], [-450, 4500, 150]],
  [[650, 4000, 600], [600, 3600, 350], [350, 3250, 120]],
  [[900, 4600, 500], [1050, 5050, 260], [900, 5400, 90]],
];

// biome-ignore format: a table
const CONES: readonly Cone[] = [
  [3500, 3250, 95], [3760, 3480, 60], [2330, 3800, 75], [2650, 4150, 55], [1350, 2250, 80], [1000, 2450, 50], [1600, 1050, 90],
  [1350, 850, 52], [3100, 850, 78], [3400, 620, 50], [4050, 1950, 85], [4400, 1650, 55], [4550, 2300, 45], [1500, 3150, 55],
  [3750, 4350, 70], [600, 1800, 65], [4250, 3650, 45], [3000, 4600, 80],
];

const STRUCTURES = settle([
  [1800, 4560, 20, "hut", "house", "house", "barn", "house", "hut", "house"],
  [1500, 4680, 0, "lighthouse"],
  [4200, 4000, 60, "hut", "hangar", "tower", "hangar"],
  [1900, 650, 110, "barn", "hut", "tower", "hut"],
  [520, 2750, 170, "house", "hut", "barn"],
]);

const MEANDERS: Meanders = { swingMetres: 55, shortestBendMetres: 90, longestBendMetres: 220 };
const WANDER = { lavaMetres: 6, flowMetres: 42, shoreMetres: 85, mountainShare: 0.035 };
const REACH_METRES = 300;
const HILLS = {
  steepness: 0.72,
  fromMetres: 1200,
  fullMetres: 1450,
  rarity: -0.1,
  edge: 0.5,
  clearMetres: 80,
};
const FLOW = { thickMetres: 9, frontMetres: 18, clinkerMetres: 2.4, besideLavaMetres: 45 };
const CHANNEL = { marginMetres: 4, bankGradient: 1.1, fillGradient: 0.3 };
const CRAGS = { bedMetres: 34, foldMetres: 20, jagMetres: 4, footMetres: 25 };
const PLAIN = { riseMetres: 4, rollMetres: 1.3, bankMetres: 55, depthMetres: 14 };
const CLEARING_METRES = 40;
const RAIN_DROPS = 320_000;

function marks(): Pick<AuthoredMasks, "lavaMetres" | "flowMetres" | "ventMetres"> {
  const random = createRandom(SEED + 1);
  const channels = [...meander(LAVA_RIVERS.map(trace), MEANDERS, random), ...LAVA_LAKES.map(trace)];
  const channelMetres = distanceFrom(channels, REACH_METRES);
  const oldMetres = outline(OLD_FLOWS, WANDER.flowMetres, random);
  const tongues = noiseField(random, 130, 30);
  const rims = CONES.map(([x, z, heightMetres]): Waypoint => [x, z, 2 * RIM_PER_HEIGHT * heightMetres]);
  return {
    lavaMetres: createField((cell) => channelMetres[cell] + tongues[cell] * WANDER.lavaMetres),
    flowMetres: createField((cell) =>
      Math.min(
        oldMetres[cell],
        channelMetres[cell] - FLOW.besideLavaMetres + tongues[cell] * WANDER.flowMetres,
      ),
    ),
    ventMetres: distanceFrom([rims, [[SUMMIT.x, SUMMIT.z, 2 * SUMMIT.rimMetres]]], REACH_METRES),
  };
}

function shape(random: Random): Field {
  const { lavaMetres, flowMetres } = marks();
  const radiusMetres = distanceFrom([[[SUMMIT.x, SUMMIT.z, 0]]], WORLD_METRES / 2);
  const inlandMetres = outline(BAY, WANDER.shoreMetres, random);
  const lobes = noiseField(random, 300, 70);
  const cinders = heapCinders(CONES, lobes);
  const openMetres = createField((cell) =>
    cinders[cell] > 0 ? 0 : Math.min(flowMetres[cell], inlandMetres[cell]),
  );
  const hills = raiseOldHills(radiusMetres, blur(openMetres, HILLS.clearMetres / 2), random);
  const ribs = radialRibs(SUMMIT.x, SUMMIT.z, SUMMIT.footMetres, random);
  const heights = createField((cell) => {
    const coneMetres = heightAlong(MOUNTAIN, radiusMetres[cell] * (1 + lobes[cell] * WANDER.mountainShare));
    return hills[cell] + cinders[cell] + coneMetres + ribs[cell] * heightAlong(RIBS, radiusMetres[cell]);
  });
  rain(heights, RAIN_DROPS, random);
  const clinker = noiseField(random, 44, 20);
  const covered = createField((cell) => {
    const flow = smoothstep(0, -FLOW.frontMetres, flowMetres[cell]);
    const flowedMetres = heights[cell] + flow * (FLOW.thickMetres + clinker[cell] * FLOW.clinkerMetres);
    return bankLava(flowedMetres, lavaMetres[cell], radiusMetres[cell]);
  });
  const land = floodValleys(covered, inlandMetres, PLAIN, random);
  levelSites(land, STRUCTURES);
  return land;
}

/** The worn hills of an older volcano, beyond the mountain's foot and wherever the ground is open. */
function raiseOldHills(radiusMetres: Field, openMetres: Field, random: Random): Field {
  const ranges = noiseField(random, 480, 120);
  const wild = wildness(STRUCTURES, CLEARING_METRES);
  const steepness = createField((cell) => {
    const room = Math.min(
      wild[cell],
      smoothstep(HILLS.fromMetres, HILLS.fullMetres, radiusMetres[cell]),
      smoothstep(HILLS.clearMetres / 2, HILLS.clearMetres, openMetres[cell]),
    );
    return HILLS.steepness * smoothstep(0, HILLS.edge, lerp(-1, ranges[cell] - HILLS.rarity, room));
  });
  const hills = raiseHills(steepness, random);
  weatherCrags(hills, CRAGS, random);
  return hills;
}

/** Cuts the ground down, or builds it up, to meet the bed of any lava nearby. */
function bankLava(groundMetres: number, lavaMetres: number, radiusMetres: number): number {
  const bedMetres = heightAlong(LAVA_BED, radiusMetres);
  const bankMetres = Math.max(0, lavaMetres - CHANNEL.marginMetres);
  const banked = clamp(
    groundMetres,
    bedMetres - bankMetres * CHANNEL.fillGradient,
    bedMetres + bankMetres * CHANNEL.bankGradient,
  );
  return lerp(banked, groundMetres, smoothstep(REACH_METRES / 2, REACH_METRES, lavaMetres));
}

export const RECIPE: Recipe = {
  name: "Fire Mountain",
  seed: SEED,
  landscape: { ...VOLCANIC, marks },
  structures: STRUCTURES,
  shape,
};
