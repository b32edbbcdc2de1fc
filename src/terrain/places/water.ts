/**
 * A patch's sea, lakes and rivers. The game has one water level, so each lake and river is lowered to it, and takes the land
 * around it down too, by less the further off that is.
 */
import { hypot } from "../../math/portable.ts";
import { clamp, lerp } from "../../math/scalar.ts";
import { extentOf, type Grid } from "../fitting/voids.ts";
import type { Climate } from "./climate.ts";
import { drownRipples, findLakes } from "./lakes.ts";
import { cellMetresOf, type Patch } from "./patch.ts";
import { findRivers, type Reach } from "./rivers.ts";

export interface Waters {
  /** Metres above the game's one water level. Water itself is a little below 0. */
  readonly altitudes: Grid;
  /** The true height of that level. */
  readonly floorMetres: number;
}

/** A survey's sea is at 0 and its lowest land at 1 m; the shore lies between. */
const SHORE_METRES = 0.5;
/** A sea of less than this share of the patch is a quarry, or an error in the survey. */
const LEAST_SEA_SHARE = 0.002;
/** Lengths are shares of the patch's width. A large lake may be lowered by any amount. */
const LOWERING = {
  ofLake: 0.022,
  ofRiver: 0.012,
  largeLakeShare: 0.012,
  gentlestGradient: 0.08,
  longest: 0.3,
} as const;
/** Half a river's width, as a share of the patch's, grows with the root of its catchment. */
const RIVER = {
  leastCatchment: 0.03,
  halfWidth: 0.0017,
  halfWidthByCatchment: 0.004,
  leastHalfCells: 0.8,
} as const;
/** Valleys that lie this far above the tree line are frozen. */
const ICE_ABOVE_TREES_METRES = 800;
/** The altitudes of water and of the lowest land are alike, so that the shore falls midway between two cells. */
const BANK_METRES = 3;
/** Land that would lie below the water is pressed into the upper half of the bank, and is halfway down that at this depth. */
const PRESSED_METRES = 24;

export function findWaters(patch: Patch, { seaLevelMetres, country, treeLineMetres }: Climate): Waters {
  const { width, height, values } = patch;
  const shore = seaLevelMetres + SHORE_METRES;
  const isWet = new Uint8Array(values.length);
  let seaCells = 0;
  for (let cell = 0; cell < values.length; cell++) seaCells += isWet[cell] = Number(values[cell] < shore);
  if (seaCells < LEAST_SEA_SHARE * values.length) isWet.fill(0);
  drownRipples(patch, isWet, seaLevelMetres);
  const floorMetres = Math.max(shore, extentOf(values).min);
  const isLow = (metres: number, share: number): boolean => metres - floorMetres < share * patch.metres;

  const lowering = new Float32Array(values.length);
  for (const { cells, levelMetres } of findLakes(patch, isWet)) {
    if (!isLow(levelMetres, LOWERING.ofLake) && cells.length < LOWERING.largeLakeShare * values.length)
      continue;
    for (const cell of cells) {
      isWet[cell] = 1;
      lowering[cell] = Math.max(0, levelMetres - floorMetres);
    }
  }
  const hasRivers = country !== "sand-sea" && floorMetres < treeLineMetres + ICE_ABOVE_TREES_METRES;
  const reaches = (hasRivers ? findRivers(patch, isWet, RIVER.leastCatchment) : []).filter(
    ({ levelMetres }) => isLow(levelMetres, LOWERING.ofRiver),
  );
  for (const { from, levelMetres } of reaches)
    lowering[Math.round(from[1]) * width + Math.round(from[0])] = Math.max(0, levelMetres - floorMetres);
  const gradient = Math.max(
    LOWERING.gentlestGradient,
    extentOf(lowering).max / (LOWERING.longest * patch.metres),
  );
  spread(lowering, width, gradient * cellMetresOf(patch));

  const altitudes = values.map((metres, cell) => {
    const altitude = metres - floorMetres - lowering[cell];
    if (isWet[cell]) return -BANK_METRES;
    return (
      BANK_METRES + (altitude >= 0 ? altitude : ((BANK_METRES / 2) * altitude) / (PRESSED_METRES - altitude))
    );
  });
  const grid = { width, height, values: altitudes };
  for (const reach of reaches) dig(grid, reach, patch);
  return { altitudes: grid, floorMetres };
}

/** Cuts a channel, whose banks steepen away from it. */
function dig(
  { width, height, values }: Grid,
  { from: [x0, y0], to: [x1, y1], catchment }: Reach,
  patch: Patch,
): void {
  const share = RIVER.halfWidth + RIVER.halfWidthByCatchment * Math.sqrt(catchment);
  const half = Math.max(RIVER.leastHalfCells, share * patch.window.rows);
  const radius = half + 2;
  const lengthSquared = (x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0) || 1;
  const range = (a: number, b: number, length: number): number[] =>
    [Math.min(a, b) - radius, Math.max(a, b) + radius].map((place) =>
      clamp(Math.round(place), 0, length - 1),
    );
  const [[left, right], [top, bottom]] = [range(x0, x1, width), range(y0, y1, height)];
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const along = clamp(((column - x0) * (x1 - x0) + (row - y0) * (y1 - y0)) / lengthSquared, 0, 1);
      const inland = hypot(column - lerp(x0, x1, along), row - lerp(y0, y1, along)) - half;
      const bank = inland < 1 ? 2 * BANK_METRES * inland : inland * inland * cellMetresOf(patch);
      values[row * width + column] = Math.min(values[row * width + column], bank);
    }
  }
}

/** Spreads each value as a cone that falls by `fall` a cell: a chamfer transform, in one sweep down and one back up. */
function spread(values: Float32Array, width: number, fall: number): void {
  const aslant = fall * Math.SQRT2;
  for (const sense of [1, -1]) {
    for (let count = 0; count < values.length; count++) {
      const cell = sense > 0 ? count : values.length - 1 - count;
      const column = count % width;
      const above = cell - sense * width;
      let most = values[cell];
      if (column > 0) most = Math.max(most, values[cell - sense] - fall);
      if (count >= width) {
        most = Math.max(most, values[above] - fall);
        if (column > 0) most = Math.max(most, values[above - sense] - aslant);
        if (column < width - 1) most = Math.max(most, values[above + sense] - aslant);
      }
      values[cell] = most;
    }
  }
}
