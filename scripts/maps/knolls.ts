/** Hills that stand alone, as cover: rock knobs on a valley floor, or stacks in the sea. All in metres. */
import { TAU } from "../../src/math/angle.ts";
import { between, type Random } from "../../src/math/random.ts";
import { smoothstep } from "../../src/math/scalar.ts";
import { shortest, WORLD_METRES } from "../../src/math/wrap.ts";
import { visitDisc } from "../../src/terrain/disc.ts";
import { createField, type Field } from "../../src/terrain/paint/field.ts";
import { noiseField } from "../../src/terrain/paint/noise.ts";
import { CELL_METRES, cellIndex } from "../../src/terrain/terrain.ts";

export type Knoll = readonly [x: number, z: number, radiusMetres: number, heightMetres: number];

export interface Sowing {
  /** Places tried; those that do not suit, or that crowd an earlier knoll, stay empty. */
  readonly tries: number;
  readonly apartMetres: number;
  readonly radiusMetres: readonly [least: number, most: number];
  readonly heightMetres: readonly [least: number, most: number];
}

/** How far lobes and flutes push a knoll's outline in and out, as shares of its radius. */
const OUTLINE = { lobes: 0.22, flutes: 0.11, farthest: 1.7 };
/** How far ribs and clefts raise and lower its top, as a share of its height. */
const CRAGGINESS = 0.26;
/** Lesser summits lean on each knoll. Their distance and size are shares of its own. */
const SHOULDERS = { count: 3, distance: [0.55, 1.25], size: [0.4, 0.75] } as const;
const FOOT_SHARE = 0.22;

export function sowKnolls(sowing: Sowing, suits: (cell: number) => boolean, random: Random): Knoll[] {
  const knolls: Knoll[] = [];
  for (let attempt = 0; attempt < sowing.tries; attempt++) {
    const x = between(random, 0, WORLD_METRES);
    const z = between(random, 0, WORLD_METRES);
    if (!suits(cellIndex(Math.round(x / CELL_METRES), Math.round(z / CELL_METRES)))) continue;
    if (knolls.some(([atX, atZ]) => Math.hypot(shortest(atX - x), shortest(atZ - z)) < sowing.apartMetres))
      continue;
    knolls.push([x, z, between(random, ...sowing.radiusMetres), between(random, ...sowing.heightMetres)]);
  }
  return knolls;
}

/** Heights above the knolls' feet. A `bluntness` of 1 makes cones, 2 domes, and more makes towers. */
export function raiseKnolls(knolls: readonly Knoll[], bluntness: number, random: Random): Field {
  const lobes = noiseField(random, 120, 55);
  const flutes = noiseField(random, 34, 16);
  const ribs = noiseField(random, 75, 18);
  const heights = createField(() => 0);
  for (const [x, z, radiusMetres, heightMetres] of knolls.flatMap((knoll) => withShoulders(knoll, random))) {
    visitDisc(x, z, radiusMetres * OUTLINE.farthest, (cell, east, south) => {
      const swell = Math.exp(lobes[cell] * OUTLINE.lobes + flutes[cell] * OUTLINE.flutes);
      const outward = Math.hypot(east, south) / (radiusMetres * swell);
      const share = (1 - outward ** bluntness) * smoothstep(1, 1 - FOOT_SHARE, outward);
      heights[cell] = Math.max(
        heights[cell],
        heightMetres * share * (1 + CRAGGINESS * (0.5 - Math.abs(ribs[cell]))),
      );
    });
  }
  return heights;
}

function withShoulders(knoll: Knoll, random: Random): Knoll[] {
  const [x, z, radiusMetres, heightMetres] = knoll;
  const shoulders = Array.from({ length: SHOULDERS.count }, (): Knoll => {
    const bearing = between(random, 0, TAU);
    const metres = radiusMetres * between(random, ...SHOULDERS.distance);
    const size = between(random, ...SHOULDERS.size);
    return [
      x + metres * Math.cos(bearing),
      z + metres * Math.sin(bearing),
      radiusMetres * size,
      heightMetres * size,
    ];
  });
  return [knoll, ...shoulders];
}
