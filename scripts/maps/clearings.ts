/** Keeps hills away from places that must stay as planned, such as villages. Positions are in metres. */
import { smoothstep } from "../../src/math/scalar.ts";
import { visitDisc } from "../../src/terrain/disc.ts";
import { createField, type Field } from "../../src/terrain/paint/field.ts";

const VERGE_METRES = 130;

/** A factor for the height of hills: 0 within `clearMetres` of a place, rising to 1 in the wild. */
export function wildness(places: readonly { x: number; z: number }[], clearMetres: number): Field {
  const shares = createField(() => 1);
  for (const { x, z } of places) {
    visitDisc(x, z, clearMetres + VERGE_METRES, (cell, east, south) => {
      shares[cell] = Math.min(
        shares[cell],
        smoothstep(0, VERGE_METRES, Math.hypot(east, south) - clearMetres),
      );
    });
  }
  return shares;
}
