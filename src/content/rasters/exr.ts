/** OpenEXR, as Blender, Gaea and Godot save heights: floats, in one channel or in equal red, green and blue. */
import parseExr from "parse-exr";
import { checkCells } from "../limits.ts";
import { metresOrVoid, plainRaster, type Raster, tabulate } from "./raster.ts";

const AS_FLOATS = 1015;
const HEADER_BYTES = 2 ** 16;
/** An attribute's name and type are followed by four bytes of length, and then by its value. */
const WINDOW = "dataWindow\0box2i\0";
const CHANNELS = "channels\0chlist\0";
const LENGTH_BYTES = 4;
/** In a list of one channel, so many bytes follow its name. */
const AFTER_LONE_NAME_BYTES = 18;

export function readExr(bytes: Uint8Array): Raster {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const header = new TextDecoder("latin1").decode(bytes.subarray(0, HEADER_BYTES));
  const [window, list] = [WINDOW, CHANNELS].map(
    (attribute) => header.indexOf(attribute) + attribute.length + LENGTH_BYTES,
  );
  if (!header.includes(WINDOW) || !header.includes(CHANNELS) || Math.max(window, list) + 16 > bytes.length)
    throw new Error("this EXR cannot be read: it is cut short or damaged");
  const [left, top, right, bottom] = [0, 4, 8, 12].map((at) => view.getInt32(window + at, true));
  checkCells(right - left + 1, bottom - top + 1);

  // The library reads a lone channel only if it is called Y, and height maps call it R, Z or height as often.
  const nameEnd = header.indexOf("\0", list);
  const isLone = view.getUint32(list - LENGTH_BYTES, true) === nameEnd - list + AFTER_LONE_NAME_BYTES;
  const renamed = isLone ? bytes.slice(nameEnd - list - 1) : bytes.slice();
  if (isLone) {
    renamed.set(bytes.subarray(0, list - LENGTH_BYTES));
    renamed.set([1 + AFTER_LONE_NAME_BYTES, 0, 0, 0, "Y".charCodeAt(0)], list - LENGTH_BYTES);
  }

  const { width, height, data } = decode(renamed.buffer);
  const channels = data.length / (width * height);
  // The library gives the rows from the bottom up.
  const valueAt = (cell: number): number =>
    data[((height - 1 - Math.floor(cell / width)) * width + (cell % width)) * channels];
  return plainRaster({ width, height }, null, {
    encoding: "floats",
    isMetres: false,
    heights: () => tabulate(width * height, (cell) => metresOrVoid(valueAt(cell))),
  });
}

function decode(buffer: ArrayBuffer): ReturnType<typeof parseExr> {
  try {
    return parseExr(buffer, AS_FLOATS);
  } catch (cause) {
    const [, own] = (cause as Error).message.match(/^EXRLoader\S*: (.*)/) ?? [];
    throw new Error(`this EXR cannot be read: ${own ?? "it is cut short or damaged"}`, { cause });
  }
}
