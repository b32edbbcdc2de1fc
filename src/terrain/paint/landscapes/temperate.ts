/** Green country: farms on the flats, woods on the slopes, dry grass and grey limestone above them. */
import type { Coat, Condition, Landscape } from "../landscape.ts";

/** Woods stay close to this colour, and nothing else comes near it. */
export const WOOD_COLOUR = 0x28492a;

const FARMLAND: readonly Condition[] = [
  ["parcelDegrees", 5.1, 5],
  ["slopeDegrees", 12, 8],
  ["shoreMetres", 34, 38],
  ["crop", 0.2, 0.201],
];

const meadow: Coat = {
  where: [],
  colours: [0x47803a, 0x5f9440, 0x7aa548, 0x96ae54],
  shade: {
    base: 0.45,
    patches: -0.16,
    mottle: 0.16,
    crestMetres: 0.05,
    moisture: -0.1,
    altitudeMetres: 0.002,
  },
  speckle: 0.05,
};

const dryGrass: Coat = {
  where: [
    ["altitudeMetres", 45, 170],
    ["crestMetres", -4, 1],
  ],
  colours: [0x8a9a4c, 0xaaa65c, 0xc0ae70],
  shade: { base: 0.4, mottle: 0.3, crestMetres: 0.07 },
  speckle: 0.06,
};

const crops: Coat = {
  where: FARMLAND,
  colours: [0x6a9a3e, 0x6a9a3e, 0x8fb24c, 0x548c40, 0xa3b552, 0xd2bc62, 0xbfa456, 0x8a6a44, 0x78a446],
  shade: { crop: 1 },
  speckle: 0.035,
};

const hedges: Coat = {
  where: [...FARMLAND, ["hedgeMetres", 5, 1], ["mottle", -0.9, -0.2]],
  colours: [0x3f6e32, 0x527c38],
  shade: { base: 0.5, grain: 0.5 },
  speckle: 0.05,
};

const woods: Coat = {
  where: [
    ["patches", -0.15, 0.35],
    ["altitudeMetres", 175, 95],
    ["parcelDegrees", 4, 6],
    ["slopeDegrees", 48, 36],
    ["crestMetres", 5, 1],
  ],
  ragged: 0.3,
  colours: [0x224228, WOOD_COLOUR, 0x31532b],
  shade: { base: 0.5, mottle: 0.3, grain: 0.3 },
  speckle: 0.1,
};

const scree: Coat = {
  where: [
    ["hillsideDegrees", 31, 41],
    ["moisture", 0.5, 1.1],
    ["altitudeMetres", 30, 90],
  ],
  ragged: 0.3,
  colours: [0x8d8672, 0xb0a68e],
  shade: { base: 0.5, mottle: 0.4 },
  speckle: 0.08,
};

const rock: Coat = {
  where: [["slopeDegrees", 37, 50]],
  ragged: 0.3,
  colours: [0x6c665e, 0x8b8274, 0xa3937a, 0xbdb4a0],
  shade: { base: 0.15, stratum: 0.65, mottle: 0.12, crestMetres: 0.03 },
  speckle: 0.07,
};

const tracks: Coat = {
  where: [
    ["shoreMetres", 24, 29],
    ["shoreMetres", 36, 31],
    ["slopeDegrees", 14, 9],
  ],
  colours: [0xa8956a, 0xbfab7e],
  shade: { base: 0.5, mottle: 0.5 },
  speckle: 0.03,
};

const gravel: Coat = {
  where: [
    ["altitudeMetres", 1.6, 0.5],
    ["shoreMetres", 40, 20],
  ],
  ragged: 0.35,
  colours: [0x8a8566, 0xc4b890],
  shade: { base: 0.2, altitudeMetres: 0.9, mottle: 0.2 },
  speckle: 0.06,
};

export const TEMPERATE: Landscape = {
  coats: [meadow, dryGrass, crops, hedges, woods, scree, rock, tracks, gravel],
  water: { colours: [0x6c9c8a, 0x3c8488, 0x2a6c80, 0x225a78, 0x1d4c6e], deepMetres: 9 },
};
