/** Volcanic cones: small ones of cinders with a crater at the top, and the ribs of a great one. All in metres. */
import type { Random } from "../../src/math/random.ts";
import { visitDisc } from "../../src/terrain/disc.ts";
import { createField, type Field } from "../../src/terrain/paint/field.ts";
import { noiseField } from "../../src/terrain/paint/noise.ts";
import { groundHeight } from "../../src/terrain/terrain.ts";
import { type CrossSection, heightAlong } from "./cross-section.ts";

export type Cone = readonly [x: number, z: number, heightMetres: number];

/** Cinders lie at the same angle on every cone, so one outline serves all sizes: this is a cone 1 m high. */
// biome-ignore format: crater, rim and flank
const CINDERS: CrossSection = [[0, 0.66], [0.2, 0.7], [0.56, 1], [0.64, 0.99], [1.7, 0.2], [2.1, 0.05], [2.6, 0]];
export const RIM_PER_HEIGHT = 0.6;
const FOOT_PER_HEIGHT = 3;
/** How far `lobes` push a cone's outline in and out, and its rim up and down. */
const LOBE_SHARE = 0.1;

/** Heights above the cones' feet. `lobes` is noise from -1 to 1. */
export function heapCinders(cones: readonly Cone[], lobes: Field): Field {
  const heights = createField(() => 0);
  for (const [x, z, heightMetres] of cones) {
    visitDisc(x, z, heightMetres * FOOT_PER_HEIGHT, (cell, east, south) => {
      const swell = 1 + lobes[cell] * LOBE_SHARE;
      const share = heightAlong(CINDERS, Math.hypot(east, south) / heightMetres / swell);
      heights[cell] = Math.max(heights[cell], heightMetres * share * swell);
    });
  }
  return heights;
}

/** Rays read their noise from a ring of this radius, and drift outward through it by a share of their length. */
const RAYS = { ringMetres: 420, driftShare: 0.28, widestMetres: 220, narrowestMetres: 50 };

/** Ribs and gullies that run straight down a mountain from (x, z): 1 on a rib, falling to about -1 in a gully. */
export function radialRibs(x: number, z: number, radiusMetres: number, random: Random): Field {
  const noise = { heights: noiseField(random, RAYS.widestMetres, RAYS.narrowestMetres), waterLevelMetres: 0 };
  const ribs = createField(() => 0);
  visitDisc(x, z, radiusMetres, (cell, east, south) => {
    const scale = RAYS.ringMetres / (Math.hypot(east, south) || 1) + RAYS.driftShare;
    ribs[cell] = 1 - 2 * Math.tanh(Math.abs(groundHeight(noise, east * scale, south * scale)));
  });
  return ribs;
}
