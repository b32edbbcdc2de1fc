/** Makes the ground fit what is built on it. Heights are in metres above the water. */
import { DEGREE } from "../math/angle.ts";
import { cos, hypot, sin } from "../math/portable.ts";
import { lerp, smoothstep } from "../math/scalar.ts";
import { visitDisc } from "./disc.ts";
import type { Field } from "./paint/field.ts";
import type { Structures } from "./settlements.ts";
import { surfaceHeight } from "./terrain.ts";

/** Ground is level out to the first radius, and as it was from the second. */
type Pad = readonly [flatMetres: number, untouchedMetres: number];

const PADS: Readonly<Record<string, Pad>> = { hangar: [32, 55], barn: [19, 34], house: [14, 28] };
const SMALL_PAD: Pad = [11, 22];
const BRIDGE = { halfLengthMetres: 120, deckMetres: 40, abutment: [12, 64] as Pad };

/** Levels a pad under each building, and brings the ground at both ends of a bridge to its deck. */
export function levelSites(heights: Field, structures: Structures): void {
  for (const { model, x, z, headingDegrees } of structures) {
    const surfaceMetres = surfaceHeight({ heights, waterLevelMetres: 0 }, x, z);
    if (model !== "bridge") {
      level(heights, x, z, surfaceMetres, PADS[model] ?? SMALL_PAD);
      continue;
    }
    for (const aheadMetres of [-BRIDGE.halfLengthMetres, BRIDGE.halfLengthMetres]) {
      const endX = x + aheadMetres * sin(headingDegrees * DEGREE);
      const endZ = z - aheadMetres * cos(headingDegrees * DEGREE);
      level(heights, endX, endZ, surfaceMetres + BRIDGE.deckMetres, BRIDGE.abutment);
    }
  }
}

function level(heights: Field, x: number, z: number, metres: number, [inner, outer]: Pad): void {
  visitDisc(x, z, outer, (cell, east, south) => {
    heights[cell] = lerp(metres, heights[cell], smoothstep(inner, outer, hypot(east, south)));
  });
}
