/** A map file once it is decoded: a grid, north at the top, and the ways in which its numbers may mean heights. */

export const ENCODINGS = {
  grey: "Grey",
  terrarium: "Terrarium",
  "terrain-rgb": "Terrain-RGB",
  palette: "Palette order",
  bytes: "8 bits",
  "little-endian": "16 bits, Windows",
  "big-endian": "16 bits, Mac",
  metres: "Metres",
} as const;

export type Encoding = keyof typeof ENCODINGS;

export interface Reading {
  readonly encoding: Encoding;
  /** If not, the values are levels of no known size. */
  readonly isMetres: boolean;
  /** A new array, row by row. A void is NaN. */
  heights(): Float32Array;
}

export interface Picture {
  readonly width: number;
  readonly height: number;
  /** Grey, grey and alpha, RGB, or RGB and alpha: 1 to 4 samples a pixel. */
  readonly channels: number;
  readonly samples: ArrayLike<number>;
  readonly white: number;
  /** If it has a palette, each pixel's place in that. */
  readonly indices?: Uint8Array;
  /** With no alpha, the samples of the one colour that stands for a clear pixel. */
  readonly clear?: Uint16Array;
}

export interface Raster {
  readonly width: number;
  readonly height: number;
  /** A cell's size from west to east over its size from north to south. */
  readonly cellAspect: number;
  /** The likeliest comes first. */
  readonly readings: readonly Reading[];
  /** Null if it cannot serve as a colour map. */
  readonly picture: Picture | null;
  /** No reading fits it well, so it is more likely a colour map than a height map. */
  readonly isColourful: boolean;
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

export function metresOrVoid(value: number): number {
  return value < DEEPEST_METRES || value > LARGEST_HEIGHT || UNDECLARED_VOIDS.includes(value) ? NaN : value;
}
