/** Drawn over the clear sky: the sun's disc, and a drifting layer of cloud. */
import { sunward } from "./air";
import { Rays, raysOf } from "./rays";
import { add, linear, mix, mul, saturate, splat, sub } from "./simd";
import { sampleTexture } from "./texture";

const CLOUD_SIZE_BITS = 9;
/** The layer's height above the camera. */
const CLOUD_HEIGHT_TEXELS: f32 = 52;
/** The layer curves down to the horizon, so that it never gets too fine to draw. */
const CURVE: f32 = 0.13;
/** Clouds fade into the haze below this slope. */
const FADE_SLOPE: f32 = 0.11;
const EDGE_SHARPNESS: f32 = 7;
const DISSOLVE_FROM: f32 = 0.8;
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

function seesSky(rays: Rays): bool {
  return v128.any_true(f32x4.gt(rays.haze, splat(DISSOLVE_FROM)));
}

export function cloudRow(first: i32, end: i32, rise: f32): void {
  for (let strip = first; strip < end; strip++) {
    const rays = raysOf(strip);
    if (seesSky(rays))
      rays.cloudShare = cloudShare(rays.alongX, rays.alongZ, mul(splat(rise), rays.perLength));
  }
  for (let strip = first; strip < end; strip++) {
    const rays = raysOf(strip);
    if (!v128.any_true(rays.cloudShare) || !seesSky(rays)) continue;
    const light = onLayer(lights, rays.alongX, rays.alongZ, mul(splat(rise), rays.perLength));
    rays.cloudColour = mix(i32x4.splat(shadedColour), i32x4.splat(litColour), light);
  }
}

/** Draws over the clear sky, and over ground that is nearly all haze, so that no hill pops in before a cloud. */
export function skyRow(colourRow: usize, first: i32, end: i32, rise: f32): void {
  for (let strip = first; strip < end; strip++) {
    const rays = raysOf(strip);
    const pixels = colourRow + <usize>strip * 16;
    // The sky table marks the neighbourhood of the sun with an alpha of 0.
    const isNearSun = i32x4.bitmask(v128.load(pixels)) !== 15;
    if (!(isNearSun || v128.any_true(rays.cloudShare)) || !seesSky(rays)) continue;
    const openness = saturate(
      linear(rays.haze, 1 / (1 - DISSOLVE_FROM), -DISSOLVE_FROM / (1 - DISSOLVE_FROM)),
    );
    let colour = v128.load(pixels);
    if (isNearSun) {
      const disc = discShare(rays.alongX, rays.alongZ, mul(splat(rise), rays.perLength));
      colour = mix(colour, i32x4.splat(discColour), mul(disc, openness));
    }
    v128.store(pixels, mix(colour, rays.cloudColour, mul(rays.cloudShare, openness)));
  }
}

/** How much of the sky the clouds cover along those rays. */
export function cloudShare(x: v128, z: v128, slope: v128): v128 {
  const body = saturate(
    linear(onLayer(densities, x, z, slope), EDGE_SHARPNESS, -clearShare * EDGE_SHARPNESS),
  );
  return mul(body, saturate(mul(slope, splat(1 / FADE_SLOPE))));
}

function onLayer(texture: usize, x: v128, z: v128, slope: v128): v128 {
  const reach = f32x4.div(splat(CLOUD_HEIGHT_TEXELS), add(slope, splat(CURVE)));
  return sampleTexture(
    texture,
    CLOUD_SIZE_BITS,
    add(mul(x, reach), splat(driftU)),
    add(mul(z, reach), splat(driftV)),
  );
}

function discShare(x: v128, z: v128, slope: v128): v128 {
  const cosine = f32x4.div(splat(1), f32x4.sqrt(add(splat(1), mul(slope, slope))));
  const east = sub(mul(x, cosine), splat(f32x4.extract_lane(sunward, 0)));
  const up = sub(mul(slope, cosine), splat(f32x4.extract_lane(sunward, 1)));
  const south = sub(mul(z, cosine), splat(f32x4.extract_lane(sunward, 2)));
  const angle = f32x4.sqrt(add(add(mul(east, east), mul(up, up)), mul(south, south)));
  return saturate(linear(angle, -5 / DISC_RADIUS, 5.5));
}
