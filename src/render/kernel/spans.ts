/**
 * The march finds vertical spans of ground, but memory runs in rows. So the march marks only the top
 * pixel of each span, in a tile narrow enough to stay in the cache, and `fillTile` then pours the marks
 * down the picture, whole rows at a time and without a branch.
 */
import { add, rounded } from "./lanes";
import { colours, nearnesses, rowBytes, rowCount, stripAt, stripCount } from "./level";

export const TILE_STRIPS = 16;
const MAX_TILES = 512;
const MAX_ROWS: usize = 4096;

// A row of the tile holds three planes. No ground has the colour 0, so that means "no mark here".
const NEARNESS: usize = TILE_STRIPS * 16;
const NEARNESS_PER_ROW: usize = 2 * NEARNESS;
/** An odd number of cache lines, so that the rows of one strip spread over the whole cache. */
const MARK_ROW_BYTES: usize = 3 * NEARNESS + 64;
/** This spare row takes the marks of hidden lanes, and is never read. */
export const HIDDEN_ROW: f32 = -1;
const marks = (heap.alloc((MAX_ROWS + 2) * MARK_ROW_BYTES) + MARK_ROW_BYTES + 63) & ~63;
memory.fill(marks, 0, MAX_ROWS * MARK_ROW_BYTES);

export function markSpans(strip: i32, top: v128, colour: v128, nearness: v128, perRow: v128): void {
  const rows = rounded(top);
  const columns = i32x4.add(i32x4.splat(<i32>marks + (strip & (TILE_STRIPS - 1)) * 16), i32x4(0, 4, 8, 12));
  const addresses = i32x4.add(i32x4.mul(rows, i32x4.splat(<i32>MARK_ROW_BYTES)), columns);
  const first = <usize>i32x4.extract_lane(addresses, 0);
  const second = <usize>i32x4.extract_lane(addresses, 1);
  const third = <usize>i32x4.extract_lane(addresses, 2);
  const fourth = <usize>i32x4.extract_lane(addresses, 3);
  scatter(first, second, third, fourth, 0, colour);
  scatter(first, second, third, fourth, NEARNESS, nearness);
  scatter(first, second, third, fourth, NEARNESS_PER_ROW, perRow);
}

function scatter(first: usize, second: usize, third: usize, fourth: usize, plane: usize, words: v128): void {
  v128.store32_lane(first + plane, words, 0);
  v128.store32_lane(second + plane, words, 1);
  v128.store32_lane(third + plane, words, 2);
  v128.store32_lane(fourth + plane, words, 3);
}

/** What each strip of the tile is pouring, kept from one band of rows to the next: the same three planes. */
const pouring = memory.data(3 * TILE_STRIPS * 16, 16);
const BAND_ROWS = 16;

/** For each tile, the row of its highest mark. */
const skylines = memory.data(MAX_TILES * 4, 4);

/** Fills a tile's strips from `skyline`, the row of its highest mark, to the bottom. */
export function fillTile(firstStrip: i32, endStrip: i32, skyline: i32, skyColour: u32): void {
  store<i32>(skylines + <usize>(firstStrip / TILE_STRIPS) * 4, skyline);
  let bottom = 0;
  for (let strip = firstStrip; strip < endStrip; strip++) bottom = max(bottom, stripAt(strip).bottom);
  const bytes = <usize>(endStrip - firstStrip) * 16;

  memory.fill(pouring, 0, 3 * NEARNESS);
  for (let lane: usize = 0; lane < bytes; lane += 16) v128.store(pouring + lane, i32x4.splat(skyColour));
  for (let row = skyline; row < bottom; row += BAND_ROWS) {
    const rows = min(BAND_ROWS, bottom - row);
    const pixel = <usize>row * rowBytes + <usize>firstStrip * 16;
    warm(pixel, bytes, rows);
    for (let lane: usize = 0; lane < bytes; lane += 16) {
      pour(pouring + lane, marks + <usize>row * MARK_ROW_BYTES + lane, pixel + lane, rows);
    }
  }
}

/** Fills what lies above every tile's skyline. It goes along whole rows, which is how memory is fastest. */
export function fillSky(skyColour: u32): void {
  const sky = i32x4.splat(skyColour);
  const toNearness = nearnesses - colours;
  for (let row = 0; row < rowCount; row++) {
    const rowStart = colours + <usize>row * rowBytes;
    for (let strip = 0; strip < stripCount; strip += TILE_STRIPS) {
      if (row >= load<i32>(skylines + <usize>(strip / TILE_STRIPS) * 4)) continue;
      const end = rowStart + <usize>min(strip + TILE_STRIPS, stripCount) * 16;
      for (let pixel = rowStart + <usize>strip * 16; pixel < end; pixel += 16) {
        v128.store(pixel, sky);
        v128.store(pixel + toNearness, i32x4.splat(0));
      }
    }
  }
}

/** Loads that miss the cache wait side by side, and stores one after another, so a band is read before it is written. */
function warm(firstPixel: usize, bytes: usize, rows: i32): void {
  let sum = 0;
  for (let pixel = firstPixel; pixel < firstPixel + <usize>rows * rowBytes; pixel += rowBytes) {
    for (let line: usize = 0; line < bytes; line += 64)
      sum += load<i32>(colours + pixel + line) + load<i32>(nearnesses + pixel + line);
  }
  store<i32>(marks - MARK_ROW_BYTES, sum);
}

function pour(state: usize, firstMark: usize, firstPixel: usize, rows: i32): void {
  const nothing = i32x4.splat(0);
  const stride = rowBytes;
  const toNearness = nearnesses - colours;
  let colour = v128.load(state);
  let nearness = v128.load(state, NEARNESS);
  let perRow = v128.load(state, NEARNESS_PER_ROW);
  let pixel = colours + firstPixel;
  for (let mark = firstMark; mark < firstMark + <usize>rows * MARK_ROW_BYTES; mark += MARK_ROW_BYTES) {
    const marked = v128.load(mark);
    const goesOn = i32x4.eq(marked, nothing);
    colour = v128.or(v128.and(colour, goesOn), marked);
    perRow = v128.bitselect(perRow, v128.load(mark, NEARNESS_PER_ROW), goesOn);
    nearness = v128.bitselect(add(nearness, perRow), v128.load(mark, NEARNESS), goesOn);
    v128.store(mark, nothing);
    v128.store(pixel, colour);
    v128.store(pixel + toNearness, nearness);
    pixel += stride;
  }
  v128.store(state, colour);
  v128.store(state, nearness, NEARNESS);
  v128.store(state, perRow, NEARNESS_PER_ROW);
}
