/** Writes small map files of each kind for tests. `valueAt` is given a column and a row. */
import { encode } from "fast-png";
import { gzipSync } from "fflate";
import { writeArrayBuffer } from "geotiff";
import { examine } from "../../src/content/importing/facts.ts";
import { readMaps } from "../../src/content/importing/read-maps.ts";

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

/** `files` are bytes or text, by name. */
export function maps(files) {
  return readMaps(
    Object.entries(files).map(([name, content]) => new File([content], name)),
    (_, format) => Promise.reject(new Error(`only a browser decodes ${format}`)),
  );
}

export async function raster(name, bytes) {
  const { heights } = await maps({ [name]: bytes }).catch((error) => Promise.reject(error.cause));
  return heights;
}

export async function facts(name, bytes) {
  const read = await raster(name, bytes);
  const [{ encoding }] = read.readings;
  return { encoding, ...examine(read, { encoding }).facts };
}

/** A big-endian TIFF of one strip, with its samples as they are given. `tags` are lists of 16-bit numbers, by tag. */
export function bigEndianTiff(width, height, bits, samples, tags) {
  const size = (samples.length * bits) / 8;
  const channels = samples.length / (width * height);
  const all = {
    256: [width],
    257: [height],
    258: Array(channels).fill(bits),
    259: [1],
    273: [8],
    277: [channels],
    278: [height],
    279: [size],
    ...tags,
  };
  const number = (bytes, value) =>
    Array.from({ length: bytes }, (_, at) => (value >> (8 * (bytes - 1 - at))) & 255);
  const lists = [];
  const directory = Object.entries(all).flatMap(([tag, values]) => {
    const bytes = values.flatMap((value) => number(2, value));
    const place = number(4, 8 + size + lists.length);
    if (bytes.length > 4) lists.push(...bytes);
    return [
      ...number(2, tag),
      0,
      3,
      ...number(4, values.length),
      ...(bytes.length > 4 ? place : [...bytes, 0, 0].slice(0, 4)),
    ];
  });
  const header = [77, 77, 0, 42, ...number(4, 8 + size + lists.length)];
  const strip = samples.flatMap((sample) => number(bits / 8, sample));
  return Uint8Array.from([
    ...header,
    ...strip,
    ...lists,
    ...number(2, directory.length / 12),
    ...directory,
    0,
    0,
    0,
    0,
  ]);
}

/** A PNG with one more chunk after its header. */
export function withChunk(bytes, type, data) {
  const body = Buffer.from([...Buffer.from(type), ...data]);
  // A gzip stream ends with its content's CRC and length, little-endian.
  const crc = gzipSync(body).subarray(-8, -4).reverse();
  return Uint8Array.from([
    ...bytes.subarray(0, 33),
    0,
    0,
    0,
    data.length,
    ...body,
    ...crc,
    ...bytes.subarray(33),
  ]);
}
