/** Canyon country: level beds of red and cream sandstone, orange sand below them, and green only by the rivers. */
import type { Landscape, PaintLayer } from "../landscape.ts";

const SHALLOWS_COLOUR = 0x8c9870;
const BED_METRES = 10;

/** From the river up, one colour every `BED_METRES`. */
// biome-ignore format: one formation to a line
const BEDS = [
  0xa86c4c, 0x9c5c40, 0x80402e, 0x8c442e,
  0xc8a07c, 0x94685c, 0x884838,
  0xa0482a, 0xb45c34, 0x9c482c, 0xb86840,
  0xd0a87c, 0x904c38, 0x9c543c,
  0xc49c70, 0xd0b88c, 0xb88458,
  0x94482e, 0xb06c44, 0xc8a478, 0x98502e, 0xa85c38, 0xc8ac80, 0xa4603c, 0xc09868, 0xd0b88c,
];

const bedrock: PaintLayer = {
  where: [],
  colours: BEDS,
  shade: { altitudeMetres: 1 / (BED_METRES * (BEDS.length - 1)), patches: 0.006 },
  speckle: 0.05,
};

const sand: PaintLayer = {
  where: [["slopeDegrees", 24, 7]],
  colours: [0x945034, 0xac6640, 0xbc8054, 0xc8986c],
  shade: { base: 0.5, patches: 0.22, mottle: 0.14, grain: 0.08, altitudeMetres: 0.0004 },
  speckle: 0.05,
};

const washes: PaintLayer = {
  where: [
    ["moisture", 1.2, 2.3],
    ["slopeDegrees", 30, 10],
  ],
  colours: [0xbc9470, 0xc8a880],
  shade: { base: 0.5, mottle: 0.5 },
  speckle: 0.05,
};

const sage: PaintLayer = {
  where: [
    ["patches", 0.3, -0.7],
    ["mottle", -0.7, 0.6],
    ["grain", -1.2, 0.6],
    ["slopeDegrees", 24, 12],
  ],
  colours: [0x88804c, 0xa09468],
  shade: { base: 0.5, grain: 0.5 },
  speckle: 0.07,
};

const junipers: PaintLayer = {
  where: [
    ["altitudeMetres", 140, 160],
    ["patches", 0.2, -0.6],
    ["mottle", -0.3, 0.7],
    ["grain", -0.9, 0.3],
    ["slopeDegrees", 18, 10],
  ],
  colours: [0x545c34, 0x68683c],
  shade: { base: 0.5, grain: 0.3 },
  speckle: 0.06,
};

const grass: PaintLayer = {
  where: [
    ["shoreMetres", 62, 14],
    ["altitudeMetres", 12, 5],
    ["mottle", -1.6, 0],
  ],
  colours: [0x687c38, 0x88904c, 0xa89c58],
  shade: { base: 0.1, shoreMetres: 0.014, mottle: -0.25 },
  speckle: 0.08,
};

const cottonwoods: PaintLayer = {
  where: [
    ["shoreMetres", 48, 22],
    ["altitudeMetres", 9, 5],
    ["patches", 0.3, -0.3],
  ],
  ragged: 0.5,
  colours: [0x405c2a, 0x506c30],
  shade: { base: 0.5, grain: 0.5 },
  speckle: 0.06,
};

const roads: PaintLayer = {
  where: [
    ["roadMetres", 4, -3],
    ["slopeDegrees", 16, 9],
    ["shoreMetres", 15, 40],
  ],
  colours: [0xc8a880, 0xd4b890],
  shade: { base: 0.5, mottle: 0.5 },
  speckle: 0.03,
};

const sandbars: PaintLayer = {
  where: [
    ["altitudeMetres", 2.4, 0.8],
    ["shoreMetres", 30, 15],
  ],
  colours: [SHALLOWS_COLOUR, 0xa89470, 0xbc9c74],
  shade: { altitudeMetres: 1 },
  speckle: 0.05,
};

export const RED_ROCK: Landscape = {
  layers: [bedrock, sand, washes, sage, junipers, grass, cottonwoods, roads, sandbars],
  water: { colours: [SHALLOWS_COLOUR, 0x4c8c78, 0x2c7874, 0x20646c], deepMetres: 7 },
  scatter: [
    { model: "oak", colour: 0x48642c, tolerance: 20, share: 0.3 },
    { model: "pine", colour: 0x606438, tolerance: 26, share: 0.25 },
    { model: "shrub", colour: 0x94885c, tolerance: 26, share: 0.07 },
    { model: "cactus", colour: 0xb4744c, tolerance: 26, share: 0.012 },
    { model: "shrub", colour: 0xbc8860, tolerance: 36, share: 0.025 },
    { model: "rock-red", colour: 0xa46040, tolerance: 34, share: 0.014 },
  ],
};
