/**
 * Outlines that make a model visible against any ground: a dark line round it, and a bright rim along its top.
 * Polygons drawn between `beginOutline` and `drawOutline` set a stencil: they clear one bit of their pixels' alpha.
 */
import { firstPixel, frameColours, frameDepthBuffer, frameHeight, frameWidth } from "./frame";
import { masked, mix, mul, sequence, splat } from "./simd";

export const STENCIL_BIT: i32 = 0x02000000;
/** The outline also covers ground that is this much nearer than the model, so that it closes under wheels and keels. */
const DEPTH_TOLERANCE: f32 = 1.04;

/** On ground with less green than this a dark outline would not show, so it takes this share of the rim's colour. */
const DARK_GREEN: i32 = 62;
const PALE_SHARE: f32 = 0.62;
const GREEN: i32 = 0xff00;

export let isOutlined = false;
/** The corners of the screen's rectangle that holds the marked pixels. */
let lowest: v128 = f32x4(0, 0, 0, 0);
let highest: v128 = f32x4(0, 0, 0, 0);

export function beginOutline(): void {
  isOutlined = true;
  lowest = splat(Infinity);
  highest = splat(-Infinity);
}

export function includeInOutline(screenPoint: v128): void {
  lowest = f32x4.pmin(lowest, screenPoint);
  highest = f32x4.pmax(highest, screenPoint);
}

/** Both lines are `pixels` thick, and each is laid on with its own opacity. */
export function drawOutline(pixels: i32, outline: u32, outlineOpacity: f32, rim: u32, rimOpacity: f32): void {
  isOutlined = false;
  const left = firstPixel(f32x4.extract_lane(lowest, 0) - <f32>pixels, frameWidth);
  const right = firstPixel(f32x4.extract_lane(highest, 0) + <f32>(pixels + 1), frameWidth);
  const top = firstPixel(f32x4.extract_lane(lowest, 1) - <f32>pixels, frameHeight);
  const bottom = firstPixel(f32x4.extract_lane(highest, 1) + <f32>(pixels + 1), frameHeight);
  const paleOutline = mix(i32x4.splat(outline), i32x4.splat(rim), splat(PALE_SHARE));
  const across = <usize>pixels * 4;
  const down = across * <usize>frameWidth;
  // The frame's own border is left out, because its neighbours are outside the frame.
  const end = min(right, frameWidth - pixels);

  for (let row = max(top, pixels); row < min(bottom, frameHeight - pixels); row++) {
    for (let column = max(left, pixels); column < end; column += 4) {
      const pixel = <usize>(row * frameWidth + column) * 4;
      const above = modelInverseDepth(pixel - down);
      const beside = f32x4.pmax(
        f32x4.pmax(above, modelInverseDepth(pixel + down)),
        f32x4.pmax(modelInverseDepth(pixel - across), modelInverseDepth(pixel + across)),
      );
      if (!v128.any_true(beside)) continue;

      const isInRow = f32x4.lt(sequence(<f32>column), splat(<f32>end));
      const isModel = isMarked(pixel);
      const old = v128.load(frameColours + pixel);
      const inverseDepth = v128.load(frameDepthBuffer + pixel);
      const isBehind = f32x4.lt(inverseDepth, mul(beside, splat(DEPTH_TOLERANCE)));
      const isOutline = v128.andnot(v128.and(isInRow, isBehind), isModel);
      const isRim = v128.and(v128.and(isInRow, isModel), f32x4.eq(above, splat(0)));
      const isOnDark = i32x4.lt_s(masked(old, GREEN), i32x4.splat(DARK_GREEN << 8));
      const outlined = mix(
        old,
        v128.bitselect(paleOutline, i32x4.splat(outline), isOnDark),
        v128.and(splat(outlineOpacity), isOutline),
      );
      const rimmed = mix(outlined, i32x4.splat(rim), v128.and(splat(rimOpacity), isRim));
      v128.store(frameColours + pixel, v128.bitselect(rimmed, old, i32x4.splat(0xffffff)));
      v128.store(frameDepthBuffer + pixel, f32x4.pmax(inverseDepth, v128.and(beside, isOutline)));
    }
  }
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column += 4) {
      const colours = frameColours + <usize>(row * frameWidth + column) * 4;
      v128.store(colours, v128.or(v128.load(colours), i32x4.splat(STENCIL_BIT)));
    }
  }
}

function isMarked(pixel: usize): v128 {
  return i32x4.eq(masked(v128.load(frameColours + pixel), STENCIL_BIT), i32x4.splat(0));
}

/** The inverse depth of four pixels where they are marked, and 0 elsewhere. */
function modelInverseDepth(pixel: usize): v128 {
  return v128.and(v128.load(frameDepthBuffer + pixel), isMarked(pixel));
}
