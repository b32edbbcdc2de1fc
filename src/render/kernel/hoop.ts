/** A thin circle that faces the camera: a shock wave, or a countdown. */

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
import { add, linear, mix, mul, saturate, sequence, splat } from "./simd";

const LEAST_WIDTH_PIXELS: f32 = 3;
/** The more this is above 1, the more of its width is solid. */
const FRONT_GAIN: f32 = 1.4;

/** It is `widthShare` of its radius wide, and fades from `rim` at its sharp outer edge to a trace of `core` inside. */
export function drawHoop(
  x: f32,
  y: f32,
  z: f32,
  radiusMetres: f32,
  widthShare: f32,
  core: u32,
  rim: u32,
  opacity: f32,
): void {
  const view = toView(f32x4(x, y, z, 1));
  const depth = depthOf(view);
  if (depth < NEAR_METRES) return;
  const centreColumn = f32x4.extract_lane(view, 0) / depth;
  const centreRow = f32x4.extract_lane(view, 1) / depth;
  const radius = (radiusMetres * frameFocal) / depth;
  const width = max(LEAST_WIDTH_PIXELS, radius * widthShare);
  const bottom = firstPixel(centreRow + radius, frameHeight);

  for (let row = firstPixel(centreRow - radius, frameHeight); row < bottom; row++) {
    const down = <f32>row - centreRow;
    const halfWidth = sqrt(abs(radius * radius - down * down));
    const end = firstPixel(centreColumn + halfWidth, frameWidth);
    for (let column = firstPixel(centreColumn - halfWidth, frameWidth); column < end; column += 4) {
      const columns = sequence(<f32>column);
      const across = linear(columns, 1, -centreColumn);
      const inward = linear(
        f32x4.sqrt(add(mul(across, across), splat(down * down))),
        -1 / width,
        radius / width,
      );
      const isOnHoop = v128.and(f32x4.lt(inward, splat(1)), f32x4.lt(columns, splat(<f32>end)));
      if (!v128.any_true(isOnHoop)) continue;
      const pixel = <usize>(row * frameWidth + column) * 4;
      const isInFront = f32x4.lt(v128.load(frameDepthBuffer + pixel), splat(1 / depth));
      const left = saturate(linear(inward, -1, 1));
      const cover = mul(saturate(mul(mul(left, left), splat(FRONT_GAIN))), splat(opacity));
      const colour = mix(
        i32x4.splat(rim),
        i32x4.splat(core),
        saturate(mul(inward, splat(FRONT_GAIN * FRONT_GAIN))),
      );
      blendOver(pixel, colour, v128.and(cover, v128.and(isOnHoop, isInFront)), false);
    }
  }
}
