/**
 * The frame buffer. Colours are packed row by row, as a canvas takes them. The depth buffer holds inverse
 * depth, 1 / distance along the view direction, so the greater value wins the depth test.
 */
import { add, mul, rounded, splat } from "./simd";

export const OPAQUE: i32 = 0xff000000;
/** Nothing nearer than this is drawn. */
export const NEAR_METRES: f32 = 1;

export let frameColours: usize = 0;
export let frameDepthBuffer: usize = 0;
export let frameWidth: i32 = 0;
export let frameHeight: i32 = 0;
/** To save time, this many rows of a large puff or a decal may share their shape. */
export let effectRows: i32 = 1;
/** (width, height, width, height) */
export let frameSize: v128 = f32x4(0, 0, 0, 0);
/** Pixels for each metre, one metre away. */
export let frameFocal: f32 = 1;

/** The columns of the matrix from the world to (column × depth, row × depth, unused, depth). */
const toPixels = memory.data(64, 16);

/** Both planes need three spare pixels after their last row. */
export function setFrame(colourPlane: usize, depthPlane: usize, width: i32, height: i32): void {
  frameColours = colourPlane;
  frameDepthBuffer = depthPlane;
  frameWidth = width;
  frameHeight = height;
  frameSize = f32x4(<f32>width, <f32>height, <f32>width, <f32>height);
}

export function setEffectRows(rows: i32): void {
  effectRows = rows;
}

export function setViewProjection(matrix: usize, focal: f32): void {
  memory.copy(toPixels, matrix, 64);
  frameFocal = focal;
}

/** Multiplies (x, y, z, w) by the column-major matrix at `matrix`. */
export function transform(matrix: usize, vector: v128): v128 {
  const x = mul(v128.load(matrix), splat(f32x4.extract_lane(vector, 0)));
  const y = mul(v128.load(matrix, 16), splat(f32x4.extract_lane(vector, 1)));
  const z = mul(v128.load(matrix, 32), splat(f32x4.extract_lane(vector, 2)));
  return add(add(x, y), add(z, mul(v128.load(matrix, 48), splat(f32x4.extract_lane(vector, 3)))));
}

export function toView(vector: v128): v128 {
  return transform(toPixels, vector);
}

export function depthOf(viewPoint: v128): f32 {
  return f32x4.extract_lane(viewPoint, 3);
}

/** The perspective divide: gives (column, row, inverse depth, 1). Pixel centres are at whole numbers. */
export function toScreen(viewPoint: v128): v128 {
  return f32x4.div(f32x4.replace_lane(viewPoint, 2, 1), splat(depthOf(viewPoint)));
}

/** Where the line between two view points crosses the near plane. */
export function atNearPlane(from: v128, to: v128): v128 {
  const share = (NEAR_METRES - depthOf(from)) / (depthOf(to) - depthOf(from));
  return add(from, mul(f32x4.sub(to, from), splat(share)));
}

/** The first pixel at or after `edge`, kept within 0..`size`. */
export function firstPixel(edge: f32, size: i32): i32 {
  return edge > 0 ? (edge < <f32>size ? <i32>ceil(edge) : size) : 0;
}

/** `firstPixel` for (column, row, column, row), with no branch. */
export function firstPixels(edges: v128): v128 {
  return rounded(f32x4.pmin(frameSize, f32x4.pmax(splat(0), f32x4.ceil(edges))));
}
