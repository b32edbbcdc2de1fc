/** Least-cost paths over a survey: for roads, for whatever drives or sails, and for a helicopter that keeps low. */
import FlatQueue from "flatqueue";
import type { Site } from "../../game/state/site.ts";
import { hypot } from "../../math/portable.ts";
import { distance, least, lengthOf, type Path, pointAlong } from "./geometry.ts";
import {
  cellAt,
  cellsWithin,
  Ground,
  isOpen,
  type Medium,
  SIDE,
  SURVEY_METRES,
  type Survey,
  siteOfCell,
} from "./survey.ts";

/** The cost of crossing a cell: 1 or more, and Infinity where there is no way. */
type Cost = (cell: number) => number;

// biome-ignore format: a table
const NEIGHBOURS = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [1, -1], [-1, 1], [-1, -1]] as const;
/** By `Ground`, against 1 for a road that is there already. A road crosses water by ferry. */
const ROAD_COSTS = [2, 7, 40, 24, 6];
const ROAD_THROUGH_BUILDINGS = 60;
const OFF_ROAD = 2;
const BUSY_COST = 10;
/** A pilot's cost doubles for each `metresPerCost` of prominence above `floorMetres`. */
const FLIGHT = { floorMetres: -12, metresPerCost: 22, cliff: 7 } as const;
/** A journey starts in a stretch of open ground or water of at least this many cells, within this reach. */
const DEPARTURE = { leastCells: 150, metres: 460, tries: 6 } as const;
/** Weighting the heuristic gives a path that is very nearly the best, in a fraction of the time. */
const GREED = 1.4;
const SMOOTHING_CELLS = 2;

/** The easiest way by land and water. There always is one. */
export function findRoad(survey: Survey, from: Site, to: Site): Site[] {
  const { ground, blocked, isRoad } = survey;
  const cost: Cost = (cell) =>
    isRoad[cell] ? 1 : blocked[cell] ? ROAD_THROUGH_BUILDINGS : ROAD_COSTS[ground[cell]];
  return smooth(
    survey,
    search(cellAt(survey, from), cellAt(survey, to), cost),
    (cell) => ground[cell] !== Ground.cliff,
  );
}

/** The way along the low ground. `danger` is added to the cost of each cell. */
export function findFlightPath(survey: Survey, from: Site, to: Site, danger?: Uint8Array): Site[] {
  const { ground, prominence } = survey;
  const cost: Cost = (cell) =>
    1 +
    Math.max(0, prominence[cell] - FLIGHT.floorMetres) / FLIGHT.metresPerCost +
    (ground[cell] === Ground.cliff ? FLIGHT.cliff : 0) +
    (danger?.[cell] ?? 0);
  return smooth(survey, search(cellAt(survey, from), cellAt(survey, to), cost), () => true);
}

/**
 * A way that wheels or a keel can keep to, from near `from` to as near `to` as it can get. It avoids `busy` cells where it
 * can. It is empty if there is nowhere to start from.
 */
export function findTrack(survey: Survey, medium: Medium, from: Site, to: Site, busy: Uint8Array): Site[] {
  const isPassable = (cell: number): boolean => isOpen(survey, cell, medium);
  const cost: Cost = (cell) =>
    !isPassable(cell) ? Infinity : busy[cell] ? BUSY_COST : survey.isRoad[cell] ? 1 : OFF_ROAD;
  let starts = cellsWithin(survey, from, DEPARTURE.metres).filter((cell) => isPassable(cell) && !busy[cell]);
  for (let tries = 0; tries < DEPARTURE.tries; tries++) {
    const start = least(starts, (cell) => distance(siteOfCell(survey, cell), from));
    if (start === undefined) break;
    const pocket = flood(start, isPassable, DEPARTURE.leastCells);
    if (pocket.size >= DEPARTURE.leastCells)
      return smooth(survey, search(start, cellAt(survey, to), cost), isPassable);
    starts = starts.filter((cell) => !pocket.has(cell));
  }
  return [];
}

/** The cells that a path crosses. */
export function cellsAlong(survey: Survey, path: Path): number[] {
  const steps = Math.ceil((2 * lengthOf(path)) / SURVEY_METRES);
  return Array.from({ length: steps + 1 }, (_, step) =>
    cellAt(survey, pointAlong(path, (step * SURVEY_METRES) / 2)),
  );
}

/** The cells that join `start` by their sides, until there are `most` of them. */
export function flood(start: number, isPassable: (cell: number) => boolean, most: number): Set<number> {
  const found = new Set([start]);
  for (const cell of found) {
    if (found.size >= most) break;
    for (const [east, south] of NEIGHBOURS.slice(0, 4)) {
      const next = neighbour(cell, east, south);
      if (next !== null && isPassable(next)) found.add(next);
    }
  }
  return found;
}

function neighbour(cell: number, east: number, south: number): number | null {
  const column = (cell % SIDE) + east;
  const row = Math.floor(cell / SIDE) + south;
  return column >= 0 && column < SIDE && row >= 0 && row < SIDE ? row * SIDE + column : null;
}

/** A*. If `goal` cannot be reached, the path ends at the nearest cell that can. */
function search(start: number, goal: number, cost: Cost): number[] {
  const cellsToGo = (cell: number): number =>
    hypot((cell % SIDE) - (goal % SIDE), Math.floor(cell / SIDE) - Math.floor(goal / SIDE));
  const spent = new Float32Array(SIDE * SIDE).fill(Infinity);
  const cameFrom = new Int32Array(SIDE * SIDE).fill(-1);
  const isSettled = new Uint8Array(SIDE * SIDE);
  const open = new FlatQueue<number>();
  let nearest = start;
  spent[start] = 0;
  for (let cell: number | undefined = start; cell !== undefined && nearest !== goal; cell = open.pop()) {
    if (isSettled[cell]) continue;
    isSettled[cell] = 1;
    if (cellsToGo(cell) < cellsToGo(nearest)) nearest = cell;
    for (const [east, south] of NEIGHBOURS) {
      const next = neighbour(cell, east, south);
      if (next === null || isSettled[next]) continue;
      const isDiagonal = east !== 0 && south !== 0;
      if (isDiagonal && cost(cell + east) + cost(cell + south * SIDE) === Infinity) continue;
      const total = spent[cell] + cost(next) * (isDiagonal ? Math.SQRT2 : 1);
      if (total >= spent[next]) continue;
      spent[next] = total;
      cameFrom[next] = cell;
      open.push(next, total + GREED * cellsToGo(next));
    }
  }
  const cells: number[] = [];
  for (let cell = nearest; cell >= 0; cell = cameFrom[cell]) cells.push(cell);
  return cells.reverse();
}

/** Rounds off the grid's corners, wherever that leaves the path on allowed cells. */
function smooth(survey: Survey, cells: readonly number[], isAllowed: (cell: number) => boolean): Site[] {
  const sites = cells.map((cell) => siteOfCell(survey, cell));
  return sites.map((site, index) => {
    const reach = Math.min(SMOOTHING_CELLS, index, sites.length - 1 - index);
    const near = sites.slice(index - reach, index + reach + 1);
    const mean = {
      x: near.reduce((sum, { x }) => sum + x, 0) / near.length,
      z: near.reduce((sum, { z }) => sum + z, 0) / near.length,
    };
    return isAllowed(cellAt(survey, mean)) ? mean : site;
  });
}
