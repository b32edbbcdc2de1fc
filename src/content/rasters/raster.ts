/** A map file once it is decoded: a grid, north at the top, and the ways in which its numbers may mean heights. */
import type { Placement, Size } from "./placement.ts";

export const ENCODINGS = {
  grey: "Grey",
  terrarium: "Terrarium",
  "terrain-rgb": "Terrain-RGB",
  gsi: "Japan's GSI",
  palette: "Palette order",
  bytes: "8 bits",
  "little-endian": "16 bits, Windows",
  "big-endian": "16 bits, Mac",
  "signed-little-endian": "Signed, Windows",
  "signed-big-endian": "Signed, Mac",
  "float-little-endian": "Floats, Windows",
  "float-big-endian": "Floats, Mac",
  doubles: "Doubles",
  "grey-alpha": "Grey and alpha",
  rgb: "RGB",
  rgba: "RGBA",
  rgb16: "RGB, 16 bits",
  rgba16: "RGBA, 16 bits",
  floats: "Floats",
  metres: "Metres",
} as const;

export type Encoding = keyof typeof ENCODINGS;

export interface Reading {
  readonly encoding: Encoding;
  /** If not, the values are levels of no known size. */
  readonly isMetres: boolean;
  /** For a file that does not give its size: those that its length allows, the likeliest first. */
  readonly sizes?: readonly Size[];
  /** A new array, row by row. A void is NaN. */
  heights(): Float32Array;
}

export interface Picture extends Size {
  /** Grey, grey and alpha, RGB, or RGB and alpha: 1 to 4 samples a pixel. */
  readonly channels: number;
  readonly samples: ArrayLike<number>;
  readonly white: number;
  /** If it has a palette, each pixel's place in that. */
  readonly indices?: Uint8Array;
  /** With no alpha, the samples of the one colour that stands for a clear pixel. */
  readonly clear?: Uint16Array;
}

export interface Raster extends Size {
  /** Null if the file does not say where it lies. */
  readonly placement: Placement | null;
  /** The likeliest comes first. */
  readonly readings: readonly Reading[];
  /** Null if it cannot serve as a colour map. */
  readonly picture: Picture | null;
  /** No reading fits it well, so it is more likely a colour map than a height map. */
  readonly isColourful: boolean;
  readonly warnings?: readonly string[];
  /** Why even the likeliest reading is probably wrong, so that the player must choose one. */
  readonly doubt?: string;
}

/** A raster that can be read in only one way. */
export function plainRaster({ width, height }: Size, placement: Placement | null, reading: Reading): Raster {
  return { width, height, placement, readings: [reading], picture: null, isColourful: false };
}

export function inMetres(values: Float32Array): Reading {
  return { encoding: "metres", isMetres: true, heights: () => values.slice() };
}

export function tabulate(cells: number, valueAt: (cell: number) => number): Float32Array {
  const values = new Float32Array(cells);
  for (let cell = 0; cell < cells; cell++) values[cell] = valueAt(cell);
  return values;
}

/** The deepest trench is 11 km down. */
const DEEPEST_METRES = -12_000;
/** Many files mark voids with one of these, and do not say so. */
const UNDECLARED_VOIDS = [-9999, -10_000];
const LARGEST_HEIGHT = 1e30;
const ON_EARTH_METRES = { least: -11_000, most: 9000 } as const;

export function isOnEarth(metres: number): boolean {
  return metres >= ON_EARTH_METRES.least && metres <= ON_EARTH_METRES.most;
}

export function metresOrVoid(value: number): number {
  return value < DEEPEST_METRES || value > LARGEST_HEIGHT || UNDECLARED_VOIDS.includes(value) ? NaN : value;
}
