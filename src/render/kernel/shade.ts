/** Finishes the level picture in place, a row at a time from the top: grain, water, haze and sky. The warp follows close behind. */
import { clearSky, hazeShare } from "./air";
import { grainRow } from "./ground";
import { all, mul, sub, weigh } from "./lanes";
import {
  colours,
  focalPixels,
  horizonRow,
  nearnesses,
  rowBytes,
  rowCount,
  stripAt,
  stripCount,
} from "./level";
import { aheadOf, aimRays, raysOf, traceRow } from "./rays";
import { cloudRow, skyRow } from "./sky";
import { beginWarp, warpDownTo } from "./warp";
import { rippleRow, waterRow } from "./water";

/** In a picture this fine the textures are magnified, so two rows can share their samples. */
const SHARING_FOCAL_PIXELS: f32 = 500;
const WARP_EVERY_ROWS = 8;

export function shade(homography: usize): void {
  const rowsPerSample = focalPixels < SHARING_FOCAL_PIXELS ? 1 : 2;
  aimRays();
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
      traceRow(nearnesses + <usize>row * rowBytes, first, end, rise, rowsPerSample);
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
    const sky = clearSky(rays.sky, mul(all(rise), rays.perLength));
    const nearness = v128.load(pixels + (nearnesses - colours));
    if (!v128.any_true(nearness)) {
      rays.haze = all(1);
      v128.store(pixels, sky);
      continue;
    }
    const haze = hazeShare(mul(aheadOf(nearness), rays.length), rays.y);
    rays.haze = haze;
    const kept = mul(sub(all(1), haze), rays.gain);
    v128.store(pixels, weigh(v128.load(pixels), kept, sky, haze));
  }
}
