/** One reading of a height map, mended and laid on the game's grid, with a first guess at its scale and its sea. */
import { clamp } from "../../math/scalar.ts";
import { type Footprint, fitToGrid, footprintOf, SPLINE } from "../../terrain/fitting/fit.ts";
import { flyableScale, quantiles, SAMPLE_STRIDE } from "../../terrain/fitting/shape.ts";
import { extentOf, fillVoids } from "../../terrain/fitting/voids.ts";
import type { Field } from "../../terrain/paint/field.ts";
import { CELL_METRES } from "../../terrain/terrain.ts";
import { cellAspectOf } from "../rasters/placement.ts";
import type { Raster, Reading } from "../rasters/raster.ts";
import type { Layout } from "./choices.ts";
import { examine, type Facts } from "./facts.ts";

export interface Heights {
  readonly facts: Facts;
  readonly reading: Reading;
  /** In the file's own units. */
  readonly ground: Field;
  readonly footprint: Footprint;
  /** How far apart the file's cells lie in the game. */
  readonly spacingMetres: number;
  /** The ground's lowest and highest values. */
  readonly low: number;
  readonly high: number;
  /** The level of a sea that the file seems to have, and of others that would drown more and more of it. */
  readonly sea: number | null;
  readonly seas: readonly { readonly level: number; readonly share: number }[];
  /** From the sea, or else the lowest ground, to the summit. */
  readonly goodReliefMetres: number;
}

/** A flat floor under this share of a map is a sea. Above the other it is just a flat map, unless a survey puts it at 0 m. */
const SEA_SHARE = { least: 0.03, most: 0.995 } as const;
/** A survey's sea is at 0 and its lowest land at 1 m; the shore lies between. */
const SHORE_METRES = 0.5;
const SHORE_SHARE = 1 / 512;
const DROWNED_SHARES = [0.01, 0.03, 0.06, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];
const GOOD_RELIEF_METRES = { least: 40, most: 450 } as const;

export function layHeights(raster: Raster, layout: Layout): Heights {
  const { facts, values, reading } = examine(raster, layout);
  const grid = { width: facts.width, height: facts.height, values };
  fillVoids(grid);
  const footprint = footprintOf(grid, cellAspectOf(raster));
  const ground = fitToGrid(grid, footprint, SPLINE);
  const { min: low, max: high } = extentOf(ground);
  const shareBelow = (level: number): number =>
    ground.reduce((count, value) => count + Number(value < level), 0) / ground.length;

  const shore = reading.isMetres ? SHORE_METRES : low + (high - low) * SHORE_SHARE;
  const wetShare = shareBelow(shore);
  const hasLand = wetShare < (reading.isMetres ? 1 : SEA_SHARE.most);
  const sea = wetShare > SEA_SHARE.least && hasLand ? shore : null;
  const seas = quantiles(
    ground.filter((_, cell) => cell % SAMPLE_STRIDE === 0),
    DROWNED_SHARES,
  )
    .map((level, index) => ({ level, share: DROWNED_SHARES[index] }))
    .filter(
      ({ level }, index, all) => level > (all[index - 1]?.level ?? low) && (sea === null || level > sea),
    )
    .concat(sea === null ? [] : { level: sea, share: wetShare })
    .sort((a, b) => a.level - b.level);
  const floor = sea ?? low;
  const relief = high > floor ? flyableScale(ground, floor) * (high - floor) : 0;
  return {
    facts,
    reading,
    ground,
    footprint,
    spacingMetres: (footprint.rows * CELL_METRES) / grid.height,
    low,
    high,
    sea,
    seas,
    goodReliefMetres: clamp(relief, GOOD_RELIEF_METRES.least, GOOD_RELIEF_METRES.most),
  };
}
