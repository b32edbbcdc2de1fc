/** Where a terrain's trees and rocks stand. It follows from the colour map alone, so it is never stored. */
import { TAU } from "../math/angle.ts";
import { hash } from "../math/random.ts";
import { lerp } from "../math/scalar.ts";
import { shortest, WORLD_METRES } from "../math/wrap.ts";
import { swatchMatch } from "./swatch.ts";
import { CELL_METRES, cellIndex, groundHeight, type Terrain } from "./terrain.ts";

export interface Plant {
  readonly model: string;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly heading: number;
  readonly scale: number;
  /** An independent random value from 0 to 1, for cosmetic variation. */
  readonly luck: number;
}

export const PLOT_METRES = 10;
export const PLOTS = WORLD_METRES / PLOT_METRES;
const SCALE = { least: 0.7, most: 1.2 } as const;
const CLEARING_METRES = 26;
const LEAST_DRY_METRES = 0.4;
/** Each plot has this many random draws to itself. */
const DRAWS = 64;

const plantsByTerrain = new WeakMap<Terrain, readonly Plant[]>();

/** The rules and the renderer share one list for each terrain. */
export function plantsOf(terrain: Terrain): readonly Plant[] {
  const plants = plantsByTerrain.get(terrain) ?? (terrain.scatter.length > 0 ? scatterPlants(terrain) : []);
  plantsByTerrain.set(terrain, plants);
  return plants;
}

function kindOn({ scatter }: Terrain, colour: number, seed: number): Terrain["scatter"][number] | null {
  for (let index = 0; index < scatter.length; index++) {
    const row = scatter[index];
    if (hash(seed + 5 + index) < row.share && swatchMatch(row, colour) > 0) return row;
  }
  return null;
}

function scatterPlants(terrain: Terrain): Plant[] {
  const plants: Plant[] = [];
  for (let plot = 0; plot < PLOTS * PLOTS; plot++) {
    const seed = plot * DRAWS;
    const x = ((plot % PLOTS) + hash(seed)) * PLOT_METRES;
    const z = (Math.floor(plot / PLOTS) + hash(seed + 1)) * PLOT_METRES;
    const colour = terrain.colours[cellIndex(Math.round(x / CELL_METRES), Math.round(z / CELL_METRES))];
    const kind = kindOn(terrain, colour, seed);
    if (!kind) continue;
    const y = groundHeight(terrain, x, z);
    const isInClearing = terrain.structures.some(
      (structure) =>
        Math.abs(shortest(structure.x - x)) < CLEARING_METRES &&
        Math.abs(shortest(structure.z - z)) < CLEARING_METRES,
    );
    if (isInClearing || y < terrain.waterLevelMetres + LEAST_DRY_METRES) continue;
    const scale = lerp(SCALE.least, SCALE.most, hash(seed + 3));
    plants.push({ model: kind.model, x, y, z, heading: hash(seed + 2) * TAU, scale, luck: hash(seed + 4) });
  }
  return plants;
}
