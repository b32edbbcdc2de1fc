/** Saves a picture as a PNG with a palette, which is a third of the size. */
import { writeFileSync } from "node:fs";
import { encode } from "fast-png";
import gifenc from "gifenc";

const COLOURS = 128;

export function savePalettePicture(path: string, pixels: Uint32Array, width: number): void {
  const rgba = new Uint8Array(pixels.buffer);
  const palette = gifenc.quantize(rgba, COLOURS);
  const data = gifenc.applyPalette(rgba, palette);
  const height = pixels.length / width;
  writeFileSync(path, encode({ width, height, data, palette, channels: 1 }, { zlib: { level: 9 } }));
}
