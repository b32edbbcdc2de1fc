/** Follows a recipe and encodes the result as the three files of a terrain's folder. */
import { encode } from "fast-png";
import { channel } from "../../src/math/colour.ts";
import { createRandom } from "../../src/math/random.ts";
import { clamp } from "../../src/math/scalar.ts";
import { paint } from "../../src/terrain/paint/paint.ts";
import { GRID_CELLS } from "../../src/terrain/terrain.ts";
import type { Recipe } from "./recipe.ts";

const HIGHEST_VALUE = 65535;
const METRES_PER_VALUE = 1 / 128;
/** Finer steps would not show, and would only fill the file with noise. Level ground shows them soonest. */
const STEP_METRES = { plain: 1 / 16, hills: 1 / 8 };
const HILLS_FROM_METRES = 12;
/** Six bits a channel: the grain hides the steps, and the file is a quarter smaller. */
const COLOUR_BITS = 0b11111100;
const PACKING = { zlib: { level: 9 } } as const;
/** Half a step off, so that no cell lies exactly at the surface. */
const WATER_LEVEL_METRES = 20 + STEP_METRES.plain / 2;

export function terrainFiles({ name, seed, landscape, dressing, shape }: Recipe): Record<string, Uint8Array> {
  const values = Uint16Array.from(shape(createRandom(seed)), storedValue);
  // Painting the stored heights keeps the painted shore exactly where the game finds it.
  const heights = Float32Array.from(values, (value) => value * METRES_PER_VALUE);
  const colours = paint({ heights, waterLevelMetres: WATER_LEVEL_METRES }, landscape, seed);
  const rgb = new Uint8Array(3 * colours.length).map(
    (_, at) => channel(colours[Math.floor(at / 3)], at % 3) & COLOUR_BITS,
  );
  const description = {
    version: 1,
    name,
    heightRangeMetres: HIGHEST_VALUE * METRES_PER_VALUE,
    waterLevelMetres: WATER_LEVEL_METRES,
    ...dressing,
  };
  const size = { width: GRID_CELLS, height: GRID_CELLS };
  return {
    "height.png": encode({ ...size, data: values, depth: 16, channels: 1 }, PACKING),
    "color.png": encode({ ...size, data: rgb, depth: 8, channels: 3 }, PACKING),
    "terrain.json": new TextEncoder().encode(`${JSON.stringify(description, null, 2)}\n`),
  };
}

function storedValue(altitudeMetres: number): number {
  const step = altitudeMetres < HILLS_FROM_METRES ? STEP_METRES.plain : STEP_METRES.hills;
  const metres = Math.round((altitudeMetres + WATER_LEVEL_METRES) / step) * step;
  return clamp(metres / METRES_PER_VALUE, 0, HIGHEST_VALUE);
}
