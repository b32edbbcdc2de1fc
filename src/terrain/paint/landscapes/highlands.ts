/** What height does to any country: forest up to the tree line, then turf, then scree and bare rock, and snow over all. */
import type { Landscape, PaintLayer } from "../landscape.ts";

/** Above the sea, in the real world. */
export interface Lines {
  readonly treeLineMetres: number;
  readonly snowLineMetres: number;
}

/** Nothing else comes near it, so that its pines keep to it. */
const FOREST_COLOUR = 0x1e3e34;

const STONE: Omit<PaintLayer, "where"> = {
  ragged: 0.4,
  colours: [0x3c3e46, 0x54545a, 0x706c6a, 0x8e887e],
  shade: { base: 0.2, stratum: 0.42, mottle: 0.2, grain: 0.12, patches: 0.16, crestMetres: 0.03 },
  speckle: 0.1,
};

/** Well short of white, so that a sunlit slope still shows its shape. */
const SNOW: Omit<PaintLayer, "where"> = {
  ragged: 0.35,
  colours: [0xc8d4e8, 0xd4dcec, 0xdce4f0],
  shade: { base: 0.6, mottle: 0.2, crestMetres: 0.06, patches: 0.1 },
  speckle: 0.012,
};

function greenZones({ treeLineMetres: trees, snowLineMetres: snow }: Lines): PaintLayer[] {
  const bare = trees + 0.6 * (snow - trees);
  return [
    {
      where: [
        ["elevationMetres", trees - 1300, trees - 600],
        ["hillsideDegrees", 7, 17],
        ["slopeDegrees", 58, 46],
        ["patches", -1.2, -0.2],
        ["moisture", 2.6, 1.6],
        ["shoreMetres", 8, 30],
      ],
      ragged: 0.35,
      colours: [0x1a382e, FOREST_COLOUR, 0x264838],
      shade: { base: 0.5, mottle: 0.3, grain: 0.3 },
      speckle: 0.1,
    },
    {
      where: [
        ["elevationMetres", trees - 180, trees + 180],
        ["shoreMetres", 4, 12],
      ],
      ragged: 0.3,
      colours: [0x4c7040, 0x66803e, 0x868c4a, 0x968a58, 0x80684c],
      shade: { base: 0.42, patches: -0.2, mottle: 0.2, crestMetres: 0.05, moisture: -0.14, grain: 0.12 },
      speckle: 0.09,
    },
    {
      where: [
        ["elevationMetres", bare - 260, bare + 260],
        ["shoreMetres", 4, 12],
      ],
      ragged: 0.45,
      colours: [0x68645e, 0x847e72, 0x9c9686],
      shade: { base: 0.3, mottle: 0.2, moisture: 0.22, grain: 0.2, patches: 0.15 },
      speckle: 0.1,
    },
    {
      ...STONE,
      where: [
        ["elevationMetres", trees - 250, trees],
        ["slopeDegrees", 36, 50],
      ],
    },
  ];
}

function snowZones({ snowLineMetres: snow }: Lines): PaintLayer[] {
  const high = ["elevationMetres", snow - 260, snow + 200] as const;
  return [
    // Old snow lies on in the gullies.
    {
      ...SNOW,
      where: [
        ["elevationMetres", snow - 650, snow - 100],
        ["crestMetres", 0.5, -3],
        ["slopeDegrees", 55, 42],
      ],
    },
    { ...SNOW, where: [high] },
    {
      where: [high, ["hillsideDegrees", 17, 9], ["crestMetres", 0.4, -0.8]],
      colours: [0x8cbcd4, 0xb0d4e4, 0xd0e4ec],
      shade: { base: 0.35, stratum: 0.5, crestMetres: 0.08 },
      speckle: 0.03,
    },
    { ...STONE, where: [high, ["slopeDegrees", 41, 54], ["crestMetres", -3.5, 0.5]] },
    { ...STONE, where: [high, ["crestMetres", 3, 9], ["hillsideDegrees", 26, 40]] },
    {
      ...SNOW,
      ragged: undefined,
      where: [high, ["grain", 0.45, 1.2], ["mottle", 0.6, -0.6], ["slopeDegrees", 68, 50]],
    },
  ];
}

/** Dry country has no tree line, only snow. Layers that lie wholly above `topMetres` are left out. */
export function withHighlands(
  lowland: Landscape,
  lines: Lines,
  isGreen: boolean,
  topMetres: number,
): Landscape {
  const zones = [...(isGreen ? greenZones(lines) : []), ...snowZones(lines)];
  return {
    water: lowland.water,
    layers: [...lowland.layers, ...zones.filter(({ where: [[, from]] }) => from < topMetres)],
    scatter: [
      { model: "pine", colour: FOREST_COLOUR, tolerance: 12, share: 0.5 },
      ...lowland.scatter,
      { model: "rock-dark", colour: 0xd4dce4, tolerance: 12, share: 0.004 },
    ],
  };
}
