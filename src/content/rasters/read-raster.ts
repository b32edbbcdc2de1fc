/** Chooses the reader for a map file: by its first bytes or, where a format has no header, by its name. */
import { type ImageMeta, imageMeta } from "image-meta";
import { extensionOf, isGzipped } from "../file-kinds.ts";
import { checkBytes, checkCells, checkFile } from "../limits.ts";
import { readEsriGrid } from "./esri-grid.ts";
import { readHeaderless } from "./headerless.ts";
import { readHgt } from "./hgt.ts";
import { pictureRaster } from "./picture.ts";
import { webTilePlacement } from "./placement.ts";
import { isInterlacedAndPacked, readPng } from "./png.ts";
import type { Picture, Raster } from "./raster.ts";
import type { OpenMap } from "./survey.ts";
import { readXyz } from "./xyz.ts";

/** Decodes what only a browser can: JPEG, BMP and the like. */
export type BrowserDecoder = (bytes: Uint8Array, format: string) => Promise<Picture>;

const PNG = /^.PNG/s;
const TIFF = /^(?:II[*+]\0|MM\0[*+])/;
const EXR = /^v\/1/;
const SIGNATURE_BYTES = 4;

const BY_EXTENSION: Readonly<Partial<Record<string, (bytes: Uint8Array, name: string) => Raster>>> = {
  hgt: readHgt,
  asc: readEsriGrid,
  xyz: readXyz,
  raw: (bytes) => readHeaderless(bytes, "raw"),
  r16: (bytes) => readHeaderless(bytes, "r16"),
  r32: (bytes) => readHeaderless(bytes, "r32"),
};

export async function openMap(file: File, decodeInBrowser: BrowserDecoder): Promise<OpenMap> {
  checkFile(file);
  const { name } = file;
  const extension = extensionOf(name);
  const blob = isGzipped(name) ? await gunzip(file) : file;
  const signature = String.fromCharCode(...(await bytesOf(blob.slice(0, SIGNATURE_BYTES))));
  const readByName = PNG.test(signature) ? undefined : BY_EXTENSION[extension];
  if (!readByName && TIFF.test(signature)) return (await import("./tiff.ts")).openTiff(blob);
  checkBytes(blob.size);
  const bytes = await bytesOf(blob);
  if (readByName) return readByName(bytes, name);
  if (EXR.test(signature)) return (await import("./exr.ts")).readExr(bytes);
  const picture =
    PNG.test(signature) && !isInterlacedAndPacked(bytes)
      ? readPng(bytes)
      : await readOtherPicture(bytes, extension, decodeInBrowser);
  return pictureRaster(picture, webTilePlacement(name, picture));
}

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  return new Uint8Array(await blob.arrayBuffer());
}

/** It stops as soon as the content is past the limit. */
async function gunzip(file: Blob): Promise<Blob> {
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const parts: BlobPart[] = [];
  for (let size = 0; ; ) {
    const { value } = await reader.read().catch((cause) => {
      throw new Error("it cannot be unpacked: it is cut short, damaged or not gzipped", { cause });
    });
    if (!value) return new Blob(parts);
    parts.push(value);
    size += value.length;
    checkBytes(size);
  }
}

async function readOtherPicture(
  bytes: Uint8Array,
  extension: string,
  decodeInBrowser: BrowserDecoder,
): Promise<Picture> {
  const { type = "", width = 0, height = 0 } = measure(bytes, extension);
  checkCells(width, Math.abs(height));
  if (type === "webp") return (await import("./webp.ts")).readWebp(bytes);
  return decodeInBrowser(bytes, type === "png" ? "an interlaced PNG of under 8 bits" : type.toUpperCase());
}

function measure(bytes: Uint8Array, extension: string): ImageMeta {
  try {
    return imageMeta(bytes);
  } catch (cause) {
    throw new Error(`it does not begin as a .${extension} file does, or as any other picture`, { cause });
  }
}
