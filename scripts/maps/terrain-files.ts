/** Follows a recipe and encodes the result as the three files of a terrain's folder. */
import { PNG } from "pngjs";
import type { NamedBytes } from "../../src/content/file-kinds.ts";
import { HIGHEST_VALUE } from "../../src/content/terrain-files.ts";
import { writeTerrain } from "../../src/content/terrain-writer.ts";
import { createRandom } from "../../src/math/random.ts";
import { clamp } from "../../src/math/scalar.ts";
import { paint } from "../../src/terrain/paint/paint.ts";
import { GRID_CELLS } from "../../src/terrain/terrain.ts";
import type { Recipe } from "./recipe.ts";

const METRES_PER_VALUE = 1 / 128;
/** Finer steps would not show, and would only fill the file with noise. Level ground shows them soonest. */
const STEP_METRES = { plain: 1 / 16, hills: 1 / 8 };
const HILLS_FROM_METRES = 12;
/** Six bits a channel: the grain hides the steps, and the file is a quarter smaller. */
const COLOUR_BITS = 0xfcfcfc;
const PACKING = { zlib: { level: 9 } } as const;
/** Half a step off, so that no cell lies exactly at the surface. */
const WATER_LEVEL_METRES = 20 + STEP_METRES.plain / 2;

export function terrainFiles({ name, seed, landscape, structures, shape }: Recipe): NamedBytes[] {
  const values = Uint16Array.from(shape(createRandom(seed)), storedValue);
  // Painting the stored heights keeps the painted shore exactly where the game finds it.
  const heights = Float32Array.from(values, (value) => value * METRES_PER_VALUE);
  const waterLevelMetres = WATER_LEVEL_METRES;
  const colours = paint({ heights, waterLevelMetres }, landscape, seed).map((colour) => colour & COLOUR_BITS);
  const heightRangeMetres = HIGHEST_VALUE * METRES_PER_VALUE;
  const { scatter, glow } = landscape;
  const heightPng = filteredHeights(values);
  return writeTerrain(
    { name, heightRangeMetres, waterLevelMetres, scatter, structures, glow, heightPng, colours },
    PACKING,
  );
}

/** Each row as its difference from the one above, which makes the file a third smaller. The game's own writer has no filters. */
function filteredHeights(values: Uint16Array): Uint8Array {
  const picture = { width: GRID_CELLS, height: GRID_CELLS, data: Buffer.from(values.buffer) } as PNG;
  const grey = { bitDepth: 16, colorType: 0, inputColorType: 0, inputHasAlpha: false } as const;
  return PNG.sync.write(picture, { ...grey, filterType: 2, deflateLevel: 9, deflateStrategy: 0 });
}

function storedValue(altitudeMetres: number): number {
  const step = altitudeMetres < HILLS_FROM_METRES ? STEP_METRES.plain : STEP_METRES.hills;
  const metres = Math.round((altitudeMetres + WATER_LEVEL_METRES) / step) * step;
  return clamp(metres / METRES_PER_VALUE, 0, HIGHEST_VALUE);
}
