/** Light baked into the colour map: the sun on each slope, the shadows that hills cast, and the shade in hollows. */

import { channel, pixel, type Rgb } from "../math/colour.ts";
import { clamp, smoothstep } from "../math/scalar.ts";
import type { ReadonlyVec3 } from "../math/vector.ts";
import type { Work } from "../math/work.ts";
import { blur } from "./paint/field.ts";
import { CELL_METRES, cellIndex, GRID_CELLS, type Relief } from "./terrain.ts";

export interface Light {
  /** The unit direction toward the sun or the moon. It is above the horizon, and not straight up. */
  readonly sunward: ReadonlyVec3;
  /** Gains for a surface that faces the sun squarely, and for one open to the whole sky. */
  readonly sunlight: Rgb;
  readonly skylight: Rgb;
}

/** What each cell's surroundings do to its light. */
export interface Exposure {
  readonly light: Light;
  /** Below this height the sun is hidden. It is in steps of SHADOW_STEP_METRES. */
  readonly shadowTops: Int16Array;
  /** From 0 to 255: how much of the sky it sees. */
  readonly openness: Uint8Array;
}

const SHADOW_STEP_METRES = 1 / 32;
const PENUMBRA_METRES = 4;
/** The sunlight that the ground around throws back on a sheer wall, which keeps its shade warm. */
const BOUNCE = 0.4;
const SHOULDER = 0.36;
const HIGHLIGHTS = { from: 208, room: 70 } as const;
/** A cell that lies `depthMetres` below the mean of the ground around it loses `shade` of the sky. */
const HOLLOWS = [
  { radiusMetres: 10, depthMetres: 3, shade: 0.22 },
  { radiusMetres: 60, depthMetres: 30, shade: 0.28 },
] as const;
/** Half a lap more than the whole world carries the shadows across the seam. */
const SWEEP_LAPS = 1.5;
/** Water scatters light from within, so a shadow takes only this much of the sun from it. */
const SHADOW_ON_WATER = 0.5;

export function* expose({ heights, waterLevelMetres }: Relief, light: Light): Work<Exposure> {
  const surface = new Float32Array(heights.length);
  for (let cell = 0; cell < surface.length; cell++) surface[cell] = Math.max(heights[cell], waterLevelMetres);
  const openness = new Uint8Array(surface.length).fill(255);
  for (const hollow of HOLLOWS) {
    yield;
    shadeHollows(openness, surface, hollow);
  }
  yield;
  return { light, shadowTops: castShadows(surface, light.sunward), openness };
}

function shadeHollows(
  openness: Uint8Array,
  surface: Float32Array,
  { radiusMetres, depthMetres, shade }: (typeof HOLLOWS)[number],
): void {
  const around = blur(surface, radiusMetres);
  for (let cell = 0; cell < surface.length; cell++)
    openness[cell] *= 1 - shade * clamp((around[cell] - surface[cell]) / depthMetres, 0, 1);
}

/** Sweeps away from the sun a line of cells at a time; each inherits the shadow of the line before, a little lower. */
function castShadows(surface: Float32Array, [x, y, z]: ReadonlyVec3): Int16Array {
  const tops = new Int16Array(surface.length);
  const byColumns = Math.abs(x) > Math.abs(z);
  const [major, minor] = byColumns ? [x, z] : [z, x];
  const toSun = Math.sign(major);
  const drift = minor / Math.abs(major);
  const wholeDrift = Math.floor(drift);
  const share = drift - wholeDrift;
  const dropMetres = (CELL_METRES * y) / Math.abs(major);
  const at = (line: number, place: number): number =>
    byColumns ? cellIndex(line, place) : cellIndex(place, line);

  // Along the line before: the top of the shadow or of the ground, whichever is higher.
  const before = new Float32Array(GRID_CELLS);
  const current = new Float32Array(GRID_CELLS);
  for (let count = 0, line = 0; count < GRID_CELLS * SWEEP_LAPS; count++, line -= toSun) {
    for (let place = 0; place < GRID_CELLS; place++) {
      const a = before[(place + wholeDrift) & (GRID_CELLS - 1)];
      const b = before[(place + wholeDrift + 1) & (GRID_CELLS - 1)];
      const top = a + (b - a) * share - dropMetres;
      const cell = at(line, place);
      tops[cell] = Math.max(top, -PENUMBRA_METRES) / SHADOW_STEP_METRES + 0.5;
      current[place] = Math.max(top, surface[cell]);
    }
    before.set(current);
  }
  return tops;
}

/** How much of the sun reaches a point, from 0 to 1. */
export function sunShare({ shadowTops }: Exposure, x: number, y: number, z: number): number {
  const top =
    shadowTops[cellIndex(Math.round(x / CELL_METRES), Math.round(z / CELL_METRES))] * SHADOW_STEP_METRES;
  return smoothstep(top - PENUMBRA_METRES, top, y);
}

/** Lambert's law with a shoulder, so that slopes that face the sun keep their colour. */
function sunOnSlope(cosine: number): number {
  return cosine > 0 ? cosine * (1 - SHOULDER * cosine) : 0;
}

/** Bends the brightest values away from white, so that sunlit snow and sand keep their shape and their grain. */
function softened(value: number): number {
  const over = value - HIGHLIGHTS.from;
  return over > 0 ? HIGHLIGHTS.from + over / (1 + over / HIGHLIGHTS.room) : value;
}

/** A colour that has its own light and shade only takes the tint of the hour. By day it stays as it is. */
export function tintedColour({ sunward, sunlight, skylight }: Light, colour: number): number {
  const sun = sunOnSlope(sunward[1]);
  const tinted = (index: number): number =>
    channel(colour, index) * Math.min(1, sun * sunlight[index] + skylight[index]);
  return pixel(tinted(0), tinted(1), tinted(2));
}

/** One cell's `albedo` as it looks in the light. `sunGain` lets something standing on it take a share of the sun. */
export function litColour(
  { heights, waterLevelMetres }: Relief,
  exposure: Exposure,
  column: number,
  row: number,
  albedo: number,
  sunGain: number,
): number {
  const { sunward, sunlight, skylight } = exposure.light;
  const cell = cellIndex(column, row);
  const isWet = heights[cell] < waterLevelMetres;
  const east = isWet
    ? 0
    : (heights[cellIndex(column - 1, row)] - heights[cellIndex(column + 1, row)]) / (2 * CELL_METRES);
  const south = isWet
    ? 0
    : (heights[cellIndex(column, row - 1)] - heights[cellIndex(column, row + 1)]) / (2 * CELL_METRES);
  const up = 1 / Math.sqrt(east * east + south * south + 1);

  const top = exposure.shadowTops[cell] * SHADOW_STEP_METRES;
  const reached = smoothstep(top - PENUMBRA_METRES, top, Math.max(heights[cell], waterLevelMetres)) * sunGain;
  const facing = sunOnSlope((east * sunward[0] + sunward[1] + south * sunward[2]) * up);
  const sun =
    facing * (isWet ? 1 - SHADOW_ON_WATER * (1 - reached) : reached) + BOUNCE * (1 - up) * sunward[1];
  // A sheer wall gets three quarters of the skylight that level ground does.
  const sky = ((exposure.openness[cell] / 255) * (3 + up)) / 4;
  return pixel(
    softened(channel(albedo, 0) * (sun * sunlight[0] + sky * skylight[0])),
    softened(channel(albedo, 1) * (sun * sunlight[1] + sky * skylight[1])),
    softened(channel(albedo, 2) * (sun * sunlight[2] + sky * skylight[2])),
  );
}
