/**
 * The rival: the textbook Voxel Space renderer in plain TypeScript. A 90° view, distance outside and columns
 * inside, nearest-cell sampling, a flat sky, no fog and no depth. Lengths are in cells.
 */
import { GRID_CELLS } from "../../src/terrain/terrain.ts";

/** A step that starts at one cell and grows by 0.005 each time, up to 800 cells. */
export const DISTANCES: number[] = [];
for (let distance = 1, step = 1; distance < 800; distance += step, step += 0.005) DISTANCES.push(distance);

export interface View {
  x: number;
  z: number;
  height: number;
  heading: number;
}

export class Baseline {
  readonly pixels: Uint32Array;
  private readonly yBuffer: Int32Array;

  constructor(
    private readonly heights: Uint16Array,
    private readonly colours: Uint32Array,
    private readonly unitsPerCell: number,
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Uint32Array(width * height);
    this.yBuffer = new Int32Array(width);
  }

  draw(view: View, sky: number): void {
    const { heights, colours, pixels, yBuffer, width, height, unitsPerCell } = this;
    const last = GRID_CELLS - 1;
    const shift = Math.log2(GRID_CELLS) | 0;
    const sine = Math.sin(view.heading);
    const cosine = Math.cos(view.heading);
    const eye = view.height * unitsPerCell;
    // These make truncation round, to the nearest cell and to the first row whose centre is covered.
    const eyeX = view.x + 2 * GRID_CELLS + 0.5;
    const eyeZ = view.z + 2 * GRID_CELLS + 0.5;
    const horizon = height / 2 + 0.5;
    pixels.fill(sky);
    yBuffer.fill(height);

    for (let index = 0; index < DISTANCES.length; index++) {
      const distance = DISTANCES[index];
      const stepX = (2 * distance * cosine) / width;
      const stepZ = (2 * distance * sine) / width;
      let x = eyeX + distance * (sine - cosine) + stepX / 2;
      let z = eyeZ - distance * (cosine + sine) + stepZ / 2;
      const scale = width / 2 / distance / unitsPerCell;
      for (let column = 0; column < width; column++, x += stepX, z += stepZ) {
        const cell = ((z & last) << shift) | (x & last);
        const row = ((eye - heights[cell]) * scale + horizon) | 0;
        const hidden = yBuffer[column];
        if (row >= hidden) continue;
        const top = Math.max(0, row);
        const colour = colours[cell];
        for (let at = top * width + column, end = hidden * width; at < end; at += width) pixels[at] = colour;
        yBuffer[column] = top;
      }
    }
  }
}
