/** A terrain's folder: `terrain.json`, a 16-bit grey `height.png` and an RGB `color.png`, north at the top. */
import * as v from "valibot";
import { DEGREE } from "../math/angle.ts";
import { pixel } from "../math/colour.ts";
import { GRID_CELLS, type Terrain } from "../terrain/terrain.ts";
import { DESCRIPTION_FILE, naming } from "./file-kinds.ts";
import { readPlainPng } from "./rasters/plain-png.ts";

/** Gives the bytes of a shipped file by its path from the project's root, from the network or from disk. */
export type ReadFile = (path: string) => Promise<Uint8Array>;

export const TERRAIN_VERSION = 1;
export const HEIGHT_FILE = "height.png";
export const COLOUR_FILE = "color.png";
export const TERRAIN_FILES = [DESCRIPTION_FILE, HEIGHT_FILE, COLOUR_FILE] as const;
/** The renderer keeps heights in 15 bits. */
export const HIGHEST_METRES = 1023;
/** White, in the height map. */
export const HIGHEST_VALUE = 0xffff;
const MOST = { scatter: 32, structures: 2000 } as const;

const Swatch = v.object({
  colour: v.pipe(
    v.string(),
    v.regex(/^#[0-9a-f]{6}$/i, "must be a colour written as #rrggbb"),
    v.transform((text) => Number.parseInt(text.slice(1), 16)),
  ),
  tolerance: v.pipe(v.number(), v.gtValue(0)),
});
const Scatter = v.object({
  ...Swatch.entries,
  model: v.string(),
  share: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
});
const Finite = v.pipe(v.number(), v.finite());
const Structure = v.pipe(
  v.object({ model: v.string(), x: Finite, z: Finite, headingDegrees: Finite }),
  v.transform(({ headingDegrees, ...place }) => ({ ...place, heading: headingDegrees * DEGREE })),
);

export const Description = v.object({
  version: v.literal(TERRAIN_VERSION),
  name: v.string(),
  heightRangeMetres: v.pipe(v.number(), v.gtValue(0), v.maxValue(HIGHEST_METRES)),
  waterLevelMetres: v.pipe(v.number(), v.minValue(0), v.maxValue(HIGHEST_METRES)),
  scatter: v.optional(v.pipe(v.array(Scatter), v.maxLength(MOST.scatter)), []),
  structures: v.optional(v.pipe(v.array(Structure), v.maxLength(MOST.structures)), []),
  glow: v.optional(Swatch),
  isLit: v.optional(v.boolean()),
  place: v.optional(v.object({ latitude: Finite, longitude: Finite, kilometres: Finite })),
  credit: v.optional(v.array(v.string())),
});

/** `terrain.json` as it is written. */
export type TerrainDescription = v.InferInput<typeof Description>;

export type Described = v.InferOutput<typeof Description>;

/** How each of a folder's files is read. */
export interface Readers {
  description(bytes: Uint8Array): Described;
  /** One value for each cell. */
  height(bytes: Uint8Array): Promise<ArrayLike<number>> | ArrayLike<number>;
  /** Red, green and blue for each cell. */
  colour(bytes: Uint8Array): Promise<ArrayLike<number>> | ArrayLike<number>;
}

const SHIPPED: Readers = {
  description: (bytes) => v.parse(Description, JSON.parse(new TextDecoder().decode(bytes))),
  async height(bytes) {
    const pairs = await readPlainPng(bytes, GRID_CELLS, 2);
    const values = new Uint16Array(pairs.length / 2);
    for (let cell = 0; cell < values.length; cell++)
      values[cell] = (pairs[2 * cell] << 8) | pairs[2 * cell + 1];
    return values;
  },
  colour: (bytes) => readPlainPng(bytes, GRID_CELLS, 3),
};

/** A shipped terrain, whose files are as the game wrote them. terrain-folder.ts reads a player's. */
export function loadTerrain(read: ReadFile, id: string): Promise<Terrain> {
  return assembleTerrain(read, `maps/${id}/`, SHIPPED);
}

/** `folder` is empty, or ends in a slash. */
export async function assembleTerrain(read: ReadFile, folder: string, readers: Readers): Promise<Terrain> {
  const load = <Value>(name: string, parse: (bytes: Uint8Array) => Value | Promise<Value>): Promise<Value> =>
    naming(folder + name, async () => parse(await read(folder + name)));
  const [{ version: _, heightRangeMetres, ...description }, height, colour] = await Promise.all([
    load(DESCRIPTION_FILE, readers.description),
    load(HEIGHT_FILE, readers.height),
    load(COLOUR_FILE, readers.colour),
  ]);

  const heights = new Float32Array(GRID_CELLS * GRID_CELLS);
  const colours = new Uint32Array(heights.length);
  for (let cell = 0; cell < heights.length; cell++) {
    heights[cell] = (height[cell] / HIGHEST_VALUE) * heightRangeMetres;
    colours[cell] = pixel(colour[3 * cell], colour[3 * cell + 1], colour[3 * cell + 2]);
  }
  return { ...description, heights, colours };
}
