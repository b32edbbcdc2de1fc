/** Green country: farms on the flats, woods on the slopes, dry grass and grey limestone above them. */
import type { Condition, Landscape, PaintLayer } from "../landscape.ts";

/** Woods stay close to this colour, and nothing else comes near it. */
const WOOD_COLOUR = 0x28492a;
const SHALLOWS_COLOUR = 0x74927e;

const FARMLAND: readonly Condition[] = [
  ["parcelDegrees", 6.6, 6.5],
  ["slopeDegrees", 14, 10],
  ["shoreMetres", 26, 30],
  ["crop", 0.2, 0.201],
];

const meadow: PaintLayer = {
  where: [],
  colours: [0x42703a, 0x58853e, 0x729646, 0x909f52],
  shade: { base: 0.52, patches: -0.16, mottle: 0.2, crestMetres: 0.05, moisture: -0.14, grain: 0.1 },
  speckle: 0.08,
};

const dryGrass: PaintLayer = {
  where: [
    ["altitudeMetres", 25, 150],
    ["crestMetres", -5, 1],
  ],
  colours: [0x6c7c40, 0x8f8f4e, 0xa89a60],
  shade: { base: 0.45, mottle: 0.3, crestMetres: 0.06, patches: -0.2 },
  speckle: 0.08,
};

const scrub: PaintLayer = {
  where: [
    ["mottle", 0, 0.9],
    ["grain", -0.6, 0.8],
    ["hillsideDegrees", 4, 22],
  ],
  colours: [0x456432, 0x5a6636],
  shade: { altitudeMetres: 0.006 },
  speckle: 0.08,
};

const crops: PaintLayer = {
  where: FARMLAND,
  colours: [0x4f8040, 0x8aa64c, 0x5a8a40, 0xa0a852, 0xc4b264, 0xac9858, 0x7c6644],
  shade: { base: -0.25, crop: 1.25, mottle: 0.012 },
  speckle: 0.08,
};

const hedges: PaintLayer = {
  where: [...FARMLAND, ["hedgeMetres", 5.5, 0.5], ["mottle", -1.2, -0.3]],
  colours: [0x3f6832, 0x4c7236],
  shade: { base: 0.5, grain: 0.5 },
  speckle: 0.05,
};

const WOODLAND: Omit<PaintLayer, "where"> = {
  ragged: 0.25,
  colours: [0x234328, WOOD_COLOUR, 0x2f512b],
  shade: { base: 0.5, mottle: 0.3, grain: 0.3 },
  speckle: 0.1,
};

const woods: PaintLayer = {
  ...WOODLAND,
  where: [
    ["patches", -0.25, 0.25],
    ["altitudeMetres", 190, 90],
    ["parcelDegrees", 6, 7],
    ["shoreMetres", 30, 70],
    ["crestMetres", 8, 2],
  ],
};

const willows: PaintLayer = {
  ...WOODLAND,
  where: [
    ["patches", 0.2, 0.6],
    ["shoreMetres", 55, 25],
  ],
};

const scree: PaintLayer = {
  where: [
    ["hillsideDegrees", 30, 42],
    ["moisture", 0.55, 1.1],
    ["altitudeMetres", 40, 110],
  ],
  ragged: 0.3,
  colours: [0x77746a, 0x9a9584],
  shade: { base: 0.5, mottle: 0.4 },
  speckle: 0.1,
};

const STONE: Omit<PaintLayer, "where"> = {
  ragged: 0.35,
  colours: [0x4c4e4c, 0x6a6c68, 0x86806c, 0xa0a094],
  shade: { base: 0.16, stratum: 0.68, mottle: 0.14, crestMetres: 0.04 },
  speckle: 0.1,
};

const cliffs: PaintLayer = { ...STONE, where: [["slopeDegrees", 39, 52]] };

const summits: PaintLayer = {
  ...STONE,
  where: [
    ["altitudeMetres", 90, 230],
    ["crestMetres", -1, 5],
  ],
};

const tracks: PaintLayer = {
  where: [
    ["trackMetres", 6.5, 1],
    ["slopeDegrees", 17, 11],
  ],
  colours: [0x9c8c66, 0xb4a47c],
  shade: { base: 0.5, mottle: 0.5 },
  speckle: 0.03,
};

const gravel: PaintLayer = {
  where: [
    ["altitudeMetres", 1.7, 0.4],
    ["shoreMetres", 50, 25],
  ],
  // It starts from the colour of the shallows, or the shore would show the grid as saw teeth.
  colours: [SHALLOWS_COLOUR, 0x9c9c7c, 0xb8ae8a],
  shade: { altitudeMetres: 1.3 },
  speckle: 0.07,
};

export const TEMPERATE: Landscape = {
  layers: [meadow, dryGrass, scrub, crops, hedges, woods, willows, scree, cliffs, summits, tracks, gravel],
  water: { colours: [SHALLOWS_COLOUR, 0x3c8080, 0x2a6c80, 0x225a78, 0x1d4c6e], deepMetres: 8 },
  scatter: [
    { model: "pine", colour: 0x244428, tolerance: 7, share: 0.3 },
    { model: "oak", colour: 0x28482a, tolerance: 16, share: 0.22 },
    { model: "oak", colour: 0x446c34, tolerance: 12, share: 0.06 },
    { model: "shrub", colour: 0x506834, tolerance: 18, share: 0.06 },
    { model: "oak", colour: 0x608840, tolerance: 26, share: 0.014 },
    { model: "shrub", colour: 0x789048, tolerance: 30, share: 0.015 },
    { model: "rock", colour: 0x848070, tolerance: 26, share: 0.02 },
  ],
};
