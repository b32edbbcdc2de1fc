/** The march in plain TypeScript, one column and one pixel at a time: what the kernel must agree with. */
import { channel } from "../../src/math/colour.ts";
import { lerp } from "../../src/math/scalar.ts";
import { type Mipmap, UNITS_PER_METRE } from "../../src/render/landscape/ground-maps.ts";
import type { Step } from "../../src/render/landscape/march-steps.ts";

export interface LevelView {
  position: [number, number, number];
  heading: number;
  width: number;
  height: number;
  focal: number;
  centreColumn: number;
  horizonRow: number;
}

/** Reads one map of a mip level at a place: the nearest cell, or a blend of four. */
function sample(
  { cells, cellMetres }: Mipmap,
  isSmooth: boolean,
  x: number,
  z: number,
  read: (cell: number) => number,
) {
  const at = (column: number, row: number) =>
    read((row & (cells - 1)) * (cells + 1) + (column & (cells - 1)));
  const [u, v] = [x / cellMetres, z / cellMetres];
  if (!isSmooth) return at(Math.round(u), Math.round(v));
  const [column, row] = [Math.floor(u), Math.floor(v)];
  const along = (line: number) => lerp(at(column, line), at(column + 1, line), u - column);
  return lerp(along(row), along(row + 1), v - row);
}

/** Each pixel is { colour: [red, green, blue, alpha], inverseDepth }, or undefined for the sky. */
export function march(view: LevelView, steps: readonly Step[], waterMetres: number) {
  const { position, heading, width, height, focal, centreColumn, horizonRow } = view;
  const picture = new Array(width * height);
  for (let column = 0; column < width; column++) {
    const sideways = (column - centreColumn) / focal;
    const alongX = Math.sin(heading) + Math.cos(heading) * sideways;
    const alongZ = Math.sin(heading) * sideways - Math.cos(heading);
    let yBuffer = height;
    let last = { row: Infinity, inverseDepth: 0 };

    for (const { metres, mipmap, isSmooth } of steps) {
      const x = position[0] + alongX * metres;
      const z = position[2] + alongZ * metres;
      const ground = sample(mipmap, isSmooth, x, z, (cell) => mipmap.heights.view[cell]) / UNITS_PER_METRE;
      const row = horizonRow + ((position[1] - Math.max(ground, waterMetres)) * focal) / metres;
      const top = Math.max(0, Math.ceil(row));
      if (top < yBuffer) {
        const colour = [0, 1, 2, 3].map((index) =>
          sample(mipmap, isSmooth, x, z, (cell) => channel(mipmap.colours.view[cell], index)),
        );
        for (let y = top; y < yBuffer; y++) {
          picture[y * width + column] = {
            colour,
            inverseDepth: lerp(1 / metres, last.inverseDepth, (y - row) / (last.row - row)),
          };
        }
        yBuffer = top;
      }
      last = { row, inverseDepth: 1 / metres };
    }
  }
  return picture;
}
