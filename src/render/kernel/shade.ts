/** Finishes the upright image in place, a row at a time from the top: grain, water, haze and sky. The warp follows close behind. */
import { clearSky, hazeShare } from "./air";
import { grainRow } from "./grain";
import { aheadOf, prepareRays, raysOf, traceRow } from "./rays";
import { mul, splat, sub, weigh } from "./simd";
import { cloudRow, skyRow } from "./sky";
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

/** In a picture this fine the textures are magnified, so two rows can share their samples. */
const SHARING_FOCAL_PIXELS: f32 = 500;
const WARP_EVERY_ROWS = 8;

export function shade(homography: usize): void {
  const rowsPerSample = focalPixels < SHARING_FOCAL_PIXELS ? 1 : 2;
  prepareRays();
  beginWarp(homography);
  for (let row = 0; row < rowCount; row++) {
    if (row % WARP_EVERY_ROWS === 0) warpDownTo(<f32>(row - 1));
    // The view's outline is convex, so the strips that need this row are one run.
    let first = 0;
    let end = stripCount;
    while (first < end && !needs(first, row)) first++;
    while (first < end && !needs(end - 1, row)) end--;

    const colourRow = colours + <usize>row * rowBytes;
    const rise = (horizonRow - <f32>row) / focalPixels;
    const samplesTextures = row % rowsPerSample === 0;
    if (samplesTextures) {
      traceRow(depthBuffer + <usize>row * rowBytes, first, end, rise, rowsPerSample);
      grainRow(colourRow, first, end);
      rippleRow(colourRow, first, end);
    }
    waterRow(colourRow, first, end, row, rise);
    hazeRow(colourRow, first, end, rise);
    if (rise <= 0) continue;
    if (samplesTextures) cloudRow(first, end, rise);
    skyRow(colourRow, first, end, rise);
  }
  warpDownTo(Infinity);
}

function needs(strip: i32, row: i32): bool {
  return row >= stripAt(strip).top && row < stripAt(strip).bottom;
}

/** Applies the grain and fades toward the clear sky in one sum. Where there is no ground, that leaves the sky. */
function hazeRow(colourRow: usize, first: i32, end: i32, rise: f32): void {
  for (let strip = first; strip < end; strip++) {
    const rays = raysOf(strip);
    const pixels = colourRow + <usize>strip * 16;
    const sky = clearSky(rays.sky, mul(splat(rise), rays.perLength));
    const inverseDepth = v128.load(pixels + (depthBuffer - colours));
    if (!v128.any_true(inverseDepth)) {
      rays.haze = splat(1);
      v128.store(pixels, sky);
      continue;
    }
    const haze = hazeShare(mul(aheadOf(inverseDepth), rays.length), rays.y);
    rays.haze = haze;
    const kept = mul(sub(splat(1), haze), rays.gain);
    v128.store(pixels, weigh(v128.load(pixels), kept, sky, haze));
  }
}
