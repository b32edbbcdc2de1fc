/** The jagged flash of a muzzle, a hit or an explosion, in three hard bands of colour. */

import { blendOver } from "./blending";
import {
  depthOf,
  firstPixel,
  frameDepthBuffer,
  frameFocal,
  frameHeight,
  frameWidth,
  NEAR_METRES,
  toView,
} from "./frame";
import { GRAIN_SIZE_BITS, grain } from "./grain";
import { add, linear, mix, mul, saturate, sequence, splat, sub } from "./simd";
import { sampleTexture } from "./texture";

const POINTS: f32 = 17;
/** In radii: how far it reaches between its points, and how far its shortest point reaches. */
const WAIST: f32 = 0.46;
const SHORTEST_POINT: f32 = 0.5;
/** The grain frays its bands by up to this share, and shows this many texels from its centre to its rim. */
const FRAY: f32 = 0.55;
const FRAY_TEXELS: f32 = 7;
/** Where the core and the middle band end, as shares of the way to the edge. */
const CORE_SHARE: f32 = 0.52;
const MIDDLE_SHARE: f32 = 0.78;

/** It is flat and faces the camera, so a model just in front of it stands out whole. `seed` picks its points. */
export function drawStarburst(
  x: f32,
  y: f32,
  z: f32,
  radiusMetres: f32,
  core: u32,
  rim: u32,
  opacity: f32,
  seed: f32,
): void {
  const view = toView(f32x4(x, y, z, 1));
  const depth = depthOf(view);
  if (depth < NEAR_METRES + radiusMetres) return;
  const centreColumn = f32x4.extract_lane(view, 0) / depth;
  const centreRow = f32x4.extract_lane(view, 1) / depth;
  const radius = (radiusMetres * frameFocal) / depth;
  const right = firstPixel(centreColumn + radius, frameWidth);
  const bottom = firstPixel(centreRow + radius, frameHeight);
  // One that would fill the view is faint.
  const strength = splat(opacity * min<f32>(1, (depth - radiusMetres) / radiusMetres));
  const middle = mix(i32x4.splat(core), i32x4.splat(rim), splat(0.55));

  for (let row = firstPixel(centreRow - radius, frameHeight); row < bottom; row++) {
    const down = (<f32>row - centreRow) / radius;
    for (let column = firstPixel(centreColumn - radius, frameWidth); column < right; column += 4) {
      const columns = sequence(<f32>column);
      const across = linear(columns, 1 / radius, -centreColumn / radius);
      const out = f32x4.sqrt(add(mul(across, across), splat(down * down)));
      const fray = sampleTexture(
        grain,
        GRAIN_SIZE_BITS,
        linear(across, FRAY_TEXELS, seed),
        splat(down * FRAY_TEXELS),
      );
      const share = mul(f32x4.div(out, reach(across, down, seed)), linear(fray, FRAY, 1 - FRAY / 3));
      const pixel = <usize>(row * frameWidth + column) * 4;
      const isInFront = f32x4.lt(v128.load(frameDepthBuffer + pixel), splat(1 / depth));
      const isDrawn = v128.and(
        v128.and(f32x4.lt(share, splat(1)), f32x4.lt(columns, splat(<f32>right))),
        isInFront,
      );
      if (!v128.any_true(isDrawn)) continue;
      const outer = v128.bitselect(middle, i32x4.splat(rim), f32x4.lt(share, splat(MIDDLE_SHARE)));
      const colour = v128.bitselect(i32x4.splat(core), outer, f32x4.lt(share, splat(CORE_SHARE)));
      blendOver(pixel, colour, v128.and(strength, isDrawn), false);
    }
  }
}

/** How far the edge is in the direction of four pixels, in radii. */
function reach(across: v128, down: f32, seed: f32): v128 {
  // The diamond angle stands in for atan2: it runs from 0 to 1 round the circle.
  const cosine = f32x4.div(across, add(f32x4.abs(across), splat(abs(down) + 1e-4)));
  const turn = linear(cosine, down < 0 ? 0.25 : -0.25, down < 0 ? 0.75 : 0.25);
  const place = linear(turn, POINTS, 0);
  const point = f32x4.floor(place);
  const peak = linear(f32x4.abs(sub(sub(place, point), splat(0.5))), -2, 1);
  const luck = saturate(
    linear(sampleTexture(grain, GRAIN_SIZE_BITS, linear(point, 17, 0), splat(seed)), 2.4, -0.7),
  );
  return add(splat(WAIST), mul(mul(peak, peak), linear(luck, 1 - SHORTEST_POINT, SHORTEST_POINT - WAIST)));
}
