/** How a window is cut into square pixels: about 200 rows, each a whole number of the device's own. */
import { clamp } from "../../math/scalar.ts";

export interface PixelGrid {
  readonly width: number;
  readonly height: number;
  /** Device pixels along one side of a pixel. */
  readonly scale: number;
}

const ROWS = 200;
const CLASSIC_COLUMNS = 320;
/** Rows for each column. A taller picture would be all sky and ground. */
const TALLEST = 1.1;
/** Enough for a 32:9 display. A wider strip would cost several times the work, so it gets bars at its sides. */
const MOST_COLUMNS = 800;
/** What the cockpit needs. A window takes smaller pixels rather than fewer than these. */
const LEAST = { columns: 256, rows: 176 } as const;

/** The classic frame, as large as fits. */
export function exactGridFor(deviceWidth: number, deviceHeight: number): PixelGrid {
  const scale = Math.max(1, Math.floor(Math.min(deviceWidth / CLASSIC_COLUMNS, deviceHeight / ROWS)));
  return { width: CLASSIC_COLUMNS, height: ROWS, scale };
}

/** The grid covers the window, and may overhang it by less than a pixel. Of an upright one it covers the top, and of a strip the middle. */
export function gridFor(deviceWidth: number, deviceHeight: number): PixelGrid {
  const largest = Math.floor(Math.min(deviceHeight / LEAST.rows, deviceWidth / LEAST.columns));
  const scale = Math.max(1, Math.min(Math.round(deviceHeight / ROWS), largest));
  return {
    width: clamp(Math.ceil(deviceWidth / scale), 1, MOST_COLUMNS),
    height: Math.max(1, Math.ceil(Math.min(deviceHeight, deviceWidth * TALLEST) / scale)),
    scale,
  };
}

/** The world's grid under a HUD's: as near to `detail` times as fine as whole device pixels allow. */
export function finer({ width, height, scale }: PixelGrid, detail: number): PixelGrid {
  const fine = Math.max(1, Math.round(scale / detail));
  return {
    width: Math.ceil((width * scale) / fine),
    height: Math.ceil((height * scale) / fine),
    scale: fine,
  };
}
