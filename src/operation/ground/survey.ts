/** A coarse grid over an operation's map, which says of each cell what could stand or travel there. */

import type { Site } from "../../game/state/site.ts";
import { clamp } from "../../math/scalar.ts";
import { shortest } from "../../math/wrap.ts";
import { swatchMatch } from "../../terrain/swatch.ts";
import { CELL_METRES, cellIndex, gradientAt, type Terrain } from "../../terrain/terrain.ts";
import { WAR_MAP_METRES } from "../state/operation.ts";
import { distance } from "./geometry.ts";

export const SURVEY_METRES = 20;
export const SIDE = WAR_MAP_METRES / SURVEY_METRES;

/** `firm` takes wheels and `deep` a keel. A `shore` is partly wet, or too shallow. */
export const Ground = { firm: 0, rough: 1, cliff: 2, shore: 3, deep: 4 } as const;
export type Medium = typeof Ground.firm | typeof Ground.deep;

export interface Survey {
  readonly corner: Site;
  readonly ground: Uint8Array;
  /** Of the ground or the water. */
  readonly heights: Float32Array;
  /** Height above the mean of the country around: positive on a summit, and negative in a valley. */
  readonly prominence: Float32Array;
  /** Something stands there. */
  readonly blocked: Uint8Array;
  /** The terrain's own buildings. */
  readonly buildings: readonly Site[];
  readonly isRoad: Uint8Array;
  /** The model of a village's houses, and what falls from the sky, to suit the terrain. */
  readonly house: string;
  readonly precipitation: "rain" | "snow";
}

/** A cell is judged by the terrain's cells this many to each side of its middle, so that a route has room to cut corners. */
const PATCH = 3;
/** Rise over run. Both are stricter than what the rules allow. */
const STEEPEST = { firm: 0.56, rough: 0.9 } as const;
const WATER = { dryMetres: 0.6, deepMetres: 3.5 } as const;
const COUNTRY_CELLS = 12;
const CLEAR_OF = { bridgeMetres: 135, buildingMetres: 42 } as const;
const HOUSES = ["house", "adobe", "hut"];

/** `corner` must lie on the terrain's grid. */
export function surveyOf(terrain: Terrain, corner: Site): Survey {
  const ground = new Uint8Array(SIDE * SIDE);
  const heights = new Float32Array(SIDE * SIDE);
  for (let cell = 0; cell < ground.length; cell++) {
    const { x, z } = siteOfCell({ corner }, cell);
    ground[cell] = groundAt(terrain, x / CELL_METRES, z / CELL_METRES);
    heights[cell] = Math.max(
      terrain.heights[cellIndex(x / CELL_METRES, z / CELL_METRES)],
      terrain.waterLevelMetres,
    );
  }
  const country = blur(blur(heights, 1, SIDE), SIDE, 1);
  const count = (house: string): number => terrain.structures.filter(({ model }) => model === house).length;
  const survey: Survey = {
    corner,
    ground,
    heights,
    prominence: heights.map((height, cell) => height - country[cell]),
    blocked: new Uint8Array(SIDE * SIDE),
    buildings: terrain.structures.map((structure) => onWarMap(corner, structure)),
    isRoad: new Uint8Array(SIDE * SIDE),
    house: HOUSES.reduce((a, b) => (count(b) > count(a) ? b : a)),
    precipitation: terrain.scatter.some(({ model }) => model === "snow-pine") ? "snow" : "rain",
  };
  for (const [index, { model }] of terrain.structures.entries())
    mark(
      survey,
      survey.blocked,
      survey.buildings[index],
      model === "bridge" ? CLEAR_OF.bridgeMetres : CLEAR_OF.buildingMetres,
    );
  return survey;
}

/** Of all the copies of a place in the wrapping world, the one nearest to the middle of the map. */
export function onWarMap(corner: Site, { x, z }: Site): Site {
  const middle = middleOf(corner);
  return { x: middle.x + shortest(x - middle.x), z: middle.z + shortest(z - middle.z) };
}

export function middleOf(corner: Site): Site {
  return { x: corner.x + WAR_MAP_METRES / 2, z: corner.z + WAR_MAP_METRES / 2 };
}

/** For a site off the map, the nearest cell. */
export function cellAt({ corner }: Survey, { x, z }: Site): number {
  const index = (metres: number): number => clamp(Math.floor(metres / SURVEY_METRES), 0, SIDE - 1);
  return index(z - corner.z) * SIDE + index(x - corner.x);
}

export function siteOfCell({ corner }: Pick<Survey, "corner">, cell: number): Site {
  return {
    x: corner.x + ((cell % SIDE) + 0.5) * SURVEY_METRES,
    z: corner.z + (Math.floor(cell / SIDE) + 0.5) * SURVEY_METRES,
  };
}

export function cellsWithin(survey: Survey, centre: Site, metres: number): number[] {
  const first = cellAt(survey, { x: centre.x - metres, z: centre.z - metres });
  const last = cellAt(survey, { x: centre.x + metres, z: centre.z + metres });
  const cells: number[] = [];
  for (let start = first; start <= last; start += SIDE)
    for (let cell = start; cell <= start + (last % SIDE) - (first % SIDE); cell++)
      if (distance(siteOfCell(survey, cell), centre) <= metres) cells.push(cell);
  return cells;
}

export function mark(survey: Survey, layer: Uint8Array, centre: Site, metres: number): void {
  for (const cell of cellsWithin(survey, centre, metres)) layer[cell] = 1;
}

export function isOpen({ ground, blocked }: Survey, cell: number, medium: Medium): boolean {
  return ground[cell] === medium && !blocked[cell];
}

function groundAt(
  { heights, colours, glow, waterLevelMetres }: Terrain,
  column: number,
  row: number,
): number {
  let [lowest, highest, steepest] = [Infinity, -Infinity, 0];
  for (let south = row - PATCH; south <= row + PATCH; south++) {
    for (let east = column - PATCH; east <= column + PATCH; east++) {
      const height = heights[cellIndex(east, south)];
      lowest = Math.min(lowest, height);
      highest = Math.max(highest, height);
      steepest = Math.max(steepest, gradientAt(heights, east, south));
    }
  }
  if (highest < waterLevelMetres - WATER.deepMetres) return Ground.deep;
  const isLava = glow !== undefined && swatchMatch(glow, colours[cellIndex(column, row)]) > 0;
  if (isLava || (steepest > STEEPEST.rough && highest > waterLevelMetres)) return Ground.cliff;
  if (lowest < waterLevelMetres + WATER.dryMetres) return Ground.shore;
  return steepest > STEEPEST.firm ? Ground.rough : Ground.firm;
}

/** A box blur along one axis: `along` is the stride between neighbours, and `across` that between lines. */
function blur(values: Float32Array, along: number, across: number): Float32Array {
  const blurred = new Float32Array(values.length);
  for (let line = 0; line < SIDE; line++) {
    for (let at = 0; at < SIDE; at++) {
      let sum = 0;
      for (let by = -COUNTRY_CELLS; by <= COUNTRY_CELLS; by++)
        sum += values[line * across + clamp(at + by, 0, SIDE - 1) * along];
      blurred[line * across + at * along] = sum / (2 * COUNTRY_CELLS + 1);
    }
  }
  return blurred;
}
