/** Which part of the wrapping world a map shows. North is up. */
import type { Site } from "../../game/state/site.ts";
import { shortest, WORLD_METRES, wrap } from "../../math/wrap.ts";

export interface Crop {
  readonly centre: Site;
  readonly metresPerPixel: number;
  readonly width: number;
  readonly height: number;
}

/** Room at the rim for the marks, the scale and the compass. */
const MARGIN_PIXELS = 14;
const LEAST_METRES = 900;

/** On a circle, the shortest arc that holds every point is what the widest gap between them leaves. */
function arcAround(coordinates: readonly number[]): { middle: number; metres: number } {
  const sorted = coordinates.map(wrap).sort((a, b) => a - b);
  let from = sorted[0];
  let metres = sorted[sorted.length - 1] - from;
  for (let index = 1; index < sorted.length; index++) {
    const around = WORLD_METRES - (sorted[index] - sorted[index - 1]);
    if (around < metres) [from, metres] = [sorted[index], around];
  }
  return { middle: from + metres / 2, metres };
}

/** The closest view that holds all the sites, of which there is at least one. */
export function cropAround(sites: readonly Site[], width: number, height: number): Crop {
  const across = arcAround(sites.map(({ x }) => x));
  const down = arcAround(sites.map(({ z }) => z));
  const scaleFor = (metres: number, pixels: number): number =>
    Math.max(LEAST_METRES, metres) / Math.max(1, pixels - 2 * MARGIN_PIXELS);
  return {
    centre: { x: across.middle, z: down.middle },
    metresPerPixel: Math.max(scaleFor(across.metres, width), scaleFor(down.metres, height)),
    width,
    height,
  };
}

export function pixelOf({ centre, metresPerPixel, width, height }: Crop, { x, z }: Site): [number, number] {
  return [
    Math.floor(width / 2 + shortest(x - centre.x) / metresPerPixel),
    Math.floor(height / 2 + shortest(z - centre.z) / metresPerPixel),
  ];
}

/** The site in the middle of a pixel. It is not wrapped. */
export function siteOfPixel(
  { centre, metresPerPixel, width, height }: Crop,
  column: number,
  row: number,
): Site {
  return {
    x: centre.x + (column + 0.5 - width / 2) * metresPerPixel,
    z: centre.z + (row + 0.5 - height / 2) * metresPerPixel,
  };
}

/** Sites evenly spaced along a path, each leg of which takes the short way round. */
export function* along(path: readonly Site[], everyMetres: number): Generator<Site> {
  let metres = 0;
  for (let leg = 1; leg < path.length; leg++) {
    const { x, z } = path[leg - 1];
    const east = shortest(path[leg].x - x);
    const south = shortest(path[leg].z - z);
    const length = Math.hypot(east, south);
    for (; metres < length; metres += everyMetres)
      yield { x: x + (east * metres) / length, z: z + (south * metres) / length };
    metres -= length;
  }
}
