/**
 * The march finds vertical spans of ground, but memory runs in rows. So the march marks only the top
 * pixel of each span, in a tile narrow enough to stay in the cache, and `fillTile` then pours the marks
 * down the picture, whole rows at a time and without a branch.
 */
import { add, rounded } from "./lanes";
import { colours, nearnesses, rowBytes } from "./level";

export const TILE_STRIPS = 16;
const MAX_ROWS: usize = 4096;

// A row of the tile holds three planes. No ground has the colour 0, so that means "no mark here".
const NEARNESS: usize = TILE_STRIPS * 16;
const NEARNESS_PER_ROW: usize = 2 * NEARNESS;
const MARK_ROW_BYTES: usize = 3 * NEARNESS;
/** Row -1 takes the marks of hidden lanes, and is never read. */
const marks = heap.alloc((MAX_ROWS + 1) * MARK_ROW_BYTES) + MARK_ROW_BYTES;
memory.fill(marks, 0, MAX_ROWS * MARK_ROW_BYTES);

export function markSpans(
  strip: i32,
  isShown: v128,
  top: v128,
  colour: v128,
  nearness: v128,
  perRow: v128,
): void {
  const rows = v128.or(rounded(top), v128.not(isShown));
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
const BAND_ROWS = 8;

/** Fills the rows from `top` to `bottom` of some strips that start a tile, and wipes their marks. */
export function fillTile(firstStrip: i32, strips: i32, top: i32, bottom: i32, skyColour: u32): void {
  memory.fill(pouring, 0, MARK_ROW_BYTES);
  for (let lane: usize = 0; lane < NEARNESS; lane += 16) v128.store(pouring + lane, i32x4.splat(skyColour));
  for (let row = top; row < bottom; row += BAND_ROWS) {
    for (let strip = 0; strip < strips; strip++) {
      const mark = marks + <usize>row * MARK_ROW_BYTES + <usize>strip * 16;
      const pixel = <usize>row * rowBytes + <usize>(firstStrip + strip) * 16;
      pour(pouring + <usize>strip * 16, mark, pixel, min(BAND_ROWS, bottom - row));
    }
  }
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
