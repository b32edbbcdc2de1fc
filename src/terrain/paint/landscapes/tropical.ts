/** Warm islands: white sand, palm groves on the flats, jungle on the slopes and grass on the knife edges. */
import type { Landscape, PaintLayer } from "../landscape.ts";

const WASH_COLOUR = 0xc4e4cc;

const grass: PaintLayer = {
  where: [],
  colours: [0x5c943c, 0x78a444, 0x98b054, 0xb4b870],
  shade: { base: 0.45, patches: -0.2, mottle: 0.25, grain: 0.12 },
  speckle: 0.06,
};

const groves: PaintLayer = {
  where: [["patches", -0.35, 0.25]],
  ragged: 0.4,
  colours: [0x447c30, 0x548c38],
  shade: { base: 0.5, mottle: 0.3, grain: 0.3 },
  speckle: 0.06,
};

const jungle: PaintLayer = {
  where: [["altitudeMetres", 3.5, 11]],
  ragged: 0.4,
  colours: [0x1c4c2c, 0x2c642c, 0x3c7830, 0x5c9034],
  shade: { base: 0.42, mottle: 0.24, grain: 0.26, crestMetres: 0.012, patches: 0.1 },
  speckle: 0.12,
};

const ridgeGrass: PaintLayer = {
  where: [
    ["crestMetres", 1.5, 9],
    ["altitudeMetres", 60, 130],
  ],
  ragged: 0.3,
  colours: [0x588c34, 0x84a444],
  shade: { base: 0.4, mottle: 0.4 },
  speckle: 0.08,
};

/** Creepers hang in the gullies, so the rock shows in upright streaks. */
const limestone: PaintLayer = {
  where: [
    ["slopeDegrees", 49, 62],
    ["crestMetres", -6, 0],
    ["mottle", -1.2, 0],
  ],
  ragged: 0.4,
  colours: [0x40483c, 0x687064, 0x909080, 0xb8b4a0],
  shade: { base: 0.35, stratum: 0.2, mottle: 0.2, grain: 0.35 },
  speckle: 0.08,
};

const sand: PaintLayer = {
  where: [
    ["altitudeMetres", 3, 1.9],
    ["shoreMetres", 85, 45],
  ],
  ragged: 0.2,
  // It starts from the colour of the wash, or the shore would show the grid as saw teeth.
  colours: [WASH_COLOUR, 0xd8d4b0, 0xe8e0c0, 0xe8dcb8, 0xe0d4ac],
  shade: { altitudeMetres: 0.5 },
  speckle: 0.02,
};

/** One colour to a metre of depth. The dull one is coral, which grows in hollows and on the reef's outer slope. */
// biome-ignore format: a table
const SEA = [
  WASH_COLOUR, 0x6cdcd0, 0x38c8c8, 0x24acb4, 0x288088, 0x1c90b0, 0x1884b0, 0x1478ac,
  0x126ca4, 0x10649c, 0x105c94, 0x105490, 0x104c88, 0x104884, 0x104480,
];

export const TROPICAL: Landscape = {
  layers: [grass, groves, jungle, ridgeGrass, limestone, sand],
  water: { colours: SEA, deepMetres: SEA.length - 1 },
  scatter: [
    { model: "palm", colour: 0x4c8434, tolerance: 12, share: 0.34 },
    { model: "oak", colour: 0x2c642c, tolerance: 24, share: 0.3 },
    { model: "palm", colour: 0x34702c, tolerance: 24, share: 0.2 },
    { model: "palm", colour: 0x94b054, tolerance: 40, share: 0.03 },
    { model: "shrub", colour: 0x68983c, tolerance: 40, share: 0.05 },
    { model: "palm", colour: 0xe0d4ac, tolerance: 14, share: 0.03 },
    { model: "rock", colour: 0xe4dcbc, tolerance: 14, share: 0.004 },
  ],
};
