/**
 * The upright image's memory, and its fit to the view: just large enough to hold the frame's four corners,
 * with each strip of columns cut to the rows that the pitched and banked frame will read.
 */
import { mat3 } from "../../math/vector.ts";
import { type Kernel, KernelArray } from "./kernel.ts";

export interface UprightCamera {
  readonly position: ArrayLike<number>;
  readonly attitude: { readonly heading: number };
}

const STRIP_COLUMNS = 4;
const TILE_COLUMNS = 16;
/** The kernel's tables end here. */
const MOST_ROWS = 4096;
const MOST_COLUMNS = 8000;
/** Rounding may reach this far outside the frame's outline. */
const MARGIN_PIXELS = 1.5;

/** Water in a low corner mirrors hills outside the frame, so every strip reaches this far above the horizon. */
const MIRRORED_SLOPE = 0.2;

/** Rows an odd number of cache lines long spread a tile's rows over the whole cache. */
function strideFor(columns: number): number {
  return (Math.ceil(columns / TILE_COLUMNS) | 1) * TILE_COLUMNS;
}

export class UprightImage {
  readonly colours: KernelArray<Uint32Array>;
  readonly depthBuffer: KernelArray<Float32Array>;
  /** Takes (column, row, 1) of the frame to a multiple of (column, row, 1) here. */
  readonly homography: KernelArray<Float32Array>;
  stride = 0;
  /** Every strip reaches up to this row at least. */
  private lowestTop = 0;
  /** The top and bottom row of each strip. */
  private readonly strips: KernelArray<Int32Array>;
  private readonly toRay = mat3.create();
  /** The frame's corners in this picture: x, y, x, y... */
  private readonly outline = new Float64Array(8);

  constructor(
    private readonly kernel: Kernel,
    private readonly capacityPixels: number,
  ) {
    this.colours = new KernelArray(kernel, Uint32Array, capacityPixels);
    this.depthBuffer = new KernelArray(kernel, Float32Array, capacityPixels);
    this.strips = new KernelArray(kernel, Int32Array, (2 * MOST_COLUMNS) / STRIP_COLUMNS);
    this.homography = new KernelArray(kernel, Float32Array, 9);
  }

  release(): void {
    for (const array of [this.colours, this.depthBuffer, this.strips, this.homography]) array.release();
  }

  /** Makes it a whole rectangle. Pixel centres are at whole numbers. */
  aim(
    camera: UprightCamera,
    columns: number,
    rows: number,
    focal: number,
    centreColumn: number,
    horizonRow: number,
  ): void {
    const { kernel, strips } = this;
    const { position, attitude } = camera;
    this.stride = strideFor(columns);
    kernel.setUprightImage(
      this.colours.address,
      this.depthBuffer.address,
      this.stride,
      strips.address,
      columns,
      rows,
    );
    kernel.setUprightCamera(
      position[0],
      position[1],
      position[2],
      attitude.heading,
      focal,
      centreColumn,
      horizonRow,
    );
    for (let strip = 0; strip * STRIP_COLUMNS < columns; strip++) {
      strips.view[2 * strip] = 0;
      strips.view[2 * strip + 1] = rows;
    }
  }

