/**
 * Raycasting against the heightmap and the water. Along a line, the bilinear ground of one
 * cell is a parabola, so walking the cells and solving each is exact: no crest is too thin to be found.
 */
import type { ReadonlyVec3 } from "../math/vector.ts";
import { CELL_METRES, cellIndex, type Relief } from "./terrain.ts";

/** The first t >= 0 at which a t² + b t + c is zero or less; Infinity if there is none. */
function firstRoot(a: number, b: number, c: number): number {
  if (c <= 0) return 0;
  const discriminant = b * b - 4 * a * c;
  if (discriminant < 0) return Infinity;
  // This form of the quadratic formula stays sound as `a` goes to zero.
  const divisor = Math.sqrt(discriminant) - b;
  return divisor > 0 ? (2 * c) / divisor : Infinity;
}

/** The share of `path`, from 0 to 1, after which it meets the surface; Infinity if it stays clear. */
export function surfaceHit(relief: Relief, from: ReadonlyVec3, path: ReadonlyVec3): number {
  const { heights } = relief;
  const water = firstRoot(0, path[1], from[1] - relief.waterLevelMetres);
  const end = Math.min(1, water);
  const startX = from[0] / CELL_METRES;
  const startZ = from[2] / CELL_METRES;
  const pathX = path[0] / CELL_METRES;
  const pathZ = path[2] / CELL_METRES;
  let column = Math.floor(startX);
  let row = Math.floor(startZ);
  let leaveX = shareAtEdge(column, startX, pathX);
  let leaveZ = shareAtEdge(row, startZ, pathZ);

  for (let enter = 0; enter <= end; ) {
    const leave = Math.min(leaveX, leaveZ);
    const northWest = heights[cellIndex(column, row)];
    const northEast = heights[cellIndex(column + 1, row)];
    const southWest = heights[cellIndex(column, row + 1)];
    const southEast = heights[cellIndex(column + 1, row + 1)];
    const lowest = from[1] + path[1] * (path[1] < 0 ? leave : enter);

    // Most of a line passes over all four corners, and there is nothing to solve.
    if (lowest <= northWest || lowest <= northEast || lowest <= southWest || lowest <= southEast) {
      const eastward = northEast - northWest;
      const southward = southWest - northWest;
      const twist = southEast - northWest - eastward - southward;
      const east = startX + pathX * enter - column;
      const south = startZ + pathZ * enter - row;
      const ground = northWest + eastward * east + southward * south + twist * east * south;
      const slope = (eastward + twist * south) * pathX + (southward + twist * east) * pathZ;
      const hit =
        enter + firstRoot(-twist * pathX * pathZ, path[1] - slope, from[1] + path[1] * enter - ground);
      if (hit <= leave && hit <= end) return hit;
    }

    if (leaveX < leaveZ) {
      column += pathX > 0 ? 1 : -1;
      leaveX = shareAtEdge(column, startX, pathX);
    } else {
      row += pathZ > 0 ? 1 : -1;
      leaveZ = shareAtEdge(row, startZ, pathZ);
    }
    enter = leave;
  }
  return water <= 1 ? water : Infinity;
}

/** The share of a path, along one axis, at which it leaves a cell. */
function shareAtEdge(cell: number, start: number, path: number): number {
  return path === 0 ? Infinity : (cell + (path > 0 ? 1 : 0) - start) / path;
}
