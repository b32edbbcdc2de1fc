/** Volcanic country: black flows and live lava across bright moss, under ribs of ash and rusty cinders. */
import type { Condition, Landscape, PaintLayer } from "../landscape.ts";

const SHALLOWS_COLOUR = 0x3c5858;

/** Thin winding lines, where the mottle passes through zero. */
const VEINS: readonly Condition[] = [
  ["mottle", -0.17, -0.05],
  ["mottle", 0.17, 0.05],
];

const ash: PaintLayer = {
  where: [],
  colours: [0x3c383c, 0x585050, 0x78706c],
  shade: { base: 0.6, patches: 0.2, mottle: 0.2, grain: 0.1, altitudeMetres: -0.0015 },
  speckle: 0.08,
};

/** Steam has stained the ribs between the gullies. */
const ribs: PaintLayer = {
  where: [
    ["hillsideDegrees", 9, 20],
    ["crestMetres", -0.2, 1.6],
  ],
  ragged: 0.25,
  colours: [0x302c34, 0x483438, 0x6c4034],
  shade: { base: 0.35, patches: 0.3, stratum: 0.3, crestMetres: 0.04 },
  speckle: 0.09,
};

/** Pale pumice washes down every gully, and fans out below. */
const pumice: PaintLayer = {
  where: [
    ["moisture", 1.05, 1.75],
    ["hillsideDegrees", 2, 9],
  ],
  colours: [0x948c84, 0xbcb4a4],
  shade: { base: 0.5, mottle: 0.4 },
  speckle: 0.06,
};

const moss: PaintLayer = {
  where: [
    ["altitudeMetres", 250, 30],
    ["flowMetres", 0, 90],
    ["patches", 0.8, -0.3],
    ["slopeDegrees", 48, 28],
    ["crestMetres", 5, 0],
  ],
  ragged: 0.45,
  colours: [0x385830, 0x507030, 0x748438, 0x989448],
  shade: { base: 0.62, patches: 0.35, mottle: 0.26, grain: 0.12, moisture: -0.1, crestMetres: 0.05 },
  speckle: 0.08,
};

const woods: PaintLayer = {
  where: [
    ["altitudeMetres", 150, 70],
    ["patches", -0.1, -0.7],
    ["flowMetres", 40, 130],
    ["ventMetres", 90, 170],
    ["slopeDegrees", 38, 28],
  ],
  ragged: 0.4,
  colours: [0x284428, 0x34542c],
  shade: { base: 0.5, grain: 0.5 },
  speckle: 0.06,
};

const crags: PaintLayer = {
  where: [["slopeDegrees", 42, 54]],
  ragged: 0.3,
  colours: [0x38343c, 0x504448, 0x784434, 0x8c7c6c],
  shade: { base: 0.05, stratum: 0.8, mottle: 0.12 },
  speckle: 0.08,
};

const cinders: PaintLayer = {
  where: [
    ["ventMetres", 130, 10],
    ["hillsideDegrees", 5, 20],
  ],
  ragged: 0.25,
  colours: [0x2c282c, 0x403034, 0x64342c, 0x844830],
  shade: { base: 0.8, ventMetres: -0.006, mottle: 0.28, grain: 0.12, crestMetres: 0.04, moisture: -0.35 },
  speckle: 0.1,
};

const sulphur: PaintLayer = {
  where: [
    ["ventMetres", 25, -25],
    ["mottle", 0.1, 0.9],
  ],
  ragged: 0.2,
  colours: [0x948c48, 0xb0b458, 0xc4c490],
  shade: { base: 0.4, grain: 0.3, patches: 0.3 },
  speckle: 0.06,
};

const flows: PaintLayer = {
  where: [["flowMetres", 8, -10]],
  ragged: 0.3,
  colours: [0x28282c, 0x3c3840, 0x5c5864],
  shade: { base: 0.45, crestMetres: 0.2, mottle: 0.25, grain: 0.25 },
  speckle: 0.12,
};

const beach: PaintLayer = {
  where: [["shoreMetres", 100, 55]],
  ragged: 0.2,
  colours: [SHALLOWS_COLOUR, 0x34343c, 0x404048, 0x504c50],
  shade: { altitudeMetres: 0.35 },
  speckle: 0.06,
};

const embers: PaintLayer = {
  where: [["lavaMetres", 26, 4]],
  colours: [0x2c2028, 0x581c18, 0xa82c0c],
  shade: { base: 0.8, lavaMetres: -0.05, grain: 0.2 },
  speckle: 0.1,
};

const CRACKS: Omit<PaintLayer, "where"> = {
  colours: [0xd02c04, 0xf85408, 0xff8818],
  shade: { base: 0.45, grain: 0.3, patches: 0.2 },
  speckle: 0,
};

const bankCracks: PaintLayer = {
  ...CRACKS,
  where: [["lavaMetres", 50, 10], ["flowMetres", 0, -12], ...VEINS],
};

/** An old flow is still hot where it lies thickest. */
const flowCracks: PaintLayer = {
  ...CRACKS,
  where: [["flowMetres", -20, -50], ["patches", 0.2, 0.6], ["hillsideDegrees", 20, 10], ...VEINS],
};

/** What spills over the great crater's rim runs down the gullies, and shows from everywhere. */
const spills: PaintLayer = {
  ...CRACKS,
  where: [
    ["ventMetres", 295, 200],
    ["altitudeMetres", 190, 260],
    ["moisture", 0.95, 1.25],
  ],
};

const lava: PaintLayer = {
  where: [["lavaMetres", 4, -3]],
  colours: [0xd83008, 0xf85408, 0xff8414],
  shade: { base: 0.65, mottle: 0.25, grain: 0.25 },
  speckle: 0,
};

const seams: PaintLayer = {
  where: [["lavaMetres", 0, -10], ...VEINS],
  colours: [0xffa820, 0xffc830],
  shade: { base: 0.5, grain: 0.5 },
  speckle: 0,
};

/** Rafts of it drift on the lava, with bright seams between them. */
const CRUST: Omit<PaintLayer, "where"> = {
  colours: [0xc83008, 0x581814, 0x2c1c20],
  shade: { base: 0.45, lavaMetres: -0.004, grain: 0.3 },
  speckle: 0.05,
};

const crusts: readonly PaintLayer[] = [1, -1].map((side) => ({
  ...CRUST,
  where: [
    ["lavaMetres", -3, -14],
    ["mottle", 0.25 * side, 0.6 * side],
  ],
}));

export const VOLCANIC: Landscape = {
  layers: [
    ash,
    ribs,
    pumice,
    moss,
    woods,
    cinders,
    crags,
    sulphur,
    flows,
    beach,
    embers,
    bankCracks,
    flowCracks,
    spills,
    lava,
    seams,
    ...crusts,
  ],
  water: { colours: [SHALLOWS_COLOUR, 0x2c6870, 0x205c74, 0x1c4868], deepMetres: 12 },
  scatter: [
    { model: "pine", colour: 0x2c4c28, tolerance: 16, share: 0.32 },
    { model: "shrub", colour: 0x507030, tolerance: 24, share: 0.06 },
    { model: "rock-dark", colour: 0x3c3840, tolerance: 16, share: 0.03 },
    { model: "dead-tree", colour: 0x68605c, tolerance: 20, share: 0.07 },
    { model: "rock-dark", colour: 0x748438, tolerance: 30, share: 0.02 },
    { model: "rock-dark", colour: 0x64342c, tolerance: 26, share: 0.025 },
  ],
  glow: { colour: 0xff7818, tolerance: 116 },
};
