/** Rasterises convex polygons into the frame by scanlines, with a depth test. */
import { firstPixels, frameColours, frameDepthBuffer, frameHeight, frameWidth, OPAQUE } from "./frame";
import { add, blend, brighten, linear, mul, sequence, splat, sub } from "./simd";

const MAX_CORNERS = 1024;
const MAX_ROWS = 4096;

export enum FillMode {
  Solid,
  /** Translucent, and writes no depth. */
  Translucent,
  /** Darkens the ground that lies close to it, once however many shadows overlap. */
  Shadow,
}

const TRANSLUCENT_WEIGHT = 70;
/** Shadowed pixels have the lowest bit of their alpha cleared. */
const SHADOW_BIT = 0x01000000;
/** A shadow's plane only approximates the ground: it falls on anything within this share of its distance. */
const SHADOW_TOLERANCE: f32 = 0.14;

/** The polygon to fill: screen points, with room to repeat the first after the last. */
export const corners = heap.alloc((MAX_CORNERS + 2) * 16);
/** For each row, the first column inside the polygon and the first beyond it. */
const lefts = heap.alloc(MAX_ROWS * 4);
const rights = heap.alloc(MAX_ROWS * 4);

/** The 4 x 4 Bayer matrix. Each row is written twice, so that four thresholds can be read from any column. */
// biome-ignore format: a table
const DITHER = memory.data<f32>([
   0,  8,  2, 10,  0,  8,  2, 10,
  12,  4, 14,  6, 12,  4, 14,  6,
   3, 11,  1,  9,  3, 11,  1,  9,
  15,  7, 13,  5, 15,  7, 13,  5,
]);
const DITHER_LEVELS: f32 = 16;

let coverage: f32 = 1;
let perColumn: f32 = 0;
let perRow: f32 = 0;
let atOrigin: f32 = 0;

/** Polygons fill only this share of their pixels, in an ordered dither, until it is set back to 1. */
export function setCoverage(share: f32): void {
  coverage = share;
}

/**
 * Whether the corners run clockwise on the screen, as a face does when seen from outside. The same sum
 * (Newell's normal, in column, row and inverse depth) gives the plane that `fillPolygon` takes its inverse depth from.
 */
export function isFrontFacing(count: i32): bool {
  const first = v128.load(corners);
  v128.store(corners + <usize>count * 16, first);
  let normal = splat(0);
  let from = sub(v128.load(corners, 16), first);
  for (let index = 2; index < count; index++) {
    const to = sub(v128.load(corners + <usize>index * 16), first);
    normal = add(normal, sub(mul(from, rotated(to)), mul(rotated(from), to)));
    from = to;
  }
  const area = f32x4.extract_lane(normal, 0);
  if (!(area > 0)) return false;
  perColumn = -f32x4.extract_lane(normal, 1) / area;
  perRow = -f32x4.extract_lane(normal, 2) / area;
  atOrigin = load<f32>(corners, 8) - perColumn * load<f32>(corners) - perRow * load<f32>(corners, 4);
  return true;
}

function rotated(vector: v128): v128 {
  return v128.shuffle<f32>(vector, vector, 1, 2, 0, 3);
}

/** Whether the box round the corners holds the centre of any pixel. Most faces of a far model do not. */
export function mayCoverPixel(count: i32): bool {
  let low = v128.load(corners);
  let high = low;
  for (let corner = corners + 16; corner < corners + <usize>count * 16; corner += 16) {
    low = f32x4.pmin(low, v128.load(corner));
    high = f32x4.pmax(high, v128.load(corner));
  }
  return (i32x4.bitmask(i32x4.lt_s(firstPixels(low), firstPixels(high))) & 3) === 3;
}

/** Call after `isFrontFacing`. `colour` holds the pixel in all lanes or, for a shadow, the gain. */
export function fillPolygon(count: i32, fillMode: FillMode, colour: v128): void {
  let top = frameHeight;
  let bottom = 0;
  let fromRow = firstRowOf(corners);
  for (let corner = corners; corner < corners + <usize>count * 16; corner += 16) {
    const toRow = firstRowOf(corner + 16);
    // Clockwise, the edges that go down are the right side.
    if (toRow > fromRow) traceEdge(corner, corner + 16, fromRow, toRow, rights);
    else if (toRow < fromRow) traceEdge(corner + 16, corner, toRow, fromRow, lefts);
    top = min(top, toRow);
    bottom = max(bottom, toRow);
    fromRow = toRow;
  }
  if (fillMode === FillMode.Solid && coverage >= 1) fillSolid(top, bottom, colour);
  else for (let row = top; row < bottom; row++) fillRow(row, fillMode, colour);
}

