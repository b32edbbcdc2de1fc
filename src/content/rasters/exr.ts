/** OpenEXR, as Blender, Gaea and Godot save heights: floats, in one channel or in equal red, green and blue. */
import parseExr from "parse-exr";
import { checkCells } from "../limits.ts";
import { metresOrVoid, plainRaster, type Raster, tabulate } from "./raster.ts";

const AS_FLOATS = 1015;
const LONGEST_HEADER = 2 ** 20;
const FIRST_ATTRIBUTE_AT = 8;
const LENGTH_BYTES = 4;
const DAMAGED = "it is cut short or damaged";

/** The attributes that decoding needs, by name and type, and the form of each one's value. */
const NEEDED: Readonly<Partial<Record<string, RegExp>>> = {
  "channels\0chlist": /^(?:[^\0]+\0.{16})+\0$/s,
  "compression\0compression": /^.$/s,
  "dataWindow\0box2i": /^.{16}$/s,
  "lineOrder\0lineOrder": /^.$/s,
  "tiles\0tiledesc": /^.{9}$/s,
};
/** In a list of one channel, so many bytes follow its name. */
const AFTER_LONE_NAME_BYTES = 18;

/**
 * The needed attributes, and all that follows the header. An attribute is its name, its type, four bytes of length and its
 * value. A zero follows the last.
 */
function readHeader(bytes: Uint8Array): { attributes: Map<string, Uint8Array>; body: Uint8Array } {
  const text = new TextDecoder("latin1").decode(bytes.subarray(0, LONGEST_HEADER));
  const attributes = new Map<string, Uint8Array>();
  const head = /([^\0]+\0[^\0]+)\0.{4}/sy;
  head.lastIndex = FIRST_ATTRIBUTE_AT;
  while (text[head.lastIndex] !== "\0") {
    const key = head.exec(text)?.[1];
    const start = head.lastIndex;
    if (key) head.lastIndex += viewOf(bytes).getUint32(start - LENGTH_BYTES, true);
    if (!key || NEEDED[key]?.test(text.slice(start, head.lastIndex)) === false) throw unreadable(DAMAGED);
    if (NEEDED[key]) attributes.set(key, bytes.subarray(start, head.lastIndex));
  }
  return { attributes, body: bytes.subarray(head.lastIndex) };
}

export function readExr(bytes: Uint8Array): Raster {
  const { attributes, body } = readHeader(bytes);
  const [window, list] = ["dataWindow\0box2i", "channels\0chlist"].map((key) => attributes.get(key));
  if (!window || !list) throw unreadable(DAMAGED);
  const [left, top, right, bottom] = [0, 4, 8, 12].map((at) => viewOf(window).getInt32(at, true));
  checkCells(right - left + 1, bottom - top + 1);

  // The library reads a lone channel only if it is called Y, and height maps call it R, Z or height as often.
  if (list.length === list.indexOf(0) + AFTER_LONE_NAME_BYTES)
    attributes.set(
      "channels\0chlist",
      Uint8Array.of("Y".charCodeAt(0), ...list.subarray(-AFTER_LONE_NAME_BYTES)),
    );

  // It reads a damaged header for ever, so it is given one of only what has been checked.
  const header = [...attributes].flatMap(([key, value]) => [
    ...new TextEncoder().encode(`${key}\0`),
    ...new Uint8Array(Uint32Array.of(value.length).buffer),
    ...value,
  ]);
  const file = new Uint8Array(FIRST_ATTRIBUTE_AT + header.length + body.length);
  file.set([...bytes.subarray(0, FIRST_ATTRIBUTE_AT), ...header]);
  file.set(body, file.length - body.length);

  const { width, height, data } = decode(file.buffer);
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
    throw unreadable(own ?? DAMAGED, cause);
  }
}

function viewOf({ buffer, byteOffset, length }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, length);
}

function unreadable(why: string, cause?: unknown): Error {
  return new Error(`this EXR cannot be read: ${why}`, { cause });
}
