/** How much a player's file may hold. Brushes and units have their limits beside their formats. */

const MOST_CELLS_A_SIDE = 8192;
const MOST_MEGABYTES = 256;

/** Call before reading a file. */
export function checkBytes(bytes: number): void {
  if (bytes === 0) throw new Error("the file is empty");
  const megabytes = bytes / 2 ** 20;
  if (megabytes > MOST_MEGABYTES)
    throw new Error(`it holds ${Math.ceil(megabytes)} MB, and the limit is ${MOST_MEGABYTES} MB`);
}

/** Call before decoding a map. */
export function checkCells(width: number, height: number): void {
  if (Math.max(width, height) > MOST_CELLS_A_SIDE)
    throw new Error(`it is ${width} x ${height} cells, and the limit is ${MOST_CELLS_A_SIDE} a side`);
  if (!(Math.min(width, height) >= 2))
    throw new Error(`it is ${width} x ${height} cells, and a map needs at least 2 a side`);
}
