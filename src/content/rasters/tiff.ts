/** Opens a GeoTIFF. One in colour is a picture like any other; of the rest, the first band is heights. */
import { GeoTIFF, type GeoTIFFImage, globals } from "geotiff";
import { checkBytes, checkCells, checkSurveyCells } from "../limits.ts";
import { pictureRaster } from "./picture.ts";
import { type Picture, plainRaster } from "./raster.ts";
import { type OpenMap, range, type Survey } from "./survey.ts";
import { decodersFor } from "./tiff-decoders.ts";
import { blocksOf, heightSampler } from "./tiff-heights.ts";
import { turnUpright, type Upright, uprightOf } from "./tiff-placement.ts";

const { RGB, Palette, CMYK, YCbCr } = globals.photometricInterpretations;
const TAGS = { StripOffsets: 273, RowsPerStrip: 278, StripByteCounts: 279 } as const;
const UNCOMPRESSED = 1;
const GEO_KEY_COUNT_AT = 3;
/** Enough for the overviews of the largest survey, each with a mask. */
const MOST_IMAGES = 24;
/** A strip, or a row of tiles, is unpacked whole. */
const MOST_BAND_BYTES = 2 ** 28;
const ROWS_PER_CUT = 64;

export async function openTiff(file: Blob): Promise<OpenMap> {
  const images = await decoding(() => imagesOf(file));
  const [image] = images;
  const [width, height] = [image.getWidth(), image.getHeight()];
  if (![width, height].every(Number.isInteger))
    throw new Error("this TIFF cannot be read: its size is damaged");
  checkSurveyCells(width, height);
  const upright = await decoding(async () => uprightOf(image));
  const isMetres = await decoding(async () => image.getGeoKeys() !== null);
  const isPicture = isInColour(image) || (!isMetres && isEightBitGrey(image));
  checkSurveyCells(upright.width, upright.height);
  if (isPicture || upright.isTurned) {
    checkBytes(file.size);
    checkCells(Math.max(width, upright.width), Math.max(height, upright.height));
  }

  return decoding(async () => {
    await checkWhole(images, file.size);
    await cutIntoStrips(image);
    if (isInColour(image)) return pictureRaster(await pictureOf(image, upright), upright.placement);
    const sample = await heightSampler(images);
    const meaning = { encoding: isMetres ? "metres" : "grey", isMetres } as const;
    if (!isPicture && !upright.isTurned) return { ...surveyOf(upright, sample), ...meaning };
    const values = turnUpright(image, upright, await sample(range(width), range(height)), Float32Array);
    const raster = plainRaster(upright, upright.placement, { ...meaning, heights: () => values.slice() });
    const grey = { width: upright.width, height: upright.height, channels: 1, white: 255 };
    return isPicture ? { ...raster, picture: { ...grey, samples: Uint8Array.from(values) } } : raster;
  });
}

async function imagesOf(file: Blob): Promise<GeoTIFFImage[]> {
  const read = ({ offset, length }: { offset: number; length: number }): Promise<ArrayBuffer> => {
    // A missing or damaged tag gives NaN or a fraction, on which Node's `slice` aborts the process.
    if (![offset, length].every(Number.isInteger)) throw new RangeError("not a range of bytes");
    return file.slice(offset, offset + length).arrayBuffer();
  };
  // The library's own reader of blobs needs a FileReader, which Node lacks.
  const source = { fetch: (slices: Parameters<typeof read>[0][]) => Promise.all(slices.map(read)) };
  const tiff = await GeoTIFF.fromSource(source as GeoTIFF["source"]);
  // Lists that the library loads lazily are read as little-endian, whatever the file's order (geotiff.js#535).
  tiff.parser.eager = true;
  const images = [await tiff.getImage()];
  // The library reads as many GeoKeys as their list claims to hold, however short that is.
  const keys = images[0].fileDirectory.getValue("GeoKeyDirectory");
  if (keys && keys[GEO_KEY_COUNT_AT] > keys.length) throw new Error("its list of GeoKeys is damaged");
  while (images.length < MOST_IMAGES && images[images.length - 1].fileDirectory.nextIFDByteOffset !== 0)
    images.push(await tiff.getImage(images.length));
  return images;
}

