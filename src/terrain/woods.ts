/** Tree colliders: an upright cylinder for each tree, indexed by plot. */

import { horizontalDistance } from "../math/wrap.ts";
import { PLOT_METRES, PLOTS, type Plant, plantsOf } from "./plants.ts";
import type { Terrain } from "./terrain.ts";

export interface Tree {
  readonly plant: Plant;
  readonly topMetres: number;
}

export interface Woods {
  /** By plot. */
  readonly trees: ReadonlyMap<number, Tree>;
  /** For each plot, how many trees stand on it and on the eight around it. */
  readonly density: Uint8Array;
}

/** Anything lower is a shrub or a rock, which a helicopter passes over. */
const LEAST_TREE_METRES = 8;

const woodsByTerrain = new WeakMap<Terrain, Woods>();

export function plotAt(x: number, z: number): number {
  return (Math.floor(z / PLOT_METRES) & (PLOTS - 1)) * PLOTS + (Math.floor(x / PLOT_METRES) & (PLOTS - 1));
}

/** `heightOf` gives the height of a plant's model. */
export function woodsOf(terrain: Terrain, heightOf: (model: string) => number): Woods {
  const known = woodsByTerrain.get(terrain);
  if (known) return known;
  const trees = new Map<number, Tree>();
  const density = new Uint8Array(PLOTS * PLOTS);
  const heights = new Map(terrain.scatter.map(({ model }) => [model, heightOf(model)]));
  for (const plant of plantsOf(terrain)) {
    const metres = (heights.get(plant.model) ?? 0) * plant.scale;
    if (metres < LEAST_TREE_METRES) continue;
    trees.set(plotAt(plant.x, plant.z), { plant, topMetres: plant.y + metres });
    forEachPlotNear(plant.x, plant.z, PLOT_METRES, (plot) => density[plot]++);
  }
  woodsByTerrain.set(terrain, { trees, density });
  return { trees, density };
}

/** Visits the trees whose trunks are within `metres` of a place. */
export function forEachTreeNear(
  { trees }: Woods,
  x: number,
  z: number,
  metres: number,
  visit: (tree: Tree) => void,
): void {
  forEachPlotNear(x, z, metres, (plot) => {
    const tree = trees.get(plot);
    if (tree && horizontalDistance(x, z, tree.plant.x, tree.plant.z) < metres) visit(tree);
  });
}

function forEachPlotNear(x: number, z: number, metres: number, visit: (plot: number) => void): void {
  const reach = Math.ceil(metres / PLOT_METRES);
  for (let row = -reach; row <= reach; row++) {
    for (let column = -reach; column <= reach; column++)
      visit(plotAt(x + column * PLOT_METRES, z + row * PLOT_METRES));
  }
}
