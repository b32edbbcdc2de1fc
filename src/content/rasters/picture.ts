/** Tells from a picture's colours how it holds heights: as greys, as one of the three kinds of map tile, or not at all. */
import type { Placement } from "./placement.ts";
import {
  type Encoding,
  isOnEarth,
  metresOrVoid,
  type Picture,
  type Raster,
  type Reading,
  tabulate,
} from "./raster.ts";

type Formula = (red: number, green: number, blue: number) => number;

/** Japan's tiles hold centimetres as a signed number of 24 bits, the lowest of which is the void. */
const GSI_VOID = 0x800000;

export const TILES = {
  terrarium: (red, green, blue) => red * 256 + green + blue / 256 - 32_768,
  "terrain-rgb": (red, green, blue) => (red * 65_536 + green * 256 + blue - 100_000) / 10,
  gsi(red, green, blue) {
    const value = red * 65_536 + green * 256 + blue;
    return value === GSI_VOID ? NaN : (value < GSI_VOID ? value : value - 2 * GSI_VOID) / 100;
  },
} as const satisfies Partial<Record<Encoding, Formula>>;

/** From the deepest quarry to the top of Fuji. */
const IN_JAPAN_METRES = { least: -200, most: 3800 } as const;
/** The shore of the Dead Sea is the lowest land. */
const LOWEST_LAND_METRES = -450;
/** Japan's tiles have no alpha, and are of this size or, when enlarged or stitched together, a multiple of it. */
const GSI_PIXELS = 256;
/** Where Japan's heights cross zero or meet a void, the top byte leaps by at least this. */
const GSI_LEAP = 120;
/** Channels this far apart, as a share of white, are still grey: a lossy or colour-managed save does that. */
const GREY_SPREAD = 0.05;
/** A guess must fit this share of the pixels that are looked at. */
const FITTING_SHARE = 0.98;
const MOST_PROBES = 20_011;
/**
 * A tile's middle byte runs through all its values and its top byte through few, and its bottom byte is noise or
 * nothing. In a photograph the three rise and fall together, by about the same steps.
 */
const MOST_RED_STEP_SHARE = 0.1;

export function pictureRaster(picture: Picture, placement: Placement | null = null): Raster {
  const { width, height, channels, samples, white, indices, clear } = picture;
  const cells = width * height;
  const hasAlpha = channels % 2 === 0;
  const step = channels < 3 ? 0 : 1;
  const apply = (formula: Formula, cell: number): number =>
    formula(samples[cell * channels], samples[cell * channels + step], samples[cell * channels + 2 * step]);
  const isClear = (cell: number): boolean =>
    clear
      ? clear.every((sample, channel) => samples[cell * channels + channel] === sample)
      : hasAlpha && samples[(cell + 1) * channels - 1] === 0;
  const probes = Array.from({ length: Math.min(cells, MOST_PROBES) }, (_, probe) =>
    Math.floor(probe * Math.max(1, cells / MOST_PROBES)),
  );
  // Some programs leave the whole of an unused alpha channel at zero.
  const hasHoles = !probes.every(isClear);
  const isVoid = (cell: number): boolean => hasHoles && isClear(cell);
  const seen = probes.filter((cell) => !isVoid(cell));
  const mostly = (holds: (cell: number) => boolean): boolean =>
    seen.filter(holds).length >= FITTING_SHARE * seen.length;
  const reading = (encoding: Encoding, valueAt: (cell: number) => number): Reading => ({
    encoding,
    isMetres: encoding in TILES,
    heights: () => tabulate(cells, (cell) => (isVoid(cell) ? NaN : valueAt(cell))),
  });

  const readings = [reading("grey", (cell) => apply(greyOf, cell))];
  let guess = mostly((cell) => apply(spreadOf, cell) <= GREY_SPREAD * white) ? readings[0] : undefined;
  const warnings: string[] = [];
  if (channels >= 3 && white === 255) {
    for (const [encoding, formula] of Object.entries(TILES))
      readings.push(reading(encoding as Encoding, (cell) => metresOrVoid(apply(formula, cell))));
    const isGsiVoid = (cell: number): boolean => Number.isNaN(apply(TILES.gsi, cell));
    const fits = (encoding: keyof typeof TILES, holds: (metres: number) => boolean): boolean =>
      mostly((cell) => apply(Math.max, cell) === 0 || holds(apply(TILES[encoding], cell)));
    // Japan's void has the colour of Terrarium's sea, so only the other pixels tell them apart.
    const solid = seen.map((cell) => apply(TILES.gsi, cell)).filter((metres) => !Number.isNaN(metres));
    const mayBeGsi = solid.length > 0 && solid.filter(isInJapan).length >= FITTING_SHARE * solid.length;
    const longestStep = mayBeGsi ? GSI_LEAP : Infinity;
    const stepsOf = (formula: Formula, longest: number): number =>
      seen
        .map((cell) => Math.abs(apply(formula, cell) - apply(formula, Math.max(0, cell - 1))))
        .reduce((sum, step) => sum + (step < longest ? step : 0), 0);
    const isTile =
      stepsOf((red) => red, longestStep) <= MOST_RED_STEP_SHARE * stepsOf((_, green) => green, Infinity);
    const mayBeRgb = fits("terrain-rgb", isOnEarth);
    const isAsServed = !hasAlpha && width === GSI_PIXELS;
    const isTooDeep = isAsServed
      ? !fits("terrain-rgb", isLand)
      : fits("terrain-rgb", (metres) => !isLand(metres));
    const isGsi = mayBeGsi && (seen.some(isGsiVoid) || !mayBeRgb || isTooDeep);
    const likeliest = isGsi ? "gsi" : mayBeRgb ? "terrain-rgb" : fits("terrarium", isOnEarth) && "terrarium";
    if (!guess && isTile) guess = readings.find(({ encoding }) => encoding === likeliest);
    const isAmbiguous =
      mayBeGsi && mayBeRgb && !hasAlpha && width % GSI_PIXELS === 0 && !seen.some(isGsiVoid);
    if (guess?.isMetres && isAmbiguous)
      warnings.push("Its colours fit both Terrain-RGB and Japan's GSI tiles, which differ only in scale.");
  }
  if (indices) readings.push(reading("palette", (cell) => indices[cell]));
  return {
    width,
    height,
    placement,
    readings: readings.toSorted((a, b) => Number(b === guess) - Number(a === guess)),
    picture,
    isColourful: !guess,
    warnings,
  };
}

function greyOf(red: number, green: number, blue: number): number {
  return Math.round((red + green + blue) / 3);
}

function spreadOf(red: number, green: number, blue: number): number {
  return Math.max(red, green, blue) - Math.min(red, green, blue);
}

function isLand(metres: number): boolean {
  return metres >= LOWEST_LAND_METRES;
}

function isInJapan(metres: number): boolean {
  return metres >= IN_JAPAN_METRES.least && metres <= IN_JAPAN_METRES.most;
}
