/** SRTM's `.hgt`: a square of big-endian metres that spans one degree, and whose name says which. */
import { checkCells } from "../limits.ts";
import type { Placement } from "./placement.ts";
import { metresOrVoid, plainRaster, type Raster, tabulate } from "./raster.ts";

export function readHgt(bytes: Uint8Array, name: string): Raster {
  const side = Math.sqrt(bytes.length / 2);
  if (!Number.isInteger(side)) {
    const next = Math.ceil(side);
    throw new Error(
      `its ${bytes.length} bytes make no square of heights, so it is cut short or not square ` +
        `(${next} x ${next} at 16 bits would be ${2 * next * next} bytes)`,
    );
  }
  checkCells(side, side);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return plainRaster({ width: side, height: side }, placementOf(name, side), {
    encoding: "metres",
    isMetres: true,
    heights: () => tabulate(side * side, (cell) => metresOrVoid(view.getInt16(2 * cell))),
  });
}

/** A name such as N46E007 gives the middle of the south-west cell. Neighbours share their outermost cells. */
function placementOf(name: string, side: number): Placement | null {
  const [, pole, latitude, hemisphere, longitude] =
    name.toUpperCase().match(/([NS])([0-8]\d)([EW])(\d{3})/) ?? [];
  if (!pole) return null;
  const cell = 1 / (side - 1);
  return {
    units: "degrees",
    west: Number(longitude) * (hemisphere === "E" ? 1 : -1) - cell / 2,
    north: Number(latitude) * (pole === "N" ? 1 : -1) + 1 + cell / 2,
    cellWidth: cell,
    cellHeight: cell,
  };
}
