/** Unpacks a TIFF's strips and tiles with geotiff.js, and makes up for what version 3.0.5 of it gets wrong. */
import { type GeoTIFFImage, getDecoder, type Pool } from "geotiff";

type DecoderParameters = Parameters<typeof getDecoder>[1];
type Decode = (packed: ArrayBufferLike) => Promise<ArrayBufferLike>;

const PREDICTOR = { none: 1, differences: 2, floats: 3 } as const;
const COMPRESSION = { none: 1, deflate: 8, lerc: 34_887, zstd: 50_000, webp: 50_001 } as const;
/** What a LERC blob is wrapped in, by the second of the LercParameters. */
const AROUND_LERC = [COMPRESSION.none, COMPRESSION.deflate, COMPRESSION.zstd] as const;
const INTERLEAVED = 1;

/** The library takes other decoders only in the shape of a pool of workers. */
export async function decodersFor(image: GeoTIFFImage): Promise<Pool> {
  const { littleEndian, fileDirectory } = image;
  const predictor = (await fileDirectory.loadValue("Predictor")) ?? PREDICTOR.none;
  const sampleBytes = image.getSampleByteSize(0);
  const pixelBytes = image.planarConfiguration === INTERLEAVED ? image.getBytesPerPixel() : sampleBytes;
  // It sums differences as little-endian numbers (geotiff.js#543), and refuses those of 64 bits.
  const isSummedHere = predictor === PREDICTOR.differences && (!littleEndian || sampleBytes === 8);
  // It lays out predicted floats as little-endian, and then reads them in the file's order (geotiff.js#550).
  const isSwapped = predictor === PREDICTOR.floats && !littleEndian;

  const bindParameters: Pool["bindParameters"] = (compression, parameters) => {
    const decoding = decoderFor(
      compression,
      isSummedHere ? { ...parameters, predictor: PREDICTOR.none } : parameters,
    );
    return {
      async decode(packed) {
        const block = await (await decoding)(packed);
        const bytes = new Uint8Array(block);
        if (isSummedHere)
          sumRows(bytes, image.getTileWidth() * pixelBytes, pixelBytes, sampleBytes, littleEndian);
        if (isSwapped)
          for (let at = 0; at < bytes.length; at += sampleBytes)
            bytes.subarray(at, at + sampleBytes).reverse();
        return block;
      },
    };
  };

  async function decoderFor(compression: number, parameters: DecoderParameters): Promise<Decode> {
    if (compression === COMPRESSION.webp) return (packed) => decodeWebp(packed, pixelBytes);
    const isLerc = compression === COMPRESSION.lerc;
    const outer = isLerc
      ? AROUND_LERC[(await fileDirectory.loadValue("LercParameters"))?.[1] ?? 0]
      : compression;
    const decoder = await getDecoder(outer, parameters);
    if (!isLerc) return (packed) => decoder.decode(packed);
    return async (packed) =>
      decodeLerc(await decoder.decode(packed), image.planarConfiguration === INTERLEAVED);
  }

  return { bindParameters } as Pool;
}

/** Adds each sample to the one after it in its row, a byte at a time from the lowest. */
function sumRows(
  bytes: Uint8Array,
  rowBytes: number,
  pixelBytes: number,
  sampleBytes: number,
  isLittleEndian: boolean,
): void {
  for (let start = 0; start < bytes.length; start += sampleBytes) {
    if (start % rowBytes < pixelBytes) continue;
    for (let rank = 0, carry = 0; rank < sampleBytes; rank++) {
      const at = start + (isLittleEndian ? rank : sampleBytes - 1 - rank);
      carry += bytes[at] + bytes[at - pixelBytes];
      bytes[at] = carry;
      carry >>= 8;
    }
  }
}

/** LERC holds NaN as a mask, which the library drops, so that voids read as 0 (GeoLibre#2342). */
async function decodeLerc(blob: ArrayBufferLike, isInterleaved: boolean): Promise<ArrayBufferLike> {
  const { default: Lerc } = await import("lerc");
  const { pixels, mask } = Lerc.decode(blob, { returnPixelInterleavedDims: isInterleaved });
  const [samples] = pixels;
  if (mask) {
    const channels = samples.length / mask.length;
    for (let at = 0; at < samples.length; at++) if (!mask[Math.floor(at / channels)]) samples[at] = NaN;
  }
  return samples.buffer;
}

/** The library would use a canvas. */
async function decodeWebp(packed: ArrayBufferLike, channels: number): Promise<ArrayBufferLike> {
  const { samples } = await (await import("./webp.ts")).readWebp(new Uint8Array(packed));
  return Uint8Array.from(samples).filter((_, at) => at % 4 < channels).buffer;
}
