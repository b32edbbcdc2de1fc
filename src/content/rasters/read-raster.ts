/** Chooses the reader for a map file: by its first bytes or, where a format has no header, by its name. */
import { type ImageMeta, imageMeta } from "image-meta";
import { extensionOf, type NamedBytes } from "../file-kinds.ts";
import { checkCells } from "../limits.ts";
import { readHgt, readRaw } from "./headerless.ts";
import { pictureRaster } from "./picture.ts";
import { isInterlacedAndPacked, readPng } from "./png.ts";
import type { Picture, Raster } from "./raster.ts";

/** Decodes what only a browser can: JPEG, WebP, BMP and the like. */
export type BrowserDecoder = (bytes: Uint8Array, format: string) => Promise<Picture>;

const PNG = /^.PNG/s;
const TIFF = /^(?:II[*+]\0|MM\0[*+])/;
const SIGNATURE_BYTES = 4;

export async function readRaster(
  { name, bytes }: NamedBytes,
  decodeInBrowser: BrowserDecoder,
): Promise<Raster> {
  const signature = String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES));
  const isPng = PNG.test(signature);
  if (isPng && !isInterlacedAndPacked(bytes)) return pictureRaster(readPng(bytes));
  const extension = extensionOf(name);
  if (extension === "hgt") return readHgt(bytes, name);
  if (extension === "raw" || extension === "r16") return readRaw(bytes, extension === "raw");
  if (TIFF.test(signature)) return (await import("./tiff.ts")).readTiff(bytes);

  const { type = "", width = 0, height = 0 } = measure(bytes, extension);
  checkCells(width, Math.abs(height));
  const format = isPng ? "an interlaced PNG of under 8 bits" : type.toUpperCase();
  return pictureRaster(await decodeInBrowser(bytes, format));
}

function measure(bytes: Uint8Array, extension: string): ImageMeta {
  try {
    return imageMeta(bytes);
  } catch (cause) {
    throw new Error(`it does not begin as a .${extension} file does, or as any other picture`, { cause });
  }
}
