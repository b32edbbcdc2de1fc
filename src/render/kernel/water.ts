/**
 * Water mirrors what stands beyond it. In a level picture that is always higher up the same column:
 * ground at row r and nearness n has its image at row 2 (horizon + eyeHeight × focal × n) - r.
 */
import { GRAIN_SIZE_BITS, grain, legibility } from "./ground";
import {
  add,
  all,
  brighten,
  counting,
  elements,
  gather,
  linear,
  mix,
  mul,
  rounded,
  saturate,
  sub,
} from "./lanes";
import { colours, eyeY, focalPixels, horizonRow, nearnesses, rowBytes, stripAt } from "./level";
import { sampleTexture } from "./texture";

const RIPPLE_TEXEL_METRES: f32 = 1.25;
const RIPPLE_TEXELS_PER_SECOND: f32 = 1.6;
/** How far ripples bend the mirrored ray, in radians. */
const RIPPLE_BEND: f32 = 0.05;
/** Seen from above, water shows its own colour; at a glancing angle it is nearly a mirror. */
const LEAST_MIRROR: f32 = 0.12;
const MOST_MIRROR: f32 = 0.72;

let levelMetres: f32 = 0;
let flow: f32 = 0;
let foamColour: u32 = 0;

export function setWater(metres: f32, seconds: f32, foam: u32): void {
  levelMetres = metres;
  flow = seconds * RIPPLE_TEXELS_PER_SECOND;
  foamColour = foam;
}

/**
 * Moves each column's mirrored row up to where the water at `row` sees it. Everything above is farther,
 * so one correction by the nearness found there never overshoots, and the next row takes the next.
 */
export function followMirror(strip: i32, row: f32, mirrored: v128): v128 {
  const nearness = gather(addressesOf(nearnesses, strip, mirrored));
  const wanted = linear(nearness, 2 * (eyeY - levelMetres) * focalPixels, 2 * horizonRow - row);
  return f32x4.pmin(mirrored, wanted);
}

export function waterSurface(
  colour: v128,
  strip: i32,
  row: f32,
  mirrored: v128,
  sky: v128,
  x: v128,
  z: v128,
  footprint: v128,
): v128 {
  const perMetre: f32 = 1 / RIPPLE_TEXEL_METRES;
  const one = sampleTexture(grain, GRAIN_SIZE_BITS, linear(x, perMetre, flow), linear(z, perMetre, flow / 2));
  const two = sampleTexture(
    grain,
    GRAIN_SIZE_BITS,
    linear(z, perMetre / 4, -flow / 2),
    linear(x, perMetre / 4, 0),
  );
  const ripple = add(
    mul(sub(one, all(0.5)), legibility(footprint, RIPPLE_TEXEL_METRES)),
    mul(sub(two, all(0.5)), legibility(footprint, 4 * RIPPLE_TEXEL_METRES)),
  );

  const bent = f32x4.pmin(add(mirrored, mul(ripple, all(RIPPLE_BEND * focalPixels))), all(row - 1));
  // Past the top of the picture there is nothing to mirror but the clear sky.
  const inPicture = saturate(linear(bent, 12 / focalPixels, (-12 * <f32>stripAt(strip).top) / focalPixels));
  const image = mix(sky, gather(addressesOf(colours, strip, bent)), inPicture);

  const glance = saturate(linear(ripple, 0.35, 1 - (1.5 * (row - horizonRow)) / focalPixels));
  const mirror = linear(mul(glance, glance), MOST_MIRROR - LEAST_MIRROR, LEAST_MIRROR);
  const water = mix(brighten(colour, linear(ripple, 0.25, 1)), image, mirror);

  // Alpha falls from 128 at the shore as the water deepens.
  const shallowness = linear(f32x4.convert_i32x4_s(i32x4.shr_u(colour, 24)), 1 / <f32>4, -124 / <f32>4);
  return mix(water, i32x4.splat(foamColour), mul(saturate(add(shallowness, ripple)), all(0.35)));
}

function addressesOf(plane: usize, strip: i32, rows: v128): v128 {
  const inside = rounded(f32x4.pmax(all(<f32>stripAt(strip).top), rows));
  const columns = elements(plane, rounded(counting(<f32>(strip * 4))), 2);
  return i32x4.add(columns, i32x4.mul(inside, i32x4.splat(<i32>rowBytes)));
}
