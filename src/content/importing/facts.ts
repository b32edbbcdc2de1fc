/** What `ridgeline check` reports of a height map: the file's own size and values, voids left out. */
import { extentOf, voidStrays } from "../../terrain/fitting/voids.ts";
import type { Size } from "../rasters/placement.ts";
import type { Raster, Reading } from "../rasters/raster.ts";
import { range, type Survey } from "../rasters/survey.ts";
import type { Layout } from "./choices.ts";

export interface Facts extends Size {
  readonly min: number;
  readonly max: number;
  /** The column and row of its highest cell, with north at the top. */
  readonly summit: readonly [number, number];
  readonly warnings: readonly string[];
}

/** No unit of height gives larger numbers. */
const TALLEST = 1e12;
/** A survey is gone through in bands of this many rows, which is a whole number of its tiles. */
const BAND_ROWS = 512;

/** The values come back with their strays made voids. Throws if nothing else is left. */
export function examine(
  raster: Raster,
  { encoding, width }: Layout,
): { facts: Facts; values: Float32Array; reading: Reading } {
  const reading = raster.readings.find((other) => other.encoding === encoding);
  if (!reading) throw new Error(`it cannot be read as ${encoding}`);
  const sizes = reading.sizes ?? [raster];
  const size = width === undefined ? sizes[0] : sizes.find((other) => other.width === width);
  if (!size)
    throw new Error(
      `read as ${encoding}, it can be ${sizes.map((other) => other.width).join(" or ")} cells wide, but not ${width}`,
    );
  const values = reading.heights();
  const extent = extentOf(values);
  const facts = factsOf(size, extent, values.indexOf(extent.max));
  const strays = voidStrays(values);
  // A headerless file is exempt, since the player may try it as any type.
  if (!reading.sizes && extent.max > TALLEST && extentOf(values).max > TALLEST)
    throw new Error(
      `its values run up to ${extent.max.toPrecision(2)}, so it is damaged or holds no heights`,
    );
  const warnings = [
    ...(raster.warnings ?? []),
    raster.isColourful &&
      encoding === "grey" &&
      "It looks like a colour map. Its brightness is read as height.",
    ...facts.warnings,
    strays > 0 && `Stray cells far above or below the rest, levelled: ${strays}.`,
  ].filter((warning) => warning !== false);
  return { facts: { ...facts, warnings }, values, reading };
}

export async function examineSurvey(survey: Survey): Promise<Facts> {
  const { width, height } = survey;
  const whole = { min: Infinity, max: -Infinity, voids: 0 };
  let highest = 0;
  for (let row = 0; row < height; row += BAND_ROWS) {
    const values = await survey.sample(range(width), range(Math.min(BAND_ROWS, height - row), row));
    const { min, max, voids } = extentOf(values);
    if (max > whole.max) highest = row * width + values.indexOf(max);
    Object.assign(whole, {
      min: Math.min(min, whole.min),
      max: Math.max(max, whole.max),
      voids: whole.voids + voids,
    });
  }
  return factsOf(survey, whole, highest);
}

function factsOf(
  { width, height }: Size,
  { min, max, voids }: ReturnType<typeof extentOf>,
  highest: number,
): Facts {
  if (voids === width * height) throw new Error("every cell is a void, so it holds no heights");
  const warnings = [
    voids > 0 && `Voids, filled from the ground around them: ${voids} of ${width * height} cells.`,
    min === max && "It is flat.",
  ].filter((warning) => warning !== false);
  return { width, height, min, max, summit: [highest % width, Math.floor(highest / width)], warnings };
}
