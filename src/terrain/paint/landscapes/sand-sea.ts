/** Desert: golden dunes that redden with height, on a floor of gravel and salt, with palms wherever there is water. */
import type { Landscape, PaintLayer } from "../landscape.ts";

const SHALLOWS_COLOUR = 0x80b898;

const gravel: PaintLayer = {
  where: [],
  colours: [0x8c745c, 0xa48868, 0xb89c74, 0xc4a874],
  shade: { base: 0.52, patches: 0.22, mottle: 0.2, grain: 0.12 },
  speckle: 0.06,
};

const salt: PaintLayer = {
  where: [
    ["altitudeMetres", 3.2, 2],
    ["shoreMetres", 150, 250],
  ],
  ragged: 0.3,
  colours: [0xb0a088, 0xc4bca8, 0xd4d0c8],
  shade: { base: 1.2, altitudeMetres: -0.36, mottle: 0.2, grain: 0.12 },
  speckle: 0.02,
};

const sand: PaintLayer = {
  where: [["altitudeMetres", 4.2, 7]],
  colours: [0xc8a874, 0xd4a464, 0xd08c4c, 0xc4743c],
  shade: {
    base: 0.14,
    altitudeMetres: 0.006,
    slopeDegrees: 0.01,
    crestMetres: -0.035,
    patches: 0.07,
    mottle: 0.05,
  },
  speckle: 0.025,
};

const rubble: PaintLayer = {
  where: [
    ["outcropMetres", 70, -20],
    ["crestMetres", 0.8, 0],
    ["slopeDegrees", 14, 6],
  ],
  colours: [0x7c6450, 0x9c7c5c],
  shade: { base: 0.5, mottle: 0.3, grain: 0.3 },
  speckle: 0.08,
};

const rock: PaintLayer = {
  where: [
    ["outcropMetres", 5, -35],
    ["moisture", 2.2, 0.9],
  ],
  ragged: 0.35,
  colours: [0x584440, 0x745848, 0x8c6c54, 0xa07c58],
  shade: { base: 0.2, stratum: 0.5, mottle: 0.15, crestMetres: 0.03 },
  speckle: 0.09,
};

const grass: PaintLayer = {
  where: [
    ["shoreMetres", 165, 50],
    ["altitudeMetres", 11, 5],
    ["mottle", -2, 0.2],
  ],
  colours: [0x5c8438, 0x7c8c40, 0xa8a058],
  shade: { shoreMetres: 0.007, mottle: -0.2, grain: 0.15 },
  speckle: 0.08,
};

const groves: PaintLayer = {
  where: [
    ["shoreMetres", 125, 45],
    ["altitudeMetres", 8, 5],
    ["patches", -1.2, 0],
  ],
  ragged: 0.6,
  colours: [0x345c2a, 0x487030],
  shade: { base: 0.5, grain: 0.4, mottle: 0.2 },
  speckle: 0.06,
};

const roads: PaintLayer = {
  where: [["roadMetres", 4, -3]],
  colours: [0xd0b890, 0xdcc8a4],
  shade: { base: 0.5, mottle: 0.5 },
  speckle: 0.03,
};

const beach: PaintLayer = {
  where: [
    ["altitudeMetres", 2.4, 1.2],
    ["shoreMetres", 50, 30],
  ],
  colours: [SHALLOWS_COLOUR, 0xb8b890, 0xccb88c],
  shade: { altitudeMetres: 1.2 },
  speckle: 0.03,
};

export const SAND_SEA: Landscape = {
  layers: [gravel, salt, sand, rubble, rock, grass, groves, roads, beach],
  water: { colours: [SHALLOWS_COLOUR, 0x38b0a4, 0x1c9ca0, 0x148494], deepMetres: 8 },
  scatter: [
    { model: "palm", colour: 0x3c642c, tolerance: 24, share: 0.5 },
    { model: "palm", colour: 0x7c8c40, tolerance: 28, share: 0.12 },
    { model: "shrub", colour: 0x9c9858, tolerance: 18, share: 0.06 },
    { model: "rock-dark", colour: 0x745848, tolerance: 36, share: 0.03 },
    { model: "rock-red", colour: 0xa08468, tolerance: 24, share: 0.01 },
    { model: "shrub", colour: 0xb09470, tolerance: 28, share: 0.012 },
    { model: "dead-tree", colour: 0xc4bca8, tolerance: 24, share: 0.008 },
    { model: "shrub", colour: 0xd0a064, tolerance: 30, share: 0.005 },
  ],
};
