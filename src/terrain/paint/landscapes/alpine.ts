/** High country in winter: snow wherever it can lie, pine woods low down, and dark rock where it cannot. */
import type { Landscape, PaintLayer } from "../landscape.ts";

const SHELF_ICE_COLOUR = 0xa4ccd0;

/** Well short of white, so that a sunlit slope still shows its shape. */
const snow: PaintLayer = {
  where: [],
  colours: [0xc8d4e8, 0xd4dcec, 0xdce4f0],
  shade: { base: 0.6, mottle: 0.2, crestMetres: 0.06, patches: 0.1 },
  speckle: 0.012,
};

/** A shade less blue than the rest, which is how lone pines know to stay below the tree line. */
const lowSnow: PaintLayer = {
  where: [["altitudeMetres", 110, 60]],
  colours: [0xd0d8e0, 0xd8e0e4],
  shade: { base: 0.5, mottle: 0.5 },
  speckle: 0.008,
};

const heath: PaintLayer = {
  where: [
    ["altitudeMetres", 70, 10],
    ["patches", -0.3, -1.2],
    ["mottle", -0.6, 0.6],
  ],
  ragged: 0.5,
  colours: [0x8c8878, 0xaca490, 0xc4c0b4],
  shade: { base: 0.6, mottle: -0.3, grain: 0.35 },
  speckle: 0.04,
};

/** Its green sets it apart from the rock, which is grey, so that pines keep off the cliffs. */
const woods: PaintLayer = {
  where: [
    ["patches", -0.35, 0.3],
    ["altitudeMetres", 150, 40],
    ["shoreMetres", 10, 40],
    ["hillsideDegrees", -6, 9],
  ],
  ragged: 0.35,
  colours: [0x30504c, 0x486864, 0x8ca4a4],
  shade: { base: 0.4, mottle: 0.2, grain: 0.4 },
  speckle: 0.05,
};

const STONE: Omit<PaintLayer, "where"> = {
  ragged: 0.4,
  colours: [0x343844, 0x484c58, 0x5c606c, 0x7c7c84],
  shade: { base: 0.12, stratum: 0.5, mottle: 0.25, grain: 0.15, patches: 0.12, crestMetres: 0.02 },
  speckle: 0.1,
};

/** Snow stays in the couloirs, however steep. */
const faces: PaintLayer = {
  ...STONE,
  where: [
    ["slopeDegrees", 36, 48],
    ["crestMetres", -3.5, 0.5],
  ],
};

const aretes: PaintLayer = {
  ...STONE,
  where: [
    ["crestMetres", 2, 9],
    ["hillsideDegrees", 22, 38],
  ],
};

/** Snow lodges on ledges and between trees, and breaks up the dark of both. */
const dusting: PaintLayer = {
  ...snow,
  where: [
    ["grain", 0.45, 1.2],
    ["mottle", 0.6, -0.6],
    ["slopeDegrees", 66, 48],
  ],
};

const moraines: PaintLayer = {
  where: [
    ["flowMetres", 34, 6],
    ["altitudeMetres", 130, 70],
  ],
  ragged: 0.5,
  colours: [0x606068, 0x8c9098],
  shade: { base: 0.5, mottle: 0.3, grain: 0.4 },
  speckle: 0.06,
};

/** Strata follow the contours, and so do the bands across a glacier. */
const ice: PaintLayer = {
  where: [["flowMetres", 16, -12]],
  ragged: 0.4,
  colours: [0x8cbcd4, 0xb0d4e4, 0xd0e4ec],
  shade: { base: 0.1, stratum: 0.35, crestMetres: 0.08, altitudeMetres: 0.004 },
  speckle: 0.03,
};

const crevasses: PaintLayer = {
  where: [
    ["flowMetres", 0, -15],
    ["crestMetres", 0.3, -1.2],
    ["altitudeMetres", 170, 110],
  ],
  colours: [0x4888b0, 0x70acd0],
  shade: { base: 0.5, grain: 0.5 },
  speckle: 0.04,
};

const roads: PaintLayer = {
  where: [["roadMetres", 8, 2]],
  colours: [0x888c94, 0x9ca0a8],
  shade: { base: 0.5, mottle: 0.5 },
  speckle: 0.02,
};

const shelfIce: PaintLayer = {
  where: [["altitudeMetres", 2.2, 0.4]],
  colours: [SHELF_ICE_COLOUR, 0xc8dce4],
  shade: { altitudeMetres: 0.7 },
  speckle: 0.02,
};

export const ALPINE: Landscape = {
  layers: [snow, lowSnow, heath, woods, faces, aretes, dusting, moraines, ice, crevasses, roads, shelfIce],
  water: { colours: [SHELF_ICE_COLOUR, 0x48a0a4, 0x247c88, 0x1a6474, 0x154e62], deepMetres: 12 },
  scatter: [
    { model: "pine", colour: 0x3c6058, tolerance: 14, share: 0.3 },
    { model: "snow-pine", colour: 0x40685c, tolerance: 17, share: 0.36 },
    { model: "snow-pine", colour: 0x648480, tolerance: 20, share: 0.35 },
    { model: "rock", colour: 0xb0a890, tolerance: 20, share: 0.03 },
    { model: "dead-tree", colour: 0xb0a890, tolerance: 20, share: 0.015 },
    { model: "pine", colour: 0xd4dce0, tolerance: 6, share: 0.01 },
    { model: "snow-pine", colour: 0xd4dce0, tolerance: 6, share: 0.018 },
    { model: "rock-dark", colour: 0xd4dce4, tolerance: 12, share: 0.007 },
  ],
};
