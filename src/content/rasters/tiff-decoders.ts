/**
 * A packed TIFF may hold each sample as its difference from the one before. The library sums these as little-endian
 * numbers whatever the file's order, which turns a big-endian map into noise, so the summing of those is done here.
 */
import { type GeoTIFFImage, getDecoder, type Pool } from "geotiff";

const PREDICTOR = { none: 1, differences: 2 } as const;
const INTERLEAVED = 1;

/** Null if the library's own will do. */
export async function decodersFor(image: GeoTIFFImage): Promise<Pool | null> {
  const isDifferenced = (await image.fileDirectory.loadValue("Predictor")) === PREDICTOR.differences;
  if (image.littleEndian || !isDifferenced) return null;
  const sampleBytes = image.getSampleByteSize(0);
  const pixelBytes = image.planarConfiguration === INTERLEAVED ? image.getBytesPerPixel() : sampleBytes;
  const rowBytes = image.getTileWidth() * pixelBytes;

  const sum = (bytes: Uint8Array): void => {
    for (let start = 0; start < bytes.length; start += sampleBytes) {
      if (start % rowBytes < pixelBytes) continue;
      for (let at = start + sampleBytes - 1, carry = 0; at >= start; at--) {
        carry += bytes[at] + bytes[at - pixelBytes];
        bytes[at] = carry;
        carry >>= 8;
      }
    }
  };
  const bindParameters: Pool["bindParameters"] = (compression, parameters) => ({
    async decode(packed) {
      const decoder = await getDecoder(compression, { ...parameters, predictor: PREDICTOR.none });
      const block = await decoder.decode(packed);
      sum(new Uint8Array(block));
      return block;
    },
  });
  return { bindParameters } as Pool;
}
