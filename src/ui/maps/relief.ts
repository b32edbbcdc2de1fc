/** The ground of a map: the terrain's own colours, lit from the north-west as maps are, with a line along the shore. */
import { channel, pixel } from "../../math/colour.ts";
import { lerp } from "../../math/scalar.ts";
import { CELL_METRES, cellIndex, isWater, surfaceHeight, type Terrain } from "../../terrain/terrain.ts";
import { type Crop, siteOfPixel } from "./crop.ts";

/** A pixel is the mean of this many samples each way, or woods and fields would turn to noise. */
const SAMPLES = 3;
const LIGHT = { onFlat: 0.82, bySlope: 0.42, steepness: 1.5, onShore: 1.3 } as const;
/** Snow and sand are dimmed by up to this share, so that the marks stand out from them too. */
const GLARE = 0.3;
/** Shade is cooler than light: how much of the slope's effect reaches red, green and blue. */
const WARMTH = [1.1, 1, 0.78] as const;

export function paintRelief(crop: Crop, terrain: Terrain): Uint32Array {
  const { metresPerPixel, width, height } = crop;
  const reach = Math.max(CELL_METRES, metresPerPixel / 2);
  return new Uint32Array(width * height).map((_, index) => {
    const { x, z } = siteOfPixel(crop, index % width, Math.floor(index / width));
    const rise = surfaceHeight(terrain, x + reach, z + reach) - surfaceHeight(terrain, x - reach, z - reach);
    const isWet = isWater(terrain, x, z);
    const slope = isWet ? 0 : LIGHT.bySlope * Math.tanh((LIGHT.steepness * rise) / (2 * reach * Math.SQRT2));
    const albedo = meanColour(terrain, x, z, metresPerPixel);
    const gain =
      lerp(1, 1 - GLARE, (albedo[1] / 255) ** 2) *
      (isWet && isByLand(terrain, x, z, metresPerPixel) ? LIGHT.onShore : 1);
    const [red, green, blue] = albedo.map((value, at) => value * gain * (LIGHT.onFlat + slope * WARMTH[at]));
    return pixel(red, green, blue);
  });
}

function isByLand(terrain: Terrain, x: number, z: number, metres: number): boolean {
  return [-metres, metres].some((by) => !isWater(terrain, x + by, z) || !isWater(terrain, x, z + by));
}

function meanColour({ colours }: Terrain, x: number, z: number, metres: number): number[] {
  const mean = [0, 0, 0];
  for (let sample = 0; sample < SAMPLES ** 2; sample++) {
    const east = (((sample % SAMPLES) + 0.5) / SAMPLES - 0.5) * metres;
    const south = ((Math.floor(sample / SAMPLES) + 0.5) / SAMPLES - 0.5) * metres;
    const colour =
      colours[cellIndex(Math.round((x + east) / CELL_METRES), Math.round((z + south) / CELL_METRES))];
    for (let at = 0; at < mean.length; at++) mean[at] += channel(colour, at) / SAMPLES ** 2;
  }
  return mean;
}
