/** Things a pixel or so wide: tracers, sparks, rain and stars. */
import { hazeAt } from "./air";
import { blendOver, blendPixel, throughHaze } from "./blending";
import {
  atNearPlane,
  depthOf,
  frameDepthBuffer,
  frameFocal,
  frameHeight,
  frameSize,
  frameWidth,
  NEAR_METRES,
  toScreen,
  toView,
} from "./frame";
import { add, mul, splat, sub } from "./simd";
import { cloudShare } from "./sky";

/** A line that fades from its head to its tail, and is never thinner than a pixel. An `opacity` above 1 delays the fade. */
export function drawStreak(
  headX: f32,
  headY: f32,
  headZ: f32,
  tailX: f32,
  tailY: f32,
  tailZ: f32,
  widthMetres: f32,
  colour: u32,
  opacity: f32,
): void {
  let headView = toView(f32x4(headX, headY, headZ, 1));
  let tailView = toView(f32x4(tailX, tailY, tailZ, 1));
  if (depthOf(headView) < NEAR_METRES && depthOf(tailView) < NEAR_METRES) return;
  if (depthOf(headView) < NEAR_METRES) headView = atNearPlane(headView, tailView);
  if (depthOf(tailView) < NEAR_METRES) tailView = atNearPlane(headView, tailView);
  const head = toScreen(headView);
  const way = sub(toScreen(tailView), head);
  const isSteep = abs(f32x4.extract_lane(way, 1)) > abs(f32x4.extract_lane(way, 0));
  const pixels = ceil(abs(isSteep ? f32x4.extract_lane(way, 1) : f32x4.extract_lane(way, 0))) + 1;
  const ends = v128.shuffle<f32>(head, add(head, way), 0, 1, 4, 5);
  if (isBesideFrame(ends)) return;
  const hazed = throughHaze(colour, hazeAt(headX, headY, headZ), false);
  const widest = frameHeight >> 6;

  for (let along: f32 = 0; along < pixels && along < <f32>(frameWidth + frameHeight); along++) {
    const point = add(head, mul(way, splat(along / pixels)));
    const inverseDepth = f32x4.extract_lane(point, 2);
    const width = max(1, min(<i32>(widthMetres * frameFocal * inverseDepth), widest));
    const place = i32x4.trunc_sat_f32x4_s(f32x4.nearest(point));
    const across = isSteep ? i32x4.extract_lane(place, 0) : i32x4.extract_lane(place, 1);
    const lengthwise = isSteep ? i32x4.extract_lane(place, 1) : i32x4.extract_lane(place, 0);
    if (<u32>lengthwise >= <u32>(isSteep ? frameHeight : frameWidth)) continue;
    // A cross-section runs along a row or down a column.
    const stride = isSteep ? 1 : frameWidth;
    const start = isSteep ? lengthwise * frameWidth : lengthwise;
    const end = min(across + width - (width >> 1), isSteep ? frameWidth : frameHeight);
    const share = min<f32>(1, opacity * (<f32>1 - along / pixels));
    const weight = <u32>nearest(share * 256);
    for (let at = max(0, across - (width >> 1)); at < end; at++) {
      const pixel = <usize>(start + at * stride) * 4;
      if (inverseDepth > load<f32>(frameDepthBuffer + pixel))
        blendPixel(pixel, i32x4.extract_lane(hazed, 0), weight);
    }
  }
}

/** Whether two screen points, (column, row, column, row), lie well beyond the same edge. */
function isBesideFrame(ends: v128): bool {
  const margin = splat(<f32>(frameHeight >> 6) + 1);
  const before = i32x4.bitmask(add(ends, margin));
  const beyond = i32x4.bitmask(sub(add(frameSize, margin), ends));
  return ((before & (before >> 2)) | (beyond & (beyond >> 2))) !== 0;
}

/** One pixel in the unit direction (x, y, z), where the sky there is bare. */
export function drawStar(x: f32, y: f32, z: f32, brightness: f32): void {
  const view = toView(f32x4(x, y, z, 0));
  if (depthOf(view) <= 0) return;
  const column = <i32>nearest(f32x4.extract_lane(view, 0) / depthOf(view));
  const row = <i32>nearest(f32x4.extract_lane(view, 1) / depthOf(view));
  if (<u32>column >= <u32>frameWidth || <u32>row >= <u32>frameHeight) return;
  const pixel = <usize>(row * frameWidth + column) * 4;
  if (load<f32>(frameDepthBuffer + pixel) > 0) return;
  const horizontal = sqrt(x * x + z * z);
  const share =
    brightness *
    (<f32>1 -
      f32x4.extract_lane(cloudShare(splat(x / horizontal), splat(z / horizontal), splat(y / horizontal)), 0));
  blendOver(pixel, i32x4.splat(-1), f32x4(share, 0, 0, 0), true);
}
