/**
 * The rays through one row of the level picture, four to a strip. A pixel's nearness gives the place in
 * the world that it shows. The shading passes each run along the row and read that from here: several
 * short loops keep the processor far busier than one long one.
 */
import { skyColumns } from "./air";
import { add, all, mul, sub } from "./lanes";
import {
  eyeX,
  eyeY,
  eyeZ,
  focalPixels,
  rayLength,
  rayX,
  rayZ,
  sidewaysOf,
  stripAt,
  stripCount,
} from "./level";

const MAX_STRIPS: usize = 2048;
/** Ground seen at a glancing angle may keep detail this much finer than a pixel's length along the ray. */
const GLANCING_ALLOWANCE: f32 = 0.22;
/** The sky counts as ground this near, which is so far off that it is all haze. */
const SKY_NEARNESS: f32 = 1e-4;

@unmanaged
export class Rays {
  // The same all the way down a strip: the level unit direction, and where the sky table is read.
  alongX: v128;
  alongZ: v128;
  length: v128;
  perLength: v128;
  sky: v128;

  // Where they end in this row, how far off that is on the level, and the metres that a pixel covers there.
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

export function aimRays(): void {
  for (let strip = 0; strip < stripCount; strip++) {
    const rays = raysOf(strip);
    const sideways = sidewaysOf(strip);
    rays.length = rayLength(sideways);
    rays.perLength = f32x4.div(all(1), rays.length);
    rays.alongX = mul(rayX(sideways), rays.perLength);
    rays.alongZ = mul(rayZ(sideways), rays.perLength);
    rays.sky = skyColumns(rays.alongX, rays.alongZ);
    rays.metres = all(0);
    rays.y = all(0);
    rays.gain = all(1);
    rays.ripple = all(0);
    rays.cloudShare = all(0);
    rays.mirroredRow = all(<f32>stripAt(strip).top);
  }
}

export function aheadOf(nearness: v128): v128 {
  return f32x4.div(all(1), f32x4.pmax(nearness, all(SKY_NEARNESS)));
}

/** `rise` is the row's climb for each metre ahead, and `rows` how far it is from the last one traced. */
export function traceRow(nearnessRow: usize, first: i32, end: i32, rise: f32, rows: i32): void {
  const allowance = all(GLANCING_ALLOWANCE / <f32>rows);
  const x = all(eyeX);
  const y = all(eyeY);
  const z = all(eyeZ);
  const pixelAngle = all(1 / focalPixels);
  for (let strip = first; strip < end; strip++) {
    const rays = raysOf(strip);
    const ahead = aheadOf(v128.load(nearnessRow + <usize>strip * 16));
    const metres = mul(ahead, rays.length);
    rays.footprint = f32x4.pmax(mul(metres, pixelAngle), mul(sub(rays.metres, metres), allowance));
    rays.metres = metres;
    rays.x = add(mul(rays.alongX, metres), x);
    rays.y = add(mul(all(rise), ahead), y);
    rays.z = add(mul(rays.alongZ, metres), z);
    rays.gain = all(1);
  }
}
