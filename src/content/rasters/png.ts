/** A PNG from its own bytes. A canvas would keep 8 bits, apply gamma and, in privacy modes, add noise. */
import { convertIndexedToRgb, type DecodedPng, decode } from "fast-png";
import { checkCells } from "../limits.ts";
import type { Picture } from "./raster.ts";

/** Where the header holds the width, and the height after it. */
const SIZE_AT = 16;
const DEPTH_AT = 24;
const INTERLACE_AT = 28;
const LAST_CHUNK_BYTES = 12;

/** The library cannot take these apart. They have so few levels that a canvas loses none. */
export function isInterlacedAndPacked(bytes: Uint8Array): boolean {
  return bytes[INTERLACE_AT] === 1 && bytes[DEPTH_AT] < 8;
}

export function readPng(bytes: Uint8Array): Picture {
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length >= SIZE_AT + 8) checkCells(header.getUint32(SIZE_AT), header.getUint32(SIZE_AT + 4));
  try {
    return pictureOf(decode(bytes, { checkCrc: true }));
  } catch (cause) {
    const isWhole = String.fromCharCode(...bytes.subarray(-LAST_CHUNK_BYTES)).includes("IEND");
    const damage = cause instanceof RangeError ? "it is damaged" : (cause as Error).message.replace(/:$/, "");
    const why = isWhole ? damage : `it ends too soon, at byte ${bytes.length}`;
    throw new Error(`this PNG cannot be read: ${why}`, { cause });
  }
}

function pictureOf(png: DecodedPng): Picture {
  const { width, height, depth, channels, data, palette, transparency } = png;
  const white = (1 << depth) - 1;
  if (palette) {
    const samples = convertIndexedToRgb(png);
    return { width, height, channels: palette[0].length, samples, white: 255, indices: unpack(png) };
  }
  return { width, height, channels, samples: depth < 8 ? unpack(png) : data, white, clear: transparency };
}

/** Rows of under 8 bits a pixel stay packed. Looking each up in a palette of itself takes them apart. */
function unpack(png: DecodedPng): Uint8Array {
  return convertIndexedToRgb({ ...png, palette: Array.from({ length: 256 }, (_, index) => [index]) });
}
