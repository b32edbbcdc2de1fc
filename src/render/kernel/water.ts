/**
 * Water mirrors what stands beyond it. In an upright image that is always higher up the same column:
 * ground at row r and inverse depth n has its image at row 2 (horizon + cameraHeight × focal × n) - r.
 */

import { clearSky } from "./air";
import { GRAIN_SIZE_BITS, grain, textureFade } from "./grain";
import { Rays, raysOf } from "./rays";
import {
  add,
  elements,
  gather,
  linear,
  mix,
  mul,
  rounded,
  saturate,
  sequence,
  splat,
  sub,
  weigh,
} from "./simd";
import { sampleTexture } from "./texture";
import { cameraY, colours, depthBuffer, focalPixels, horizonRow, rowBytes, stripAt } from "./upright-image";

const RIPPLE_TEXEL_METRES: f32 = 1.25;
const RIPPLE_TEXELS_PER_SECOND: f32 = 1.6;
/** How far ripples bend the mirrored ray, in radians. */
const RIPPLE_BEND: f32 = 0.05;
/** Seen from above, water shows its own colour; at a glancing angle it is nearly a mirror. */
const LEAST_MIRROR: f32 = 0.12;
const MOST_MIRROR: f32 = 0.78;
const STEEPEST_MIRROR: f32 = 0.85;
const RIPPLE_TILT: f32 = 0.45;
const RIPPLE_CONTRAST: f32 = 0.4;
/** The mirrored picture fades out over this angle before its edge. */
const PICTURE_EDGE: f32 = 0.08;
/** Alpha falls from 128 as the water deepens; foam lies within this many steps of the shore. */
const FOAM_ALPHA_STEPS: f32 = 24;
const FOAM_SHARE: f32 = 0.35;

let waterMetres: f32 = 0;
let flow: f32 = 0;
let foamColour: u32 = 0;

export function setWater(metres: f32, seconds: f32, foam: u32): void {
  waterMetres = metres;
  flow = seconds * RIPPLE_TEXELS_PER_SECOND;
  foamColour = foam;
}

/** A colour whose alpha is under 128 is water. Everything above this row is finished, and can be mirrored. */
export function waterRow(colourRow: usize, first: i32, end: i32, row: i32, rise: f32): void {
  for (let strip = first; strip < end; strip++) {
    const rays = raysOf(strip);
    const pixels = colourRow + <usize>strip * 16;
    const colour = v128.load(pixels);
    const isLand = i32x4.shr_s(colour, 31);
    if (i32x4.all_true(isLand)) {
      rays.mirroredRow = splat(<f32>row);
      continue;
    }
    rays.mirroredRow = v128.bitselect(
      splat(<f32>row),
      followMirror(strip, <f32>row, rays.mirroredRow),
      isLand,
    );
    v128.store(pixels, v128.bitselect(colour, surface(colour, strip, <f32>row, rise), isLand));
  }
}

export function rippleRow(colourRow: usize, first: i32, end: i32): void {
  for (let strip = first; strip < end; strip++) {
    if (i32x4.bitmask(v128.load(colourRow + <usize>strip * 16)) !== 15)
      raysOf(strip).ripple = rippleAt(raysOf(strip));
  }
}

/**
 * Moves each column's mirrored row up to where the water at `row` sees it. Everything above is farther,
 * so one correction by the inverse depth found there never overshoots, and the next row takes the next.
 */
function followMirror(strip: i32, row: f32, mirrored: v128): v128 {
  const inverseDepth = gather(addressesOf(depthBuffer, strip, mirrored));
  const wanted = linear(inverseDepth, 2 * (cameraY - waterMetres) * focalPixels, 2 * horizonRow - row);
  return f32x4.pmin(mirrored, wanted);
}

/** Small waves and a swell four times their size, running different ways: from -1 to 1. */
function rippleAt(rays: Rays): v128 {
  const perMetre: f32 = 1 / RIPPLE_TEXEL_METRES;
  const waves = sampleTexture(
    grain,
    GRAIN_SIZE_BITS,
    linear(rays.x, perMetre, flow),
    linear(rays.z, perMetre, flow / 2),
  );
  const swell = sampleTexture(
    grain,
    GRAIN_SIZE_BITS,
    linear(rays.z, perMetre / 4, -flow / 2),
    mul(rays.x, splat(perMetre / 4)),
  );
  return add(
    mul(sub(waves, splat(0.5)), textureFade(rays.footprint, RIPPLE_TEXEL_METRES)),
    mul(sub(swell, splat(0.5)), textureFade(rays.footprint, 4 * RIPPLE_TEXEL_METRES)),
  );
}

function surface(colour: v128, strip: i32, row: f32, rise: f32): v128 {
  const rays = raysOf(strip);
  const ripple = rays.ripple;
  const bent = f32x4.pmin(
    add(rays.mirroredRow, mul(ripple, splat(RIPPLE_BEND * focalPixels))),
    splat(row - 1),
  );
  let image = gather(addressesOf(colours, strip, bent));
  // Past the top of the picture there is nothing to mirror but the clear sky.
  const inPicture = mul(sub(bent, splat(<f32>stripAt(strip).top)), splat(1 / (PICTURE_EDGE * focalPixels)));
  if (v128.any_true(f32x4.lt(inPicture, splat(1)))) {
    image = mix(clearSky(rays.sky, mul(splat(-rise), rays.perLength)), image, saturate(inPicture));
  }

  const glance = saturate(linear(ripple, RIPPLE_TILT, 1 + rise / STEEPEST_MIRROR));
  const mirror = linear(mul(glance, glance), MOST_MIRROR - LEAST_MIRROR, LEAST_MIRROR);
  const water = weigh(colour, mul(sub(splat(1), mirror), linear(ripple, RIPPLE_CONTRAST, 1)), image, mirror);

  const depth = sub(splat(128), f32x4.convert_i32x4_s(i32x4.shr_u(colour, 24)));
  const foam = saturate(add(linear(depth, -1 / FOAM_ALPHA_STEPS, 1), ripple));
  return v128.any_true(foam) ? mix(water, i32x4.splat(foamColour), mul(foam, splat(FOAM_SHARE))) : water;
}

function addressesOf(plane: usize, strip: i32, rows: v128): v128 {
  const inside = rounded(f32x4.pmax(splat(<f32>stripAt(strip).top), rows));
  const columns = elements(plane, rounded(sequence(<f32>(strip * 4))), 2);
  return i32x4.add(columns, i32x4.mul(inside, i32x4.splat(<i32>rowBytes)));
}