function surveyOf(upright: Upright, sample: Survey["sample"]): Omit<Survey, "encoding" | "isMetres"> {
  const { width, height, placement, columnAt, rowAt } = upright;
  return {
    width,
    height,
    placement,
    sample: (columns, rows) =>
      decoding(() =>
        sample(
          columns.map((column) => columnAt(column, height / 2)),
          rows.map((row) => rowAt(width / 2, row)),
        ),
      ),
  };
}

function modelOf({ fileDirectory }: GeoTIFFImage): number {
  return fileDirectory.getValue("PhotometricInterpretation") ?? NaN;
}

function isInColour(image: GeoTIFFImage): boolean {
  const bits = image.getBitsPerSample();
  return modelOf(image) === RGB ? bits <= 16 : [Palette, CMYK, YCbCr].includes(modelOf(image)) && bits <= 8;
}

function isEightBitGrey(image: GeoTIFFImage): boolean {
  return image.getBitsPerSample() === 8 && image.getSampleFormat() === 1;
}

async function pictureOf(image: GeoTIFFImage, upright: Upright): Promise<Picture> {
  const { width, height } = upright;
  const model = modelOf(image);
  const options = { interleave: true, pool: await decodersFor(image) } as const;
  const read = await image.readRGB({ ...options, enableAlpha: image.getSamplesPerPixel() === 4 });
  const white = model === RGB ? (1 << image.getBitsPerSample()) - 1 : 255;
  const samples = turnUpright<Uint8Array | Uint16Array>(
    image,
    upright,
    read,
    white > 255 ? Uint16Array : Uint8Array,
  );
  const indices =
    model === Palette ? turnUpright(image, upright, await image.readRasters(options), Uint8Array) : undefined;
  return { width, height, channels: samples.length / (width * height), samples, white, indices };
}

async function decoding<Value>(work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (cause) {
    const isDamaged = cause instanceof RangeError || cause instanceof TypeError;
    const why = isDamaged ? "it is cut short or damaged" : ((cause as Error).message ?? cause);
    throw new Error(`this TIFF cannot be read: ${why}`, { cause });
  }
}

/** The library pads a short file with zeros, which would read as a plain. */
async function checkWhole(images: readonly GeoTIFFImage[], size: number): Promise<void> {
  const end = (await Promise.all(images.map(blocksOf)))
    .flatMap(({ offsets, lengths }) => offsets.map((offset, block) => offset + (lengths[block] ?? 0)))
    .reduce((most, each) => Math.max(most, each), 0);
  if (end > size) throw new Error(`it ends too soon, at byte ${size} of ${end}`);
}

/** Some programs write a whole survey as one strip. Unless that is compressed, it can be listed as many. */
async function cutIntoStrips(image: GeoTIFFImage): Promise<void> {
  const { fileDirectory } = image;
  const rowBytes = image.getWidth() * image.getBytesPerPixel();
  if (rowBytes * image.getTileHeight() <= MOST_BAND_BYTES) return;
  const { offsets } = await blocksOf(image);
  if (
    image.isTiled ||
    offsets.length > 1 ||
    (fileDirectory.getValue("Compression") ?? UNCOMPRESSED) !== UNCOMPRESSED
  )
    throw new Error("its strips are too large to unpack. Save it in tiles, as gdal_translate -of COG does");
  const strips = range(Math.ceil(image.getHeight() / ROWS_PER_CUT));
  const stripBytes = rowBytes * ROWS_PER_CUT;
  fileDirectory.actualizedFields
    .set(TAGS.RowsPerStrip, ROWS_PER_CUT)
    .set(
      TAGS.StripOffsets,
      strips.map((strip) => offsets[0] + strip * stripBytes),
    )
    .set(
      TAGS.StripByteCounts,
      strips.map(() => stripBytes),
    );
}
