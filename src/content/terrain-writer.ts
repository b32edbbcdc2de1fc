/** Encodes a terrain as the three files of its folder. The shipped terrains and the imported ones are both made so. */
import { encode, type PngEncoderOptions } from "fast-png";
import { channel } from "../math/colour.ts";
import type { Landscape } from "../terrain/paint/landscape.ts";
import { GRID_CELLS, type Swatch } from "../terrain/terrain.ts";
import { DESCRIPTION_FILE, type NamedBytes } from "./file-kinds.ts";
import {
  COLOUR_FILE,
  HEIGHT_FILE,
  HIGHEST_METRES,
  HIGHEST_VALUE,
  TERRAIN_VERSION,
  type TerrainDescription,
} from "./terrain-files.ts";

export interface Artwork
  extends Omit<TerrainDescription, "version" | "scatter" | "glow">,
    Pick<Landscape, "scatter" | "glow"> {
  /** From 0 to HIGHEST_VALUE, which stands for `heightRangeMetres`. */
  readonly values: Uint16Array;
  readonly colours: Uint32Array;
}

export function writeTerrain(artwork: Artwork, packing: PngEncoderOptions): NamedBytes[] {
  const { name, heightRangeMetres, waterLevelMetres, structures, isLit, place, credit, values, colours } =
    artwork;
  const description: TerrainDescription = {
    version: TERRAIN_VERSION,
    name,
    heightRangeMetres,
    waterLevelMetres,
    scatter: artwork.scatter.map(written),
    structures,
    glow: artwork.glow && written(artwork.glow),
    isLit,
    place,
    credit,
  };
  const rgb = new Uint8Array(3 * colours.length);
  for (let at = 0; at < rgb.length; at++) rgb[at] = channel(colours[Math.floor(at / 3)], at % 3);
  const size = { width: GRID_CELLS, height: GRID_CELLS };
  return [
    { name: DESCRIPTION_FILE, bytes: new TextEncoder().encode(`${JSON.stringify(description, null, 2)}\n`) },
    { name: HEIGHT_FILE, bytes: encode({ ...size, data: values, depth: 16, channels: 1 }, packing) },
    { name: COLOUR_FILE, bytes: encode({ ...size, data: rgb, depth: 8, channels: 3 }, packing) },
  ];
}

/** A player's terrain. Compressing it would keep the player waiting, to save 3 MB. */
export function writeImport(
  heights: Float32Array,
  artwork: Omit<Artwork, "values" | "heightRangeMetres">,
): NamedBytes[] {
  const values = new Uint16Array(heights.length);
  for (let cell = 0; cell < values.length; cell++)
    values[cell] = Math.round((heights[cell] / HIGHEST_METRES) * HIGHEST_VALUE);
  return writeTerrain({ ...artwork, values, heightRangeMetres: HIGHEST_METRES }, { zlib: { level: 0 } });
}

function written<Row extends Swatch>(row: Row): Omit<Row, "colour"> & { colour: string } {
  return { ...row, colour: `#${row.colour.toString(16).padStart(6, "0")}` };
}
