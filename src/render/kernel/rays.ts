/**
 * The view rays of one row of the upright image, four to a strip, with world positions reconstructed from the
 * depth buffer. Each shading pass is its own short loop over this table, which runs faster than one long loop.
 */
import { skyColumns } from "./air";
import { add, mul, splat, sub } from "./simd";
import {
  cameraX,
  cameraY,
  cameraZ,
  focalPixels,
  rayLength,
  rayX,
  rayZ,
  sidewaysOf,
  stripAt,
  stripCount,
} from "./upright-image";

const MAX_STRIPS: usize = 2048;
/** Anisotropy: at a glancing angle, a texture's footprint is this share of a pixel's length along the ray. */
const GLANCING_ALLOWANCE: f32 = 0.22;
/** The sky is given this inverse depth: far enough to be fully hazed. */
const SKY_INVERSE_DEPTH: f32 = 1e-4;

@unmanaged
export class Rays {
  // The same all the way down a strip: the horizontal unit direction, and where the sky table is read.
  alongX: v128;
  alongZ: v128;
  length: v128;
  perLength: v128;
  sky: v128;

  // Where they end in this row, its horizontal distance, and the metres that a pixel covers there.
  metres: v128;
  x: v128;
  y: v128;
  z: v128;
  footprint: v128;
  /** What the grain does to the colour. */
  gain: v128;
  haze: v128;
  /** The row that water here would mirror. */
  mirroredRow: v128;
  ripple: v128;
  cloudShare: v128;
  cloudColour: v128;
}

const table = heap.alloc(MAX_STRIPS * offsetof<Rays>());

export function raysOf(strip: i32): Rays {
  return changetype<Rays>(table + <usize>strip * offsetof<Rays>());
}

export function prepareRays(): void {
  for (let strip = 0; strip < stripCount; strip++) {
    const rays = raysOf(strip);
    const sideways = sidewaysOf(strip);
    rays.length = rayLength(sideways);
    rays.perLength = f32x4.div(splat(1), rays.length);
    rays.alongX = mul(rayX(sideways), rays.perLength);
    rays.alongZ = mul(rayZ(sideways), rays.perLength);
    rays.sky = skyColumns(rays.alongX, rays.alongZ);
    rays.metres = splat(0);
    rays.y = splat(0);
    rays.gain = splat(1);
    rays.ripple = splat(0);
    rays.cloudShare = splat(0);
    rays.mirroredRow = splat(<f32>stripAt(strip).top);
  }
}

export function aheadOf(inverseDepth: v128): v128 {
  return f32x4.div(splat(1), f32x4.pmax(inverseDepth, splat(SKY_INVERSE_DEPTH)));
}

/** `rise` is the row's climb for each metre ahead, and `rows` how far it is from the last one traced. */
export function traceRow(depthRow: usize, first: i32, end: i32, rise: f32, rows: i32): void {
  const allowance = splat(GLANCING_ALLOWANCE / <f32>rows);
  const x = splat(cameraX);
  const y = splat(cameraY);
  const z = splat(cameraZ);
  const pixelAngle = splat(1 / focalPixels);
  for (let strip = first; strip < end; strip++) {
    const rays = raysOf(strip);
    const ahead = aheadOf(v128.load(depthRow + <usize>strip * 16));
    const metres = mul(ahead, rays.length);
    rays.footprint = f32x4.pmax(mul(metres, pixelAngle), mul(sub(rays.metres, metres), allowance));
    rays.metres = metres;
    rays.x = add(mul(rays.alongX, metres), x);
    rays.y = add(mul(splat(rise), ahead), y);
    rays.z = add(mul(rays.alongZ, metres), z);
    rays.gain = splat(1);
  }
}
