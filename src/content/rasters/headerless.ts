/** Squares of bare numbers, whose size follows from the file's length: `.raw` and `.r16` from terrain tools, and SRTM's `.hgt`. */
import { DEGREE } from "../../math/angle.ts";
import { cos } from "../../math/portable.ts";
import { checkCells } from "../limits.ts";
import { metresOrVoid, type Raster, type Reading, tabulate } from "./raster.ts";

/** Most files are little-endian, so the other order must read this much smoother to be taken. */
const CLEARLY_SMOOTHER = 0.8;

export function readRaw(bytes: Uint8Array, mayHoldBytes: boolean): Raster {
  // Twice a square is never a square, so the length settles the depth.
  if (mayHoldBytes && Number.isInteger(Math.sqrt(bytes.length))) {
    const heights = (): Float32Array => Float32Array.from(bytes);
    return square(sideOf(bytes, 1), [{ encoding: "bytes", isMetres: false, heights }]);
  }
  const side = sideOf(bytes, 2);
  const view = viewOf(bytes);
  const [little, big] = [true, false].map((isLittle) => {
    const valueAt = (cell: number): number => view.getUint16(2 * cell, isLittle);
    const reading: Reading = {
      encoding: isLittle ? "little-endian" : "big-endian",
      isMetres: false,
      heights: () => tabulate(side * side, valueAt),
    };
    return { reading, roughness: roughnessOf(side * side, valueAt) };
  });
  const order = big.roughness < CLEARLY_SMOOTHER * little.roughness ? [big, little] : [little, big];
  return square(
    side,
    order.map(({ reading }) => reading),
  );
}

/** A tile spans one degree each way, and its name, such as N46E007, says how narrow a degree is there. */
export function readHgt(bytes: Uint8Array, name: string): Raster {
  const side = sideOf(bytes, 2);
  const view = viewOf(bytes);
  const heights = (): Float32Array => tabulate(side * side, (cell) => metresOrVoid(view.getInt16(2 * cell)));
  const [, pole, degrees] = name.toUpperCase().match(/([NS])([0-8]\d)[EW]\d{3}/) ?? [];
  const latitude = pole ? Number(degrees) + (pole === "N" ? 0.5 : -0.5) : 0;
  return square(side, [{ encoding: "metres", isMetres: true, heights }], cos(latitude * DEGREE));
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function sideOf({ length }: Uint8Array, bytesPerCell: number): number {
  const side = Math.sqrt(length / bytesPerCell);
  if (!Number.isInteger(side)) {
    const next = Math.ceil(side);
    throw new Error(
      `its ${length} bytes make no square of heights, so it is cut short or not square ` +
        `(${next} x ${next} at 16 bits would be ${2 * next * next} bytes)`,
    );
  }
  checkCells(side, side);
  return side;
}

function square(side: number, readings: readonly Reading[], cellAspect = 1): Raster {
  return { width: side, height: side, cellAspect, readings, picture: null, isColourful: false };
}

/**
 * The steps from cell to cell, against the spread of all the cells. Swapped bytes turn ground into noise, but they turn
 * multiples of 256 into small numbers, so the size of the steps alone would mislead.
 */
function roughnessOf(cells: number, valueAt: (cell: number) => number): number {
  let sum = 0;
  for (let cell = 0; cell < cells; cell++) sum += valueAt(cell);
  let steps = 0;
  let spread = 0;
  for (let cell = 1; cell < cells; cell++) {
    steps += Math.abs(valueAt(cell) - valueAt(cell - 1));
    spread += Math.abs(valueAt(cell) - sum / cells);
  }
  return steps / spread;
}
