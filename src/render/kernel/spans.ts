/**
 * The march finds vertical spans of ground, but memory runs in rows. So the march marks only the top
 * pixel of each span, in a tile narrow enough to stay in the cache. `fillTile` then copies each mark
 * downward to the next, whole rows at a time and without a branch.
 */
import { add, rounded } from "./simd";
import { colours, depthBuffer, rowBytes, rowCount, stripAt, stripCount } from "./upright-image";

export const TILE_STRIPS = 16;
const MAX_TILES = 512;

// A row of the tile holds three planes. No ground has the colour 0, so that means "no mark here".
const DEPTH_PLANE: usize = TILE_STRIPS * 16;
const DEPTH_SLOPE_PLANE: usize = 2 * DEPTH_PLANE;
/** An odd number of cache lines, so that the rows of one strip spread over the whole cache. */
const MARK_ROW_BYTES: usize = 3 * DEPTH_PLANE + 64;
/** This spare row takes the marks of hidden lanes, and is never read. */
export const HIDDEN_ROW: f32 = -1;
let marks: usize = 0;
let markMemory: usize = 0;
let markRows: usize = 0;

/** Call it before a march. The tile grows to twice the tallest picture so far. */
export function makeRoomForMarks(): void {
  if (<usize>rowCount <= markRows) return;
  heap.free(markMemory);
  markRows = 2 * <usize>rowCount;
  markMemory = heap.alloc((markRows + 2) * MARK_ROW_BYTES);
  marks = (markMemory + MARK_ROW_BYTES + 63) & ~63;
  memory.fill(marks, 0, markRows * MARK_ROW_BYTES);
}

export function markSpans(strip: i32, top: v128, colour: v128, inverseDepth: v128, perRow: v128): void {
  const rows = rounded(top);
  const columns = i32x4.add(i32x4.splat(<i32>marks + (strip & (TILE_STRIPS - 1)) * 16), i32x4(0, 4, 8, 12));
  const addresses = i32x4.add(i32x4.mul(rows, i32x4.splat(<i32>MARK_ROW_BYTES)), columns);
  const first = <usize>i32x4.extract_lane(addresses, 0);
  const second = <usize>i32x4.extract_lane(addresses, 1);
  const third = <usize>i32x4.extract_lane(addresses, 2);
  const fourth = <usize>i32x4.extract_lane(addresses, 3);
  scatter(first, second, third, fourth, 0, colour);
  scatter(first, second, third, fourth, DEPTH_PLANE, inverseDepth);
  scatter(first, second, third, fourth, DEPTH_SLOPE_PLANE, perRow);
}

function scatter(first: usize, second: usize, third: usize, fourth: usize, plane: usize, words: v128): void {
  v128.store32_lane(first + plane, words, 0);
  v128.store32_lane(second + plane, words, 1);
  v128.store32_lane(third + plane, words, 2);
  v128.store32_lane(fourth + plane, words, 3);
}

/** The values that each strip is filling with, kept from one band of rows to the next: the same three planes. */
const fillState = memory.data(3 * TILE_STRIPS * 16, 16);
const BAND_ROWS = 16;

/** For each tile, the row of its highest mark. */
const skylines = memory.data(MAX_TILES * 4, 4);

/** Fills a tile's strips from `skyline`, the row of its highest mark, to the bottom. */
export function fillTile(firstStrip: i32, endStrip: i32, skyline: i32, skyColour: u32): void {
  store<i32>(skylines + <usize>(firstStrip / TILE_STRIPS) * 4, skyline);
  let bottom = 0;
  for (let strip = firstStrip; strip < endStrip; strip++) bottom = max(bottom, stripAt(strip).bottom);
  const bytes = <usize>(endStrip - firstStrip) * 16;

  memory.fill(fillState, 0, 3 * DEPTH_PLANE);
  for (let lane: usize = 0; lane < bytes; lane += 16) v128.store(fillState + lane, i32x4.splat(skyColour));
  for (let row = skyline; row < bottom; row += BAND_ROWS) {
    const rows = min(BAND_ROWS, bottom - row);
    const pixel = <usize>row * rowBytes + <usize>firstStrip * 16;
    prefetch(pixel, bytes, rows);
    for (let lane: usize = 0; lane < bytes; lane += 16) {
      fillDown(fillState + lane, marks + <usize>row * MARK_ROW_BYTES + lane, pixel + lane, rows);
    }
  }
}

/** Fills what lies above every tile's skyline. It goes along whole rows, which is how memory is fastest. */
export function fillSky(skyColour: u32): void {
  const sky = i32x4.splat(skyColour);
  const toDepthBuffer = depthBuffer - colours;
  for (let row = 0; row < rowCount; row++) {
    const rowStart = colours + <usize>row * rowBytes;
    for (let strip = 0; strip < stripCount; strip += TILE_STRIPS) {
      if (row >= load<i32>(skylines + <usize>(strip / TILE_STRIPS) * 4)) continue;
      const end = rowStart + <usize>min(strip + TILE_STRIPS, stripCount) * 16;
      for (let pixel = rowStart + <usize>strip * 16; pixel < end; pixel += 16) {
        v128.store(pixel, sky);
        v128.store(pixel + toDepthBuffer, i32x4.splat(0));
      }
    }
  }
}

/** Cache misses overlap for loads but not for stores, so a band is read before it is written. */
function prefetch(firstPixel: usize, bytes: usize, rows: i32): void {
  let sum = 0;
  for (let pixel = firstPixel; pixel < firstPixel + <usize>rows * rowBytes; pixel += rowBytes) {
    for (let line: usize = 0; line < bytes; line += 64)
      sum += load<i32>(colours + pixel + line) + load<i32>(depthBuffer + pixel + line);
  }
  store<i32>(marks - MARK_ROW_BYTES, sum);
}

function fillDown(state: usize, firstMark: usize, firstPixel: usize, rows: i32): void {
  const nothing = i32x4.splat(0);
  const stride = rowBytes;
  const toDepthBuffer = depthBuffer - colours;
  let colour = v128.load(state);
  let inverseDepth = v128.load(state, DEPTH_PLANE);
  let perRow = v128.load(state, DEPTH_SLOPE_PLANE);
  let pixel = colours + firstPixel;
  for (let mark = firstMark; mark < firstMark + <usize>rows * MARK_ROW_BYTES; mark += MARK_ROW_BYTES) {
    const marked = v128.load(mark);
    const goesOn = i32x4.eq(marked, nothing);
    colour = v128.or(v128.and(colour, goesOn), marked);
    perRow = v128.bitselect(perRow, v128.load(mark, DEPTH_SLOPE_PLANE), goesOn);
    inverseDepth = v128.bitselect(add(inverseDepth, perRow), v128.load(mark, DEPTH_PLANE), goesOn);
    v128.store(mark, nothing);
    v128.store(pixel, colour);
    v128.store(pixel + toDepthBuffer, inverseDepth);
    pixel += stride;
  }
  v128.store(state, colour);
  v128.store(state, inverseDepth, DEPTH_PLANE);
  v128.store(state, perRow, DEPTH_SLOPE_PLANE);
}
