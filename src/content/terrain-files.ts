/** A terrain's folder: `terrain.json`, a 16-bit grey `height.png` and an RGB `color.png`, north at the top. */
import { type DecodedPng, decode } from "fast-png";
import * as v from "valibot";
import { DEGREE } from "../math/angle.ts";
import { pixel } from "../math/colour.ts";
import { GRID_CELLS, type Terrain } from "../terrain/terrain.ts";

/** Gives the bytes of a shipped file by its path from the project's root, from the network or from disk. */
export type ReadFile = (path: string) => Promise<Uint8Array>;

/** The renderer keeps heights in 15 bits. */
const HIGHEST_METRES = 1023;

const Swatch = v.object({
  colour: v.pipe(
    v.string(),
    v.regex(/^#[0-9a-f]{6}$/i),
    v.transform((text) => Number.parseInt(text.slice(1), 16)),
  ),
  tolerance: v.pipe(v.number(), v.gtValue(0)),
});
const Scatter = v.object({
  ...Swatch.entries,
  model: v.string(),
  share: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
});
const Structure = v.pipe(
  v.object({ model: v.string(), x: v.number(), z: v.number(), headingDegrees: v.number() }),
  v.transform(({ headingDegrees, ...place }) => ({ ...place, heading: headingDegrees * DEGREE })),
);

const Description = v.object({
  version: v.literal(1),
  name: v.string(),
  heightRangeMetres: v.pipe(v.number(), v.gtValue(0), v.maxValue(HIGHEST_METRES)),
  waterLevelMetres: v.pipe(v.number(), v.minValue(0), v.maxValue(HIGHEST_METRES)),
  scatter: v.optional(v.array(Scatter), []),
  structures: v.optional(v.array(Structure), []),
  glow: v.optional(Swatch),
});

/** `terrain.json` as it is written. */
export type TerrainDescription = v.InferInput<typeof Description>;

export async function loadTerrain(read: ReadFile, id: string): Promise<Terrain> {
  const load = async <Value>(name: string, parse: (bytes: Uint8Array) => Value): Promise<Value> => {
    const path = `maps/${id}/${name}`;
    try {
      return parse(await read(path));
    } catch (cause) {
      throw new Error(`${path}: ${(cause as Error).message}`, { cause });
    }
  };
  const [description, height, colour] = await Promise.all([
    load("terrain.json", readDescription),
    load("height.png", (bytes) => readPicture(bytes, 16, 1)),
    load("color.png", (bytes) => readPicture(bytes, 8, 3)),
  ]);

  const heights = new Float32Array(GRID_CELLS * GRID_CELLS);
  const colours = new Uint32Array(heights.length);
  for (let cell = 0; cell < heights.length; cell++) {
    heights[cell] = (height[cell] / 0xffff) * description.heightRangeMetres;
    colours[cell] = pixel(colour[3 * cell], colour[3 * cell + 1], colour[3 * cell + 2]);
  }
  const { name, waterLevelMetres, scatter, structures, glow } = description;
  return { name, waterLevelMetres, scatter, structures, glow, heights, colours };
}

function readDescription(bytes: Uint8Array): v.InferOutput<typeof Description> {
  const result = v.safeParse(Description, JSON.parse(new TextDecoder().decode(bytes)));
  if (!result.success)
    throw new Error(`${v.getDotPath(result.issues[0]) ?? "the file"}: ${result.issues[0].message}`);
  return result.output;
}

function readPicture(bytes: Uint8Array, depth: number, channels: number): DecodedPng["data"] {
  const png = decode(bytes);
  if (
    png.width !== GRID_CELLS ||
    png.height !== GRID_CELLS ||
    png.depth !== depth ||
    png.channels !== channels
  ) {
    throw new Error(
      `expected ${GRID_CELLS} x ${GRID_CELLS} pixels of ${depth}-bit ${channels === 1 ? "grey" : "RGB"}`,
    );
  }
  return png.data;
}
