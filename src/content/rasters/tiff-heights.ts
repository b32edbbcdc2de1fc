/** The first band of a GeoTIFF as heights, read a window at a time: scaled as its tags say, and with every kind of void as NaN. */
import type { GeoTIFFImage } from "geotiff";
import { metresOrVoid } from "./raster.ts";
import type { Survey } from "./survey.ts";
import { decodersFor } from "./tiff-decoders.ts";

/** Bits of NewSubfileType. */
const SUBFILE = { overview: 1, mask: 4 } as const;
const UNSPECIFIED_SAMPLE = 0;
/** No more cells than this are unpacked at once, unless one strip or row of tiles holds more. */
const WINDOW_CELLS = 2 ** 22;

type Window = [left: number, top: number, right: number, bottom: number];

/** `images` are all those in the file: the heights first, then any overviews and masks. Columns and rows are the file's own. */
export async function heightSampler(images: readonly GeoTIFFImage[]): Promise<Survey["sample"]> {
  const [full] = images;
  const kindOf = ({ fileDirectory }: GeoTIFFImage): number => fileDirectory.getValue("NewSubfileType") ?? 0;
  const masks = images.filter((image) => kindOf(image) & SUBFILE.mask);
  const levels = [full, ...images.slice(1).filter((image) => kindOf(image) === SUBFILE.overview)];
  const { scale, offset } = await scalingOf(full);
  const declared = full.getGDALNoData();
  // A declared -3.4e38 is not exact in float32.
  const noData = Math.fround(declared ?? NaN);
  const isScaled = scale !== 1 || offset !== 0;

  return async (columns, rows) => {
    const spacing = Math.min(spacingOf(columns), spacingOf(rows));
    const image = levels.findLast((level) => full.getWidth() / level.getWidth() <= spacing) ?? full;
    const [width, height] = [image.getWidth(), image.getHeight()];
    const mask = masks.find((other) => other.getWidth() === width && other.getHeight() === height);
    const xs = columns.map((column) => Math.floor(((column + 0.5) * width) / full.getWidth()));
    const ys = rows.map((row) => Math.floor(((row + 0.5) * height) / full.getHeight()));
    // With no declared void, a tile that is left out is one of zeros.
    const isLeftOut = declared === null ? null : await leftOutIn(image);
    const heights = new Float32Array(xs.length * ys.length).fill(NaN);
    const isClear = new Uint8Array(heights.length);
    let hasOpaque = false;

    for (const window of windowsOver(image, xs, ys)) {
      const [left, top, right, bottom] = window;
      const [values, alpha] = await readBands(image, window, [0, ...alphaBandOf(image)]);
      const [cover] = mask ? await readBands(mask, window, [0]) : [];
      for (const [row, y] of ys.entries()) {
        if (y < top || y >= bottom) continue;
        for (let column = 0; column < xs.length; column++) {
          const x = xs[column];
          const at = (y - top) * (right - left) + x - left;
          if (x < left || x >= right || cover?.[at] === 0 || isLeftOut?.(x, y)) continue;
          if (alpha?.[at] === 0) isClear[row * xs.length + column] = 1;
          else hasOpaque = true;
          const value = values[at];
          if (Math.fround(value) !== noData)
            heights[row * xs.length + column] = metresOrVoid(isScaled ? value * scale + offset : value);
        }
      }
    }
    // Some programs leave the whole of an unused alpha band at zero.
    if (hasOpaque) for (let at = 0; at < heights.length; at++) if (isClear[at]) heights[at] = NaN;
    return heights;
  };
}

function spacingOf(cells: readonly number[]): number {
  return Math.abs(cells[cells.length - 1] - cells[0]) / Math.max(1, cells.length - 1);
}

async function readBands(
  image: GeoTIFFImage,
  window: Window,
  samples: number[],
): Promise<ArrayLike<number>[]> {
  return image.readRasters({ window, samples, interleave: false, pool: await decodersFor(image) });
}

/** Runs of whole strips or rows of tiles, which together hold the wanted cells. */
function windowsOver(image: GeoTIFFImage, xs: readonly number[], ys: readonly number[]): Window[] {
  const [width, height, blockRows] = [image.getWidth(), image.getHeight(), image.getTileHeight()];
  const left = Math.max(0, Math.min(xs[0], xs[xs.length - 1]));
  const right = Math.min(width, Math.max(xs[0], xs[xs.length - 1]) + 1);
  const wanted = left < right ? ys.filter((y) => y >= 0 && y < height) : [];
  const windows: Window[] = [];
  for (const y of wanted.sort((a, b) => a - b)) {
    const last = windows.at(-1);
    const blocksOn = last ? Math.floor(y / blockRows) - Math.floor((last[3] - 1) / blockRows) : Infinity;
    if (last && (blocksOn === 0 || (blocksOn === 1 && (y - last[1]) * width < WINDOW_CELLS))) last[3] = y + 1;
    else windows.push([left, y, right, y + 1]);
  }
  return windows;
}

function alphaBandOf(image: GeoTIFFImage): number[] {
  const extras = Array.from(image.fileDirectory.getValue("ExtraSamples") ?? []);
  const index = extras.findIndex((meaning) => meaning !== UNSPECIFIED_SAMPLE);
  return index < 0 ? [] : [image.getSamplesPerPixel() - extras.length + index];
}

/** A sparse file leaves out the tiles that are all void. If its void is NaN, the library reads them as 0 (geotiff.js#304). */
async function leftOutIn(image: GeoTIFFImage): Promise<((x: number, y: number) => boolean) | null> {
  const { lengths } = await blocksOf(image);
  if (!lengths.includes(0)) return null;
  const [width, height] = [image.getTileWidth(), image.getTileHeight()];
  const across = Math.ceil(image.getWidth() / width);
  return (x, y) => lengths[Math.floor(y / height) * across + Math.floor(x / width)] === 0;
}

/** Where each strip or tile lies in the file. */
export async function blocksOf({
  fileDirectory,
  isTiled,
}: GeoTIFFImage): Promise<{ offsets: number[]; lengths: number[] }> {
  const offsets = await fileDirectory.loadValue(isTiled ? "TileOffsets" : "StripOffsets");
  const lengths = await fileDirectory.loadValue(isTiled ? "TileByteCounts" : "StripByteCounts");
  return { offsets: Array.from(offsets ?? [], Number), lengths: Array.from(lengths ?? [], Number) };
}

/** GDAL writes a band's scale in its own metadata or, if the file names a vertical datum, beside the scale of its cells. */
async function scalingOf(image: GeoTIFFImage): Promise<{ scale: number; offset: number }> {
  const { SCALE, OFFSET } = (await image.getGDALMetadata(0)) ?? {};
  if (SCALE !== undefined || OFFSET !== undefined)
    return { scale: Number(SCALE) || 1, offset: Number(OFFSET) || 0 };
  const scale = image.fileDirectory.getValue("ModelPixelScale")?.[2];
  const tie = image.fileDirectory.getValue("ModelTiepoint");
  return scale && tie && image.getGeoKeys()?.VerticalCSTypeGeoKey
    ? { scale, offset: tie[5] - tie[2] * scale }
    : { scale: 1, offset: 0 };
}
