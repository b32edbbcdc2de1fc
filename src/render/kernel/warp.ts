/**
 * Reprojects the upright image into the pitched and banked frame. The two cameras share a position, so one
 * 3 × 3 matrix, a homography, maps every pixel of one to the other, whatever its depth.
 */
import { frameColours, frameDepthBuffer, frameHeight, frameWidth, OPAQUE } from "./frame";
import { add, gather, mul, rounded, sequence, splat } from "./simd";
import { colours, depthBuffer, rowBytes } from "./upright-image";

const TILE_COLUMNS = 128;
const TILE_ROWS = 16;
const MAX_TILES_ACROSS = 64;

/** Column-major. It takes (column, row, 1) to `ahead` × (upright column, upright row, 1). */
let homography: usize = 0;
let tileColumns = TILE_COLUMNS;
/** For each column of tiles, the first row of the frame that is still to do. */
const nextRows = memory.data(MAX_TILES_ACROSS * 4, 4);

function term(index: usize): f32 {
  return load<f32>(homography + index * 4);
}

export function beginWarp(matrix: usize): void {
  homography = matrix;
  // Lanes past the end of a row spill into the next. If any do, rows must go whole and in order.
  tileColumns = frameWidth % 4 === 0 ? TILE_COLUMNS : frameWidth;
  memory.fill(nextRows, 0, MAX_TILES_ACROSS * 4);
}

/** Warps each tile that reads no row below `lastUprightRow`. Called as rows are finished, it finds them still in the cache. */
export function warpDownTo(lastUprightRow: f32): void {
  for (let left = 0, next = nextRows; left < frameWidth; left += tileColumns, next += 4) {
    const right = min(left + tileColumns, frameWidth);
    let row = load<i32>(next);
    while (row < frameHeight) {
      const end = min(row + TILE_ROWS, frameHeight);
      if (max(uprightRowAt(left, end), uprightRowAt(right, end)) > lastUprightRow) break;
      for (; row < end; row++) warpRun(row, left, right);
    }
    store<i32>(next, row);
  }
}

function uprightRowAt(column: i32, row: i32): f32 {
  const ahead = term(2) * <f32>column + term(5) * <f32>row + term(8);
  return (term(1) * <f32>column + term(4) * <f32>row + term(7)) / ahead;
}

function warpRun(row: i32, left: i32, right: i32): void {
  const acrossPerColumn = splat(term(0));
  const downPerColumn = splat(term(1));
  const aheadPerColumn = splat(term(2));
  const across = splat(term(3) * <f32>row + term(6));
  const down = splat(term(4) * <f32>row + term(7));
  const aheadAtEdge = splat(term(5) * <f32>row + term(8));
  const rowLength = i32x4.splat(<i32>rowBytes);
  const colourPlane = i32x4.splat(<i32>colours);
  const toDepthBuffer = depthBuffer - colours;
  const lastColumn = splat(<f32>(frameWidth - 1));
  const toFrameDepthBuffer = frameDepthBuffer - frameColours;
  const rowStart = frameColours + <usize>(row * frameWidth + left) * 4;
  const rowEnd = rowStart + <usize>(right - left) * 4;

  let counter = sequence(<f32>left);
  for (let pixel = rowStart; pixel < rowEnd; pixel += 16) {
    const column = f32x4.pmin(counter, lastColumn);
    const ahead = add(mul(column, aheadPerColumn), aheadAtEdge);
    const perAhead = f32x4.div(splat(1), ahead);
    const uprightColumn = rounded(mul(add(mul(column, acrossPerColumn), across), perAhead));
    const uprightRow = rounded(mul(add(mul(column, downPerColumn), down), perAhead));
    const source = i32x4.add(
      i32x4.add(i32x4.mul(uprightRow, rowLength), i32x4.shl(uprightColumn, 2)),
      colourPlane,
    );
    const colour = gather(source);
    const inverseDepth = gather(source, toDepthBuffer);
    v128.store(pixel, v128.or(colour, i32x4.splat(OPAQUE)));
    v128.store(pixel + toFrameDepthBuffer, mul(inverseDepth, ahead));
    counter = add(counter, splat(4));
  }
}
