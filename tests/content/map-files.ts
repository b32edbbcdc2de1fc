/** Writes small map files of each kind for tests. `valueAt` is given a column and a row. */
import { encode } from "fast-png";
import { writeArrayBuffer } from "geotiff";
import { examine } from "../../src/content/importing/heights.ts";
import { readRaster } from "../../src/content/rasters/read-raster.ts";

export function cells(width, height, valueAt) {
  return Array.from({ length: width * height }, (_, cell) => valueAt(cell % width, Math.floor(cell / width)));
}

/** Rolling ground from 0 to 1, whose edges do not meet. */
export function hills(x, y) {
  return (1 + Math.sin(x / 9) * Math.cos(y / 7)) / 4 + ((x + y) % 200) / 400;
}

export function png(width, height, valueAt, { depth = 8, ...more } = {}) {
  const samples = cells(width, height, valueAt).flat();
  const data = depth === 16 ? Uint16Array.from(samples) : Uint8Array.from(samples);
  return encode({ width, height, data, depth, channels: samples.length / (width * height), ...more });
}

export function words(side, valueAt, isLittleEndian) {
  const view = new DataView(new ArrayBuffer(2 * side * side));
  for (const [cell, value] of cells(side, side, valueAt).entries())
    view.setInt16(2 * cell, value, isLittleEndian);
  return new Uint8Array(view.buffer);
}

export function tiff(width, height, valueAt, tags = {}) {
  return new Uint8Array(
    writeArrayBuffer(Float32Array.from(cells(width, height, valueAt)), { width, height, ...tags }),
  );
}

export function terrarium(metres) {
  const value = Math.round((metres + 32768) * 256);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export function terrainRgb(metres) {
  const value = Math.round((metres + 10000) * 10);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export function raster(name, bytes) {
  return readRaster({ name, bytes }, (_, format) =>
    Promise.reject(new Error(`only a browser decodes ${format}`)),
  );
}

export async function facts(name, bytes) {
  const read = await raster(name, bytes);
  return { encoding: read.readings[0].encoding, ...examine(read, read.readings[0]).facts };
}
