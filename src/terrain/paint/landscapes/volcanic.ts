/** Volcanic country: pale ash, rusty cinders, dark flows and live lava, with scrub where the ground has had time. */
import type { Coat, Landscape } from "../landscape.ts";

const SHALLOWS_COLOUR = 0x3c5858;

const ash: Coat = {
  where: [],
  colours: [0x6c6464, 0x847c78, 0x989088, 0xaca494],
  shade: { base: 0.55, patches: 0.2, mottle: 0.14, grain: 0.08, altitudeMetres: -0.001, moisture: 0.06 },
  speckle: 0.06,
};

/** Beds of older ash, which steam has stained. */
const tuff: Coat = {
  where: [["hillsideDegrees", 7, 24]],
  colours: [0x686068, 0x7c6c64, 0x906c58, 0xa48c70],
  shade: { base: 0.35, patches: 0.25, stratum: 0.35, crestMetres: 0.05, altitudeMetres: -0.001 },
  speckle: 0.07,
};

const ashfall: Coat = {
  where: [
    ["moisture", 0.7, 1.6],
    ["hillsideDegrees", 7, 24],
  ],
  colours: [0x7c7470, 0x98908c],
  shade: { base: 0.5, mottle: 0.5 },
  speckle: 0.06,
};

const lapilli: Coat = {
  where: [
    ["patches", 0.3, 1.1],
    ["hillsideDegrees", 16, 6],
  ],
  colours: [0x785850, 0x8c6450],
  shade: { base: 0.5, mottle: 0.3, grain: 0.3 },
  speckle: 0.08,
};

const SCRUB: Omit<Coat, "where"> = {
  colours: [0x4c6434, 0x68703c, 0x847c4c],
  shade: { base: 0.4, patches: 0.2, mottle: 0.15, shoreMetres: 0.0003, grain: 0.2 },
  speckle: 0.09,
};

const coastalScrub: Coat = {
  ...SCRUB,
  where: [
    ["shoreMetres", 900, 200],
    ["flowMetres", 10, 110],
    ["patches", 1.4, 0],
    ["slopeDegrees", 44, 28],
  ],
};

const tussocks: Coat = {
  ...SCRUB,
  where: [
    ["altitudeMetres", 110, 30],
    ["patches", -0.1, -0.9],
    ["flowMetres", 40, 220],
    ["grain", -1.4, 0.4],
    ["slopeDegrees", 36, 20],
  ],
};

const woods: Coat = {
  where: [
    ["altitudeMetres", 110, 50],
    ["patches", 0, -0.6],
    ["shoreMetres", 900, 450],
    ["flowMetres", 120, 240],
    ["ventMetres", 130, 220],
    ["slopeDegrees", 36, 26],
  ],
  ragged: 0.4,
  colours: [0x324c2c, 0x405c34],
  shade: { base: 0.5, grain: 0.5 },
  speckle: 0.06,
};

const crags: Coat = {
  where: [["slopeDegrees", 40, 54]],
  ragged: 0.3,
  colours: [0x64585c, 0x886050, 0x986848, 0xa08c74],
  shade: { base: 0.1, stratum: 0.75, mottle: 0.12 },
  speckle: 0.08,
};

const cinders: Coat = {
  where: [
    ["ventMetres", 130, 10],
    ["hillsideDegrees", 5, 20],
  ],
  colours: [0x5c4c4c, 0x784840, 0x94503c, 0x9c6444],
  shade: { base: 0.62, ventMetres: -0.005, mottle: 0.16, stratum: 0.15, moisture: -0.15 },
  speckle: 0.08,
};

const sulphur: Coat = {
  where: [
    ["ventMetres", 25, -25],
    ["mottle", 0.1, 0.9],
  ],
  colours: [0xa08c4c, 0xc0a844, 0xc4b878],
  shade: { base: 0.4, grain: 0.3, patches: 0.3 },
  speckle: 0.06,
};

const flows: Coat = {
  where: [["flowMetres", 8, -10]],
  ragged: 0.3,
  colours: [0x544c50, 0x645c5c, 0x7c6c64],
  shade: { base: 0.5, crestMetres: 0.12, mottle: 0.2, grain: 0.2 },
  speckle: 0.1,
};

const beach: Coat = {
  where: [["shoreMetres", 100, 55]],
  ragged: 0.2,
  colours: [SHALLOWS_COLOUR, 0x34343c, 0x404048, 0x504c50],
  shade: { altitudeMetres: 0.35 },
  speckle: 0.06,
};

const embers: Coat = {
  where: [["lavaMetres", 22, 4]],
  colours: [0x38282c, 0x582420],
  shade: { base: 0.9, lavaMetres: -0.07, grain: 0.3 },
  speckle: 0.1,
};

const lava: Coat = {
  where: [["lavaMetres", 4, -3]],
  colours: [0xb82808, 0xec4c08, 0xff7010, 0xff9820],
  shade: { base: 0.4, lavaMetres: -0.025, mottle: 0.25, grain: 0.15 },
  speckle: 0,
};

/** Rafts of it drift on the lakes, where the lava lies long enough to cool. */
const crust: Coat = {
  where: [
    ["lavaMetres", -8, -26],
    ["mottle", -0.25, 0.6],
  ],
  colours: [0xc83808, 0x501c18],
  shade: { base: 0.2, mottle: 0.9, grain: 0.3 },
  speckle: 0.05,
};

export const VOLCANIC: Landscape = {
  coats: [
    ash,
    tuff,
    ashfall,
    lapilli,
    coastalScrub,
    tussocks,
    woods,
    cinders,
    crags,
    sulphur,
    flows,
    beach,
    embers,
    lava,
    crust,
  ],
  water: { colours: [SHALLOWS_COLOUR, 0x2c6870, 0x205c74, 0x1c4868], deepMetres: 12 },
  scatter: [
    { model: "pine", colour: 0x385430, tolerance: 18, share: 0.32 },
    { model: "shrub", colour: 0x68703c, tolerance: 28, share: 0.06 },
    { model: "rock-dark", colour: 0x605858, tolerance: 18, share: 0.02 },
    { model: "dead-tree", colour: 0x8c847c, tolerance: 24, share: 0.014 },
    { model: "rock", colour: 0x847870, tolerance: 36, share: 0.016 },
    { model: "rock-red", colour: 0x8c5440, tolerance: 24, share: 0.012 },
  ],
  glow: { colour: 0xff7010, tolerance: 112 },
};