function firstRowOf(corner: usize): i32 {
  return i32x4.extract_lane(firstPixels(v128.load(corner)), 1);
}

function traceEdge(upper: usize, lower: usize, top: i32, bottom: i32, side: usize): void {
  const slope = (load<f32>(lower) - load<f32>(upper)) / (load<f32>(lower, 4) - load<f32>(upper, 4));
  const step = splat(slope);
  const from = v128.load32_splat(upper);
  let down = splat(<f32>top - load<f32>(upper, 4));
  for (let row = top; row < bottom; row++) {
    v128.store32_lane(side + <usize>row * 4, firstPixels(add(from, mul(down, step))), 0);
    down = add(down, splat(1));
  }
}

/** Nearly every polygon is of this kind, so it has a loop with nothing else in it. */
function fillSolid(top: i32, bottom: i32, colour: v128): void {
  const toDepthBuffer = frameDepthBuffer - frameColours;
  const slope = splat(perColumn);
  for (let row = top; row < bottom; row++) {
    const left = load<i32>(lefts + <usize>row * 4);
    const right = load<i32>(rights + <usize>row * 4);
    const rowStart = frameColours + <usize>(row * frameWidth) * 4;
    const atRow = splat(perRow * <f32>row + atOrigin);
    const end = splat(<f32>right);
    let columns = sequence(<f32>left);
    for (let pixel = rowStart + <usize>left * 4; pixel < rowStart + <usize>right * 4; pixel += 16) {
      const inverseDepth = add(mul(columns, slope), atRow);
      const oldInverseDepth = v128.load(pixel + toDepthBuffer);
      const isDrawn = v128.and(f32x4.lt(columns, end), f32x4.gt(inverseDepth, oldInverseDepth));
      v128.store(pixel + toDepthBuffer, v128.bitselect(inverseDepth, oldInverseDepth, isDrawn));
      v128.store(pixel, v128.bitselect(colour, v128.load(pixel), isDrawn));
      columns = add(columns, splat(4));
    }
  }
}

function fillRow(row: i32, fillMode: FillMode, colour: v128): void {
  const end = load<i32>(rights + <usize>row * 4);
  for (let column = load<i32>(lefts + <usize>row * 4); column < end; column += 4) {
    const pixel = <usize>(row * frameWidth + column) * 4;
    const columns = sequence(<f32>column);
    const inverseDepth = linear(columns, perColumn, perRow * <f32>row + atOrigin);
    const oldInverseDepth = v128.load(frameDepthBuffer + pixel);
    const old = v128.load(frameColours + pixel);
    let isDrawn = f32x4.lt(columns, splat(<f32>end));
    let fresh = colour;
    if (coverage < 1) {
      const thresholds = v128.load(DITHER + <usize>((row & 3) * 8 + (column & 3)) * 4);
      isDrawn = v128.and(isDrawn, f32x4.lt(thresholds, splat(coverage * DITHER_LEVELS)));
    }

    if (fillMode === FillMode.Shadow) {
      const isClose = f32x4.lt(
        f32x4.abs(sub(inverseDepth, oldInverseDepth)),
        mul(inverseDepth, splat(SHADOW_TOLERANCE)),
      );
      isDrawn = v128.and(v128.and(isDrawn, isClose), i32x4.shr_s(i32x4.shl(old, 7), 31));
      fresh = v128.xor(v128.or(brighten(old, colour), i32x4.splat(OPAQUE)), i32x4.splat(SHADOW_BIT));
    } else {
      isDrawn = v128.and(isDrawn, f32x4.gt(inverseDepth, oldInverseDepth));
      if (fillMode === FillMode.Translucent) fresh = blend(old, colour, i32x4.splat(TRANSLUCENT_WEIGHT));
      else v128.store(frameDepthBuffer + pixel, v128.bitselect(inverseDepth, oldInverseDepth, isDrawn));
    }
    v128.store(frameColours + pixel, v128.bitselect(fresh, old, isDrawn));
  }
}
