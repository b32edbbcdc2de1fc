/** A GeoTIFF's first image. One in colour is a picture like any other; of the rest, the first band is heights. */
import { fromArrayBuffer, type GeoTIFFImage, globals } from "geotiff";
import { DEGREE } from "../../math/angle.ts";
import { cos } from "../../math/portable.ts";
import { checkCells } from "../limits.ts";
import { pictureRaster } from "./picture.ts";
import { metresOrVoid, type Picture, type Raster, tabulate } from "./raster.ts";
import { decodersFor } from "./tiff-decoders.ts";

const GEOGRAPHIC_MODEL = 2;
const { RGB, Palette, CMYK, YCbCr } = globals.photometricInterpretations;
/** Cells longer than this against their width come from a wrong tag, not from a survey. */
const MOST_ASPECT = 20;

export async function readTiff(bytes: Uint8Array): Promise<Raster> {
  const image = await decoding(async () => (await fromArrayBuffer(new Uint8Array(bytes).buffer)).getImage());
  const width = image.getWidth();
  const height = image.getHeight();
  checkCells(width, height);
  return decoding(async () => {
    await checkWhole(image, bytes.length);
    const cellAspect = aspectOf(image);
    const picture = await pictureOf(image);
    if (picture) return pictureRaster(picture, cellAspect);
    const values = await image.readRasters({
      interleave: true,
      samples: [0],
      pool: await decodersFor(image),
    });
    // A declared -3.4e38 is not exact in float32.
    const declared = Math.fround(image.getGDALNoData() ?? NaN);
    const heights = (): Float32Array =>
      tabulate(width * height, (cell) =>
        Math.fround(values[cell]) === declared ? NaN : metresOrVoid(values[cell]),
      );
    const isMetres = image.getGeoKeys() !== null;
    const reading = { encoding: isMetres ? "metres" : "grey", isMetres, heights } as const;
    const isGreyPicture = !isMetres && values instanceof Uint8Array && image.getBitsPerSample() === 8;
    const grey = isGreyPicture ? { width, height, channels: 1, samples: values, white: 255 } : null;
    return { width, height, cellAspect, readings: [reading], picture: grey, isColourful: false };
  });
}

/** Null unless it is in colour. */
async function pictureOf(image: GeoTIFFImage): Promise<Picture | null> {
  const model = image.fileDirectory.getValue("PhotometricInterpretation") ?? NaN;
  const bits = image.getBitsPerSample();
  const isInColour = model === RGB ? bits <= 16 : [Palette, CMYK, YCbCr].includes(model) && bits <= 8;
  if (!isInColour) return null;
  const [width, height] = [image.getWidth(), image.getHeight()];
  const options = { interleave: true, pool: await decodersFor(image) } as const;
  const samples = await image.readRGB({ ...options, enableAlpha: image.getSamplesPerPixel() === 4 });
  return {
    width,
    height,
    channels: samples.length / (width * height),
    samples,
    white: model === RGB ? (1 << bits) - 1 : 255,
    indices: model === Palette ? Uint8Array.from(await image.readRasters(options)) : undefined,
  };
}

async function decoding<Value>(work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (cause) {
    const why =
      cause instanceof RangeError ? "it is cut short or damaged" : ((cause as Error).message ?? cause);
    throw new Error(`this TIFF cannot be read: ${why}`, { cause });
  }
}

/** The library pads a short file with zeros, which would read as a plain. */
async function checkWhole({ fileDirectory, isTiled }: GeoTIFFImage, length: number): Promise<void> {
  const offsets = await fileDirectory.loadValue(isTiled ? "TileOffsets" : "StripOffsets");
  const counts = await fileDirectory.loadValue(isTiled ? "TileByteCounts" : "StripByteCounts");
  const end = Array.from(offsets ?? []).reduce<number>(
    (most, offset, index) => Math.max(most, Number(offset) + Number(counts?.[index] ?? 0)),
    0,
  );
  if (end > length) throw new Error(`it ends too soon, at byte ${length} of ${end}`);
}

function aspectOf(image: GeoTIFFImage): number {
  if (!image.fileDirectory.hasTag("ModelPixelScale") || !image.fileDirectory.hasTag("ModelTiepoint"))
    return 1;
  const [east, south] = image.getResolution();
  const [, southEdge, , northEdge] = image.getBoundingBox();
  const isInDegrees = image.getGeoKeys()?.GTModelTypeGeoKey === GEOGRAPHIC_MODEL;
  const aspect = Math.abs(east / south) * (isInDegrees ? cos(((southEdge + northEdge) / 2) * DEGREE) : 1);
  return aspect > 1 / MOST_ASPECT && aspect < MOST_ASPECT ? aspect : 1;
}
