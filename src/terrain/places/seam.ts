/**
 * Makes real ground wrap. It is surveyed some way past each edge of the world, so opposite edges overlap in a band. Across
 * that band the ground of each side sinks under the other's, and the higher of the two counts. Hills then run out as
 * spurs, and meet in valleys, with nothing mirrored and nothing blurred.
 */
import { clamp, smoothstep } from "../../math/scalar.ts";
import type { Field } from "../paint/field.ts";
import { GRID_CELLS } from "../terrain.ts";

/** How far the survey reaches past each edge. */
const MARGIN_CELLS = 112;
export const SURVEYED_CELLS = GRID_CELLS + 2 * MARGIN_CELLS;
export const SURVEYED_SHARE = SURVEYED_CELLS / GRID_CELLS;

/** A side sinks by the mean of its lead over this many cells each way along the band, and by this much more. */
const SINKING = { reachCells: 40, gain: 1.15 } as const;
/** The middle of the band wanders by this share of it. */
const WANDER = 0.3;

/** `surveyed` is a square of `SURVEYED_CELLS`, and `noise` a broad one from -1 to 1. */
export function wrapEdges(surveyed: Float32Array, noise: Field): Field {
  return joinEndsAndTranspose(joinEndsAndTranspose(surveyed, noise, false), noise, true);
}

/** Rows go in and columns come out, so two calls treat both directions. `isLooped` says that the last row adjoins the first. */
function joinEndsAndTranspose(rows: Float32Array, noise: Field, isLooped: boolean): Float32Array {
  const count = rows.length / SURVEYED_CELLS;
  const band = 2 * MARGIN_CELLS;
  const columns = new Float32Array(GRID_CELLS * count);
  for (let row = 0; row < count; row++)
    for (let place = band; place < GRID_CELLS; place++)
      columns[(place - MARGIN_CELLS) * count + row] = rows[row * SURVEYED_CELLS + place];

  // How far the rows' ends stand above their starts, in the mean over the band, and the other way round.
  const leads = [1, -1].map((sign) =>
    Float32Array.from({ length: count }, (_, row) => {
      let sum = 0;
      for (let at = row * SURVEYED_CELLS, end = at + band; at < end; at++)
        sum += Math.max(0, sign * (rows[at + GRID_CELLS] - rows[at]));
      return sum / band;
    }),
  );
  const [endLeads, startLeads] = leads.map((lead) => smoothed(smoothed(lead, isLooped), isLooped));
  for (let row = 0; row < count; row++) {
    for (let place = 0; place < band; place++) {
      const start = rows[row * SURVEYED_CELLS + place];
      const end = rows[row * SURVEYED_CELLS + place + GRID_CELLS];
      const column = (place - MARGIN_CELLS) & (GRID_CELLS - 1);
      const even = place / (band - 1);
      const across =
        even + WANDER * noise[(row & (GRID_CELLS - 1)) * GRID_CELLS + column] * 2 * even * (1 - even);
      columns[column * count + row] =
        end > start ? sunk(end, start, endLeads[row], across) : sunk(start, end, startLeads[row], 1 - across);
    }
  }
  return columns;
}

/** The higher side, lowered as it goes across the band, until the lower one takes over. */
function sunk(higher: number, lower: number, usualLead: number, across: number): number {
  const share = smoothstep(0, 1, across);
  return Math.max(lower, higher - share * Math.max(SINKING.gain * usualLead, share * (higher - lower)));
}

function smoothed(values: Float32Array, isLooped: boolean): Float32Array {
  const { length } = values;
  return values.map((_, middle) => {
    let sum = 0;
    for (let at = middle - SINKING.reachCells; at <= middle + SINKING.reachCells; at++)
      sum += values[isLooped ? (at + length) % length : clamp(at, 0, length - 1)];
    return sum / (2 * SINKING.reachCells + 1);
  });
}
