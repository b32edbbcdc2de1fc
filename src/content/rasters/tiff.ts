/** A GeoTIFF's first image. One band is heights; three or four of 8 bits are a picture like any other. */
import { fromArrayBuffer, type GeoTIFFImage } from "geotiff";
import { DEGREE } from "../../math/angle.ts";
import { checkCells } from "../limits.ts";
import { pictureRaster } from "./picture.ts";
import { metresOrVoid, type Raster, tabulate } from "./raster.ts";

const GEOGRAPHIC_MODEL = 2;
const MOST_CHANNELS = 4;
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
    const channels = image.getSamplesPerPixel();
    const bits = image.getBitsPerSample();
    if (bits === 8 && channels >= 3 && channels <= MOST_CHANNELS) {
      const samples = await image.readRGB({ interleave: true });
      return pictureRaster(
        { width, height, channels: 3, samples: samples as Uint8Array, white: 255 },
        cellAspect,
      );
    }
    const values = await image.readRasters({ interleave: true, samples: [0] });
    // A declared -3.4e38 is not exact in float32.
    const declared = Math.fround(image.getGDALNoData() ?? NaN);
    const heights = (): Float32Array =>
      tabulate(width * height, (cell) =>
        Math.fround(values[cell]) === declared ? NaN : metresOrVoid(values[cell]),
      );
    const isMetres = image.getGeoKeys() !== null;
    const reading = { encoding: isMetres ? "metres" : "grey", isMetres, heights } as const;
    return { width, height, cellAspect, readings: [reading], picture: null, isColourful: false };
  });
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
  const aspect =
    Math.abs(east / south) * (isInDegrees ? Math.cos(((southEdge + northEdge) / 2) * DEGREE) : 1);
  return aspect > 1 / MOST_ASPECT && aspect < MOST_ASPECT ? aspect : 1;
}