  /** Fits it around a frame, given the matrix from the world to the frame's (column, row, -, 1) × depth. */
  fit(
    camera: UprightCamera,
    toPixels: ArrayLike<number>,
    width: number,
    height: number,
    drawnRows: number,
    frameFocal: number,
  ): void {
    const { outline } = this;
    const toRay = this.raysOf(toPixels, camera.attitude.heading);
    let left = Infinity;
    let right = -Infinity;
    let top = Infinity;
    let bottom = -Infinity;
    for (let corner = 0; corner < 4; corner++) {
      const column = corner === 1 || corner === 2 ? width - 1 : 0;
      const row = corner < 2 ? 0 : drawnRows - 1;
      const ahead = toRay[2] * column + toRay[5] * row + toRay[8];
      outline[2 * corner] = (toRay[0] * column + toRay[3] * row + toRay[6]) / ahead;
      outline[2 * corner + 1] = (toRay[1] * column + toRay[4] * row + toRay[7]) / ahead;
      left = Math.min(left, outline[2 * corner]);
      right = Math.max(right, outline[2 * corner]);
      top = Math.min(top, outline[2 * corner + 1]);
      bottom = Math.max(bottom, outline[2 * corner + 1]);
    }

    // An extreme view would outgrow the memory; it gets a coarser picture instead.
    let focal = frameFocal;
    let columns = 0;
    let rows = 0;
    for (; ; focal *= 0.95) {
      columns = Math.ceil((right - left) * focal + 2 * MARGIN_PIXELS) + 2;
      rows = Math.ceil((bottom - top) * focal + 2 * MARGIN_PIXELS) + 2;
      if (strideFor(columns) * rows <= this.capacityPixels && rows <= MOST_ROWS && columns <= MOST_COLUMNS)
        break;
    }
    // Both pictures' centres share a place within the pixel, so that a level view is copied one to one.
    const centreColumn = Math.ceil(MARGIN_PIXELS - left * focal - (width - 1) / 2) + (width - 1) / 2;
    const horizonRow = Math.ceil(MARGIN_PIXELS - top * focal - (height - 1) / 2) + (height - 1) / 2;
    this.aim(camera, columns, rows, focal, centreColumn, horizonRow);

    for (let term = 0; term < 9; term += 3) {
      this.homography.view[term] = toRay[term] * focal + toRay[term + 2] * centreColumn;
      this.homography.view[term + 1] = toRay[term + 1] * focal + toRay[term + 2] * horizonRow;
      this.homography.view[term + 2] = toRay[term + 2];
    }
    for (let corner = 0; corner < 8; corner += 2) {
      outline[corner] = outline[corner] * focal + centreColumn;
      outline[corner + 1] = outline[corner + 1] * focal + horizonRow;
    }
    this.lowestTop = horizonRow - MIRRORED_SLOPE * focal;
    this.trimStrips(columns, rows);
  }

  /** The matrix from the frame's (column, row, 1) to that pixel's ray, as (right, down, ahead) of an upright camera. */
  private raysOf(toPixels: ArrayLike<number>, heading: number): mat3 {
    const { toRay } = this;
    const sine = Math.sin(heading);
    const cosine = Math.cos(heading);
    for (let output = 0; output < 3; output++) {
      const line = output === 2 ? 3 : output;
      toRay[output] = toPixels[line] * cosine + toPixels[8 + line] * sine;
      toRay[3 + output] = -toPixels[4 + line];
      toRay[6 + output] = toPixels[line] * sine - toPixels[8 + line] * cosine;
    }
    mat3.invert(toRay, toRay);
    return toRay;
  }

  private trimStrips(columns: number, rows: number): void {
    const { outline } = this;
    const strips = this.strips.view;
    for (let strip = 0; strip * STRIP_COLUMNS < columns; strip++) {
      const left = strip * STRIP_COLUMNS - MARGIN_PIXELS;
      const right = left + STRIP_COLUMNS - 1 + 2 * MARGIN_PIXELS;
      let top = this.lowestTop;
      let bottom = -0.5;
      for (let from = 0; from < 8; from += 2) {
        const to = (from + 2) % 8;
        const start = Math.max(left, Math.min(outline[from], outline[to]));
        const end = Math.min(right, Math.max(outline[from], outline[to]));
        if (start >= end) continue;
        const slope = (outline[to + 1] - outline[from + 1]) / (outline[to] - outline[from]);
        const startRow = outline[from + 1] + (start - outline[from]) * slope;
        const endRow = outline[from + 1] + (end - outline[from]) * slope;
        top = Math.min(top, startRow, endRow);
        bottom = Math.max(bottom, startRow, endRow);
      }
      strips[2 * strip] = Math.max(0, Math.ceil(top - MARGIN_PIXELS));
      strips[2 * strip + 1] = Math.min(rows, Math.ceil(bottom + MARGIN_PIXELS));
    }
  }
}
