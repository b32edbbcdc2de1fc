/** What lies in front of the clear sky: the sun's disc, and a drifting layer of cloud. */
import { sunward } from "./air";
import { add, all, linear, mix, mul, saturate, sub } from "./lanes";
import { sampleTexture } from "./texture";

const CLOUD_SIZE_BITS = 9;
/** The layer's height above the eye. */
const CLOUD_HEIGHT_TEXELS: f32 = 52;
/** The layer curves down to the horizon, so that it never gets too fine to draw. */
const CURVE: f32 = 0.13;
/** Clouds fade into the haze below this slope. */
const FADE_SLOPE: f32 = 0.11;
const EDGE_SHARPNESS: f32 = 7;
const DISC_RADIUS: f32 = 0.034;

let densities: usize = 0;
let lights: usize = 0;
let driftU: f32 = 0;
let driftV: f32 = 0;
let clearShare: f32 = 0;
let litColour: u32 = 0;
let shadedColour: u32 = 0;
let discColour: u32 = 0;

export function setClouds(
  densityTexture: usize,
  lightTexture: usize,
  u: f32,
  v: f32,
  cover: f32,
  lit: u32,
  shaded: u32,
  disc: u32,
): void {
  densities = densityTexture;
  lights = lightTexture;
  driftU = u;
  driftV = v;
  clearShare = 1 - cover;
  litColour = lit;
  shadedColour = shaded;
  discColour = disc;
}

/** The sky along four rays that have the level unit direction (x, z) and climb by `slope`. */
export function skyAlong(clear: v128, x: v128, z: v128, slope: v128): v128 {
  let sky = clear;
  // The table marks the neighbourhood of the sun with an alpha of 0.
  if (i32x4.extract_lane(clear, 0) >= 0) sky = withSun(sky, x, z, slope);

  const reach = f32x4.div(all(CLOUD_HEIGHT_TEXELS), add(f32x4.abs(slope), all(CURVE)));
  const u = add(mul(x, reach), all(driftU));
  const v = add(mul(z, reach), all(driftV));
  const density = sampleTexture(densities, CLOUD_SIZE_BITS, u, v);
  const body = saturate(linear(density, EDGE_SHARPNESS, -clearShare * EDGE_SHARPNESS));
  const share = mul(body, saturate(mul(slope, all(1 / FADE_SLOPE))));
  if (!v128.any_true(f32x4.gt(share, all(0)))) return sky;
  const light = sampleTexture(lights, CLOUD_SIZE_BITS, u, v);
  return mix(sky, mix(i32x4.splat(shadedColour), i32x4.splat(litColour), light), share);
}

function withSun(sky: v128, x: v128, z: v128, slope: v128): v128 {
  const level = f32x4.div(all(1), f32x4.sqrt(add(all(1), mul(slope, slope))));
  const east = sub(mul(x, level), all(f32x4.extract_lane(sunward, 0)));
  const up = sub(mul(slope, level), all(f32x4.extract_lane(sunward, 1)));
  const south = sub(mul(z, level), all(f32x4.extract_lane(sunward, 2)));
  const angle = f32x4.sqrt(add(add(mul(east, east), mul(up, up)), mul(south, south)));
  return mix(sky, i32x4.splat(discColour), saturate(linear(angle, -5 / DISC_RADIUS, 5.5)));
}
