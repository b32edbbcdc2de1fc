/** The lengths that the style sheets are built from, each a whole number of device pixels so that the print is sharp. */
import type { PixelGrid } from "./pixel-grid.ts";

/** In device pixels, of which `ratio` make one of CSS's. */
export interface Viewport {
  readonly across: number;
  readonly down: number;
  readonly ratio: number;
}

/** The least dot that can be read at arm's length, in CSS pixels. The font is eight dots high. */
const SMALL_PRINT = 1.3;
/** Prose and maps are in smaller print than the HUD's: this share of its scale, if that is still legible. */
const FINE_PRINT_SHARE = 0.75;
const SCAN_LINE_SHARE = 0.3;
/** An upright phone's picture has pixels too small to read or to hit, so its menus and buttons count their own. */
const UPRIGHT = { widestCssPixels: 600, menuColumns: 192, fineColumns: 230, buttonColumns: 260 } as const;

/** By the names of their CSS variables. */
export function pageLengths({ across, down, ratio }: Viewport, grid: PixelGrid): Record<string, number> {
  const { width, height, scale } = grid;
  const smallPrint = Math.ceil(SMALL_PRINT * ratio);
  const fine = Math.min(scale, Math.max(smallPrint, Math.round(scale * FINE_PRINT_SHARE)));
  const isUprightPhone = down >= across && across <= UPRIGHT.widestCssPixels * ratio;
  const dotFor = (columns: number, least: number): number => Math.max(least, Math.floor(across / columns));
  const margin = (room: number, pixels: number): number => Math.max(0, (room - pixels * scale) >> 1);
  return {
    pixel: scale,
    fine,
    "small-print": smallPrint,
    "menu-pixel": isUprightPhone ? dotFor(UPRIGHT.menuColumns, 1) : scale,
    "menu-fine": isUprightPhone ? dotFor(UPRIGHT.fineColumns, smallPrint) : fine,
    "console-dot": dotFor(UPRIGHT.buttonColumns, smallPrint),
    "scan-line": Math.round(scale * SCAN_LINE_SHARE),
    "picture-left": margin(across, width),
    "picture-top": across > down ? margin(down, height) : 0,
    "picture-width": width * scale,
    "picture-height": height * scale,
  };
}
