/** What grows at a place, and how high: from its latitude, and from a rough list of the lands that latitude would get wrong. */
import type { Coordinates } from "../../math/mercator.ts";
import { lerp } from "../../math/scalar.ts";

export type Country = "temperate" | "tropical" | "red-rock" | "sand-sea" | "volcanic";

export interface Climate {
  readonly country: Country;
  /** Above the sea. */
  readonly treeLineMetres: number;
  readonly snowLineMetres: number;
  /** Whatever lies below this is sea. In a basin that the sea does not reach, it is below 0. */
  readonly seaLevelMetres: number;
}

type Region = readonly [south: number, north: number, west: number, east: number, Partial<Climate>];

/** By degrees from the equator. The snow line is that of early summer. */
// biome-ignore format: a table
const LINES: readonly (readonly [degrees: number, trees: number, snow: number])[] = [
  [0, 3500, 4700], [28, 3900, 5200], [36, 2700, 3600], [46, 2150, 2900], [52, 1900, 2500],
  [57, 900, 1700], [62, 800, 1400], [68, 350, 900], [73, -200, 400], [80, -600, 50], [90, -900, -100],
];
/** Past the tropics, the south is as cold as the north is this much nearer its pole. */
const SOUTHERN_CHILL = { fromDegrees: 30, degrees: 11 } as const;
const TROPICS_DEGREES = 24;
/** Jungle gives way to cloud forest and fields. */
const HIGHEST_JUNGLE_METRES = 2200;
const UNKNOWN: Coordinates = { latitude: 40, longitude: -40 };
const DRY_BASIN = { seaLevelMetres: -500 } as const;

/** Every row that holds a place counts, and the later wins. */
// biome-ignore format: a table
const REGIONS: readonly Region[] = [
  [15, 32, -17, 35, { country: "sand-sea" }], // the Sahara
  [13, 33, 35, 60, { country: "sand-sea" }], // Arabia
  [24, 35, 52, 73, { country: "sand-sea" }], // Iran and the Thar
  [37.5, 46, 52, 66, { country: "sand-sea" }], // the Karakum
  [37, 42, 77, 90, { country: "sand-sea" }], // the Taklamakan
  [39, 45, 88, 110, { country: "sand-sea" }], // the Gobi
  [-29, -16, -72, -66, { country: "sand-sea" }], // the Atacama
  [-29, -18, 11, 23, { country: "sand-sea" }], // the Namib and the Kalahari
  [26, 38, -117.9, -103, { country: "sand-sea", snowLineMetres: 4000 }], // the Mojave and the Sonoran Desert
  [34.5, 39.5, -114, -108.5, { country: "red-rock", snowLineMetres: 4000 }], // the Colorado Plateau
  [-31, -19, 116, 143, { country: "red-rock" }], // the outback
  [28, 30.5, 33, 37, { country: "red-rock" }], // Sinai and Wadi Rum
  [35.5, 41, -108.4, -105.9, { country: "temperate", treeLineMetres: 3500, snowLineMetres: 3900 }], // the southern Rockies
  [37.85, 41, -105.9, -104.8, { country: "temperate", treeLineMetres: 3500, snowLineMetres: 3900 }], // and their eastern ranges
  [33.3, 35, 72, 73, { country: "temperate" }], // the foothills of the Himalaya
  [31.6, 33, 34.5, 35.3, { country: "temperate" }], // Carmel and Galilee
  [27.5, 29.5, -18.5, -13.3, { country: "volcanic" }], // the Canaries
  [63, 67, -25, -13, { country: "volcanic", snowLineMetres: 1200 }], // Iceland
  [50, 61, -11, 2, { treeLineMetres: 380 }], // Britain and Ireland
  [61, 63, -8, -6, { treeLineMetres: -100 }], // the Faroes
  [59, 84, -55, -26, { treeLineMetres: -300, snowLineMetres: 900 }], // Greenland
  [-90, -60, -180, 180, { treeLineMetres: -1500, snowLineMetres: -600 }], // Antarctica
  [30.5, 33, 35.2, 35.8, DRY_BASIN], // the Jordan and the Dead Sea
  [32.6, 37.2, -116.9, -115.2, DRY_BASIN], // the Salton Sea
  [35.5, 37.2, -117.6, -116.4, DRY_BASIN], // Death Valley
  [28.5, 30.6, 25, 31, DRY_BASIN], // Qattara and Faiyum
  [42, 43.3, 88, 91, DRY_BASIN], // Turpan
  [13, 14.4, 40, 40.9, DRY_BASIN], // Danakil
  [-30, -27.5, 136.5, 138.5, DRY_BASIN], // Lake Eyre
  [36.5, 50, 45, 55, { seaLevelMetres: -28 }], // the Caspian
  [51.7, 53.3, 4.5, 7, { seaLevelMetres: -7.5 }], // the polders
];

/** `floorMetres` is the height of the lowest land. */
export function climateOf(centre: Coordinates | null, floorMetres = 0): Climate {
  const { latitude, longitude } = centre ?? UNKNOWN;
  const chill = latitude < -SOUTHERN_CHILL.fromDegrees ? SOUTHERN_CHILL.degrees : 0;
  const degrees = Math.min(90, Math.abs(latitude) + chill);
  const upper = Math.max(
    1,
    LINES.findIndex(([limit]) => limit >= degrees),
  );
  const [near, far] = [LINES[upper - 1], LINES[upper]];
  const share = (degrees - near[0]) / (far[0] - near[0]);
  const usual: Climate = {
    country: degrees < TROPICS_DEGREES && floorMetres < HIGHEST_JUNGLE_METRES ? "tropical" : "temperate",
    treeLineMetres: lerp(near[1], far[1], share),
    snowLineMetres: lerp(near[2], far[2], share),
    seaLevelMetres: 0,
  };
  const holding = REGIONS.filter(
    ([south, north, west, east]) =>
      latitude >= south && latitude <= north && longitude >= west && longitude <= east,
  );
  return Object.assign(usual, ...holding.map((region) => region[4]));
}
