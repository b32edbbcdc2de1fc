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

const SIZE = { width: GRID_CELLS, height: GRID_CELLS } as const;
const UNCOMPRESSED = { zlib: { level: 0 } } as const;

interface TerrainContents
  extends Omit<TerrainDescription, "version" | "scatter" | "glow">,
    Pick<Landscape, "scatter" | "glow"> {
  /** 16-bit grey, in which white stands for `heightRangeMetres`. */
  readonly heightPng: Uint8Array;
  readonly colours: Uint32Array;
}

export function writeTerrain(contents: TerrainContents, packing: PngEncoderOptions): NamedBytes[] {
  const { name, heightRangeMetres, waterLevelMetres, structures, isLit, place, credit, heightPng, colours } =
    contents;
  const description: TerrainDescription = {
    version: TERRAIN_VERSION,
    name,
    heightRangeMetres,
    waterLevelMetres,
    scatter: contents.scatter.map(written),
    structures,
    glow: contents.glow && written(contents.glow),
    isLit,
    place,
    credit,
  };
  const rgb = new Uint8Array(3 * colours.length);
  for (let at = 0; at < rgb.length; at++) rgb[at] = channel(colours[Math.floor(at / 3)], at % 3);
  return [
    { name: DESCRIPTION_FILE, bytes: new TextEncoder().encode(`${JSON.stringify(description, null, 2)}\n`) },
    { name: HEIGHT_FILE, bytes: heightPng },
    { name: COLOUR_FILE, bytes: encode({ ...SIZE, data: rgb, depth: 8, channels: 3 }, packing) },
  ];
}

/** A player's terrain. Compressing it would keep the player waiting, to save 3 MB. */
export function writeImport(
  heights: Float32Array,
  contents: Omit<TerrainContents, "heightPng" | "heightRangeMetres">,
): NamedBytes[] {
  const values = new Uint16Array(heights.length);
  for (let cell = 0; cell < values.length; cell++)
    values[cell] = Math.round((heights[cell] / HIGHEST_METRES) * HIGHEST_VALUE);
  const heightPng = encode({ ...SIZE, data: values, depth: 16, channels: 1 }, UNCOMPRESSED);
  return writeTerrain({ ...contents, heightPng, heightRangeMetres: HIGHEST_METRES }, UNCOMPRESSED);
}

function written<Row extends Swatch>(row: Row): Omit<Row, "colour"> & { colour: string } {
  return { ...row, colour: `#${row.colour.toString(16).padStart(6, "0")}` };
}
