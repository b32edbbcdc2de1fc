/** How much a player's file may hold. Brushes and units have their limits beside their formats. */
import { extensionOf, isGzipped } from "./file-kinds.ts";

/** What is held in memory whole. */
const WHOLE = { cellsASide: 8192, megabytes: 256 } as const;
/** A survey, which is read a window at a time. */
const WINDOWED = { cellsASide: 32_768, megabytes: 4096 } as const;

/** Call before reading a file whole. */
export function checkBytes(bytes: number, most: number = WHOLE.megabytes): void {
  if (bytes === 0) throw new Error("the file is empty");
  const megabytes = bytes / 2 ** 20;
  if (megabytes > most) throw new Error(`it holds ${Math.ceil(megabytes)} MB, and the limit is ${most} MB`);
}

export function isReadByWindows(name: string): boolean {
  return extensionOf(name).startsWith("tif") && !isGzipped(name);
}

/** Call before opening a file. */
export function checkFile({ name, size }: Pick<File, "name" | "size">): void {
  checkBytes(size, (isReadByWindows(name) ? WINDOWED : WHOLE).megabytes);
}

export function fitsWhole(width: number, height: number): boolean {
  return Math.max(width, height) <= WHOLE.cellsASide;
}

/** Call before decoding a map whole. */
export function checkCells(width: number, height: number, most: number = WHOLE.cellsASide): void {
  if (Math.max(width, height) > most)
    throw new Error(`it is ${width} x ${height} cells, and the limit is ${most} a side`);
  if (!(Math.min(width, height) >= 2))
    throw new Error(`it is ${width} x ${height} cells, and a map needs at least 2 a side`);
}

export function checkSurveyCells(width: number, height: number): void {
  checkCells(width, height, WINDOWED.cellsASide);
}
