/** OpenEXR, as Blender, Gaea and Godot save heights: floats, in one channel or in equal red, green and blue. */
import parseExr from "parse-exr";
import { checkCells } from "../limits.ts";
import { metresOrVoid, plainRaster, type Raster, tabulate } from "./raster.ts";

const AS_FLOATS = 1015;
const HEADER_BYTES = 2 ** 20;
const FIRST_ATTRIBUTE_AT = 8;
const LENGTH_BYTES = 4;
const WINDOW_BYTES = 16;
/** In a list of one channel, so many bytes follow its name. */
const AFTER_LONE_NAME_BYTES = 18;
const DAMAGED = "it is cut short or damaged";

/** Where an attribute's value lies in the file. */
interface Attribute {
  readonly at: number;
  readonly length: number;
}

/**
 * By name and type, as "dataWindow box2i". Each is those two words, four bytes of length and the value, and a zero follows
 * the last. It is empty if the header does not end so: the library would read such a one for ever.
 */
function attributesOf(header: string, view: DataView): Map<string, Attribute> {
  const attributes = new Map<string, Attribute>();
  const head = /([^\0]+)\0([^\0]+)\0.{4}/sy;
  for (head.lastIndex = FIRST_ATTRIBUTE_AT; header[head.lastIndex] !== "\0"; ) {
    const [, name, type] = head.exec(header) ?? [];
    if (!name) return new Map();
    const length = view.getUint32(head.lastIndex - LENGTH_BYTES, true);
    attributes.set(`${name} ${type}`, { at: head.lastIndex, length });
    head.lastIndex += length;
  }
  return attributes;
}

export function readExr(bytes: Uint8Array): Raster {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const header = new TextDecoder("latin1").decode(bytes.subarray(0, HEADER_BYTES));
  const attributes = attributesOf(header, view);
  const [window, list] = ["dataWindow box2i", "channels chlist"].map((key) => attributes.get(key));
  if (window?.length !== WINDOW_BYTES || !list) throw new Error(`this EXR cannot be read: ${DAMAGED}`);
  const [left, top, right, bottom] = [0, 4, 8, 12].map((offset) => view.getInt32(window.at + offset, true));
  checkCells(right - left + 1, bottom - top + 1);

  // The library reads a lone channel only if it is called Y, and height maps call it R, Z or height as often.
  const nameLength = header.indexOf("\0", list.at) - list.at;
  const isLone = nameLength > 0 && list.length === nameLength + AFTER_LONE_NAME_BYTES;
  const renamed = bytes.slice(isLone ? nameLength - 1 : 0);
  if (isLone) {
    renamed.set(bytes.subarray(0, list.at - LENGTH_BYTES));
    renamed.set([1 + AFTER_LONE_NAME_BYTES, 0, 0, 0, "Y".charCodeAt(0)], list.at - LENGTH_BYTES);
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
    throw new Error(`this EXR cannot be read: ${own ?? DAMAGED}`, { cause });
  }
}
