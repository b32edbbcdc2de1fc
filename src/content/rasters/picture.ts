/** Tells from a picture's colours how it holds heights: as greys, as one of the two kinds of map tile, or not at all. */
import { type Encoding, metresOrVoid, type Picture, type Raster, type Reading, tabulate } from "./raster.ts";

type Formula = (red: number, green: number, blue: number) => number;

const TILES = {
  terrarium: (red, green, blue) => red * 256 + green + blue / 256 - 32_768,
  "terrain-rgb": (red, green, blue) => (red * 65_536 + green * 256 + blue - 100_000) / 10,
} as const satisfies Partial<Record<Encoding, Formula>>;

const ON_EARTH_METRES = { least: -11_000, most: 9000 } as const;
/** Channels this far apart, as a share of white, are still grey: a lossy or colour-managed save does that. */
const GREY_SPREAD = 0.05;
/** A guess must fit this share of the pixels that are looked at. */
const FITTING_SHARE = 0.98;
const MOST_LOOKS = 20_011;
/**
 * A tile's middle byte runs through all its values and its top byte through few, and its bottom byte is noise or
 * nothing. In a photograph the three rise and fall together, by about the same steps.
 */
const MOST_RED_STEP_SHARE = 0.1;

export function pictureRaster(picture: Picture, cellAspect = 1): Raster {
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
  const looks = Array.from({ length: Math.min(cells, MOST_LOOKS) }, (_, look) =>
    Math.floor(look * Math.max(1, cells / MOST_LOOKS)),
  );
  // Some programs leave the whole of an unused alpha channel at zero.
  const hasHoles = !looks.every(isClear);
  const isVoid = (cell: number): boolean => hasHoles && isClear(cell);
  const seen = looks.filter((cell) => !isVoid(cell));
  const mostly = (holds: (cell: number) => boolean): boolean =>
    seen.filter(holds).length >= FITTING_SHARE * seen.length;
  const reading = (encoding: Encoding, valueAt: (cell: number) => number): Reading => ({
    encoding,
    isMetres: encoding in TILES,
    heights: () => tabulate(cells, (cell) => (isVoid(cell) ? NaN : valueAt(cell))),
  });

  const readings = [reading("grey", (cell) => apply(greyOf, cell))];
  let guess = mostly((cell) => apply(spreadOf, cell) <= GREY_SPREAD * white) ? readings[0] : undefined;
  if (channels >= 3 && white === 255) {
    const stepsOf = (formula: Formula): number =>
      seen.reduce(
        (sum, cell) => sum + Math.abs(apply(formula, cell) - apply(formula, Math.max(0, cell - 1))),
        0,
      );
    const isTile = stepsOf((red) => red) <= MOST_RED_STEP_SHARE * stepsOf((_, green) => green);
    for (const [encoding, formula] of Object.entries(TILES)) {
      const metresAt = (cell: number): number => metresOrVoid(apply(formula, cell));
      const tile = reading(encoding as Encoding, metresAt);
      const isBlack = (cell: number): boolean => apply(Math.max, cell) === 0;
      if (isTile && mostly((cell) => isBlack(cell) || isOnEarth(apply(formula, cell)))) guess ??= tile;
      readings.push(tile);
    }
  }
  if (indices) readings.push(reading("palette", (cell) => indices[cell]));
  return {
    width,
    height,
    cellAspect,
    readings: readings.toSorted((a, b) => Number(b === guess) - Number(a === guess)),
    picture,
    isColourful: !guess,
  };
}

function greyOf(red: number, green: number, blue: number): number {
  return Math.round((red + green + blue) / 3);
}

function spreadOf(red: number, green: number, blue: number): number {
  return Math.max(red, green, blue) - Math.min(red, green, blue);
}

function isOnEarth(metres: number): boolean {
  return metres >= ON_EARTH_METRES.least && metres <= ON_EARTH_METRES.most;
}
