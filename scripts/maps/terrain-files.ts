/** Follows a recipe and encodes the result as the three files of a terrain's folder. */
import { encode } from "fast-png";
import { channel } from "../../src/math/colour.ts";
import { createRandom } from "../../src/math/random.ts";
import { clamp } from "../../src/math/scalar.ts";
import { paint } from "../../src/terrain/paint/paint.ts";
import { GRID_CELLS } from "../../src/terrain/terrain.ts";
import type { Recipe } from "./recipe.ts";

const HIGHEST_VALUE = 65535;
/** Finer steps would not show, and would only fill the file with noise. */
const STEP_METRES = 1 / 16;
const VALUES_PER_STEP = 8;
/** Half a step off, so that no cell lies exactly at the surface. */
const WATER_LEVEL_METRES = 20 + STEP_METRES / 2;

export function terrainFiles({ name, seed, landscape, shape }: Recipe): Record<string, Uint8Array> {
  const metresPerValue = STEP_METRES / VALUES_PER_STEP;
  const values = Uint16Array.from(shape(createRandom(seed)), (altitude) =>
    clamp(Math.round((altitude + WATER_LEVEL_METRES) / STEP_METRES) * VALUES_PER_STEP, 0, HIGHEST_VALUE),
  );
  // Painting the stored heights keeps the painted shore exactly where the game finds it.
  const heights = Float32Array.from(values, (value) => value * metresPerValue);
  const colours = paint({ heights, waterLevelMetres: WATER_LEVEL_METRES }, landscape, seed);
  const rgb = new Uint8Array(3 * colours.length).map((_, at) => channel(colours[Math.floor(at / 3)], at % 3));
  const description = {
    version: 1,
    name,
    heightRangeMetres: HIGHEST_VALUE * metresPerValue,
    waterLevelMetres: WATER_LEVEL_METRES,
  };
  const size = { width: GRID_CELLS, height: GRID_CELLS };
  return {
    "height.png": encode({ ...size, data: values, depth: 16, channels: 1 }),
    "color.png": encode({ ...size, data: rgb, depth: 8, channels: 3 }),
    "terrain.json": new TextEncoder().encode(`${JSON.stringify(description, null, 2)}\n`),
  };
}
