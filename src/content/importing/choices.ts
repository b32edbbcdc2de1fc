/** What a player may choose about a terrain that is being imported. */
import type { Encoding } from "../rasters/raster.ts";

/** The first two need a colour map. The others paint the ground as a shipped terrain is painted. */
export const STYLES = {
  own: "Colour map as it is",
  sunlit: "Colour map, sunlit",
  temperate: "Green valleys",
  "red-rock": "Red rock",
  tropical: "Tropical",
  alpine: "Snowy peaks",
  "sand-sea": "Desert",
  volcanic: "Volcanic",
} as const;

export type Style = keyof typeof STYLES;

/** How a file is read. */
export type Layout = Pick<Choices, "encoding" | "width">;

export interface Choices {
  readonly encoding: Encoding;
  /** How many cells make a row, for a file that does not say. */
  readonly width?: number;
  readonly style: Style;
  /** How far the summit stands above the file's own sea or, if it has none, above its lowest ground. */
  readonly reliefMetres: number;
  /** In the file's own units. */
  readonly seaLevel: number | null;
}
