/** Finishes the upright image in place, a row at a time from the top: grain, water, haze and sky. The warp follows close behind. */
import { clearSky, hazeShare } from "./air";
import { rowsPerSample } from "./frame";
import { grainRow } from "./grain";
import { prepareRays, raysOf, traceRow } from "./rays";
import { mul, splat, sub, weigh } from "./simd";
import { cloudRow, DISSOLVE_FROM, skyRow } from "./sky";
import {
  colours,
  depthBuffer,
  focalPixels,
  horizonRow,
  rowBytes,
  rowCount,
  stripAt,
  stripCount,
} from "./upright-image";
import { beginWarp, warpDownTo } from "./warp";
import { rippleRow, waterRow } from "./water";

const WARP_EVERY_ROWS = 8;

/** A row takes its shading from the one above where their inverse depths differ by less than this share. */
const SAME_SURFACE: f32 = 0.06;

export function shade(homography: usize): void {
  const band = rowsPerSample;
  prepareRays();
  beginWarp(homography);
  for (let row = 0; row < rowCount; row++) {
    if (row % WARP_EVERY_ROWS === 0) warpDownTo(<f32>(row - 1));
    // The view's outline is convex, so the strips that need this row are one run.
    let first = 0;
    let end = stripCount;
    while (first < end && !needs(first, row)) first++;
    while (first < end && !needs(end - 1, row)) end--;
    if (row % band === 0) shadeRow(row, first, end, band);
    else followRow(row, first, end);
  }
  warpDownTo(Infinity);
}

function riseOf(row: i32): f32 {
  return (horizonRow - <f32>row) / focalPixels;
}

function shadeRow(row: i32, first: i32, end: i32, rows: i32): void {
  const colourRow = colours + <usize>row * rowBytes;
  const rise = riseOf(row);
  traceRow(colourRow, first, end, rise, rows);
  grainRow(colourRow, first, end);
  rippleRow(colourRow, first, end);
  waterRow(colourRow, first, end, row, rise);
  hazeRow(colourRow, first, end, rise);
  if (rise <= 0) return;
  cloudRow(first, end, rise);
  skyRow(colourRow, first, end, rise);
}

/** Land and water keep their own colours under the shading of the row above, and the sky repeats it. An edge is shaded afresh. */
function followRow(row: i32, first: i32, end: i32): void {
  const colourRow = colours + <usize>row * rowBytes;
  const rise = riseOf(row);
  const toDepthBuffer = depthBuffer - colours;
  for (let strip = first; strip < end; strip++) {
    const rays = raysOf(strip);
    const pixels = colourRow + <usize>strip * 16;
    const colour = v128.load(pixels);
    const inverseDepth = v128.load(pixels + toDepthBuffer);
    const gap = f32x4.abs(sub(inverseDepth, v128.load(pixels + toDepthBuffer - rowBytes)));
    const isEdge = v128.or(
      f32x4.gt(gap, mul(inverseDepth, splat(SAME_SURFACE))),
      v128.xor(colour, rays.unshaded),
    );
    if (i32x4.bitmask(isEdge) !== 0 || row === stripAt(strip).top) {
      shadeRow(row, strip, strip + 1, 1);
      continue;
    }
    waterRow(colourRow, strip, strip + 1, row, rise);
    const isOwn = f32x4.le(rays.haze, splat(DISSOLVE_FROM));
    const own = weigh(v128.load(pixels), rays.gain, rays.clearSky, rays.haze);
    v128.store(pixels, v128.bitselect(own, v128.load(pixels - rowBytes), isOwn));
  }
}

function needs(strip: i32, row: i32): bool {
  return row >= stripAt(strip).top && row < stripAt(strip).bottom;
}

/** Applies the grain and fades toward the clear sky in one sum. Where there is no ground, that leaves the sky. */
function hazeRow(colourRow: usize, first: i32, end: i32, rise: f32): void {
  const toDepthBuffer = depthBuffer - colours;
  for (let strip = first; strip < end; strip++) {
    const rays = raysOf(strip);
    const pixels = colourRow + <usize>strip * 16;
    const sky = clearSky(rays.sky, mul(splat(rise), rays.perLength));
    rays.clearSky = sky;
    if (!v128.any_true(v128.load(pixels + toDepthBuffer))) {
      rays.haze = splat(1);
      v128.store(pixels, sky);
      continue;
    }
    const haze = hazeShare(rays.metres, rays.y);
    rays.haze = haze;
    rays.gain = mul(sub(splat(1), haze), rays.gain);
    v128.store(pixels, weigh(v128.load(pixels), rays.gain, sky, haze));
  }
}
