/**
 * Finishes the level picture in place, from the top down. A pixel's nearness gives its place in the
 * world, and that gives its grain, its water and its haze. A colour's alpha under 128 means water.
 */
import { clearSky, hazeShare, skyColumn } from "./air";
import { withGrain } from "./ground";
import { add, all, linear, mix, mul, saturate, sub } from "./lanes";
import {
  colours,
  eyeX,
  eyeY,
  eyeZ,
  focalPixels,
  horizonRow,
  nearnesses,
  rayLength,
  rayX,
  rayZ,
  rowBytes,
  rowCount,
  sidewaysOf,
  stripAt,
  stripCount,
} from "./level";
import { skyAlong } from "./sky";
import { followMirror, waterSurface } from "./water";

const MAX_STRIPS: usize = 2048;
/** Ground with more haze than this dissolves into the clouds behind it too, so that nothing pops in. */
const DISSOLVE_FROM: f32 = 0.8;
/** Ground seen at a glancing angle may keep detail this much finer than a pixel's length along the ray. */
const GLANCING_ALLOWANCE: f32 = 0.22;

/** What is the same all the way down a strip, and what it carries from one row to the next. */
@unmanaged
class Columns {
  /** The rays' level unit direction. */
  x: v128;
  z: v128;
  length: v128;
  perLength: v128;
  metresAbove: v128;
  mirroredRow: v128;
  sky: usize;
}

const COLUMNS_BYTES: usize = 112;
const columnTable = heap.alloc(MAX_STRIPS * COLUMNS_BYTES);

function columnsOf(strip: i32): Columns {
  return changetype<Columns>(columnTable + <usize>strip * COLUMNS_BYTES);
}

export function shade(): void {
  for (let strip = 0; strip < stripCount; strip++) {
    const columns = columnsOf(strip);
    const sideways = sidewaysOf(strip);
    columns.length = rayLength(sideways);
    columns.perLength = f32x4.div(all(1), columns.length);
    columns.x = mul(rayX(sideways), columns.perLength);
    columns.z = mul(rayZ(sideways), columns.perLength);
    columns.metresAbove = all(0);
    columns.mirroredRow = all(<f32>stripAt(strip).top);
    columns.sky = skyColumn(f32x4.extract_lane(columns.x, 1), f32x4.extract_lane(columns.z, 1));
  }
  for (let row = 0; row < rowCount; row++) {
    const rise = (horizonRow - <f32>row) / focalPixels;
    for (let strip = 0; strip < stripCount; strip++) {
      if (row < stripAt(strip).top || row >= stripAt(strip).bottom) continue;
      const pixel = <usize>row * rowBytes + <usize>strip * 16;
      const colour = shadeFour(
        strip,
        <f32>row,
        rise,
        v128.load(colours + pixel),
        v128.load(nearnesses + pixel),
      );
      v128.store(colours + pixel, colour);
    }
  }
}

function shadeFour(strip: i32, row: f32, rise: f32, ground: v128, nearness: v128): v128 {
  const columns = columnsOf(strip);
  const slope = mul(all(rise), columns.perLength);
  const clear = clearSky(columns.sky, f32x4.extract_lane(slope, 1));
  if (!v128.any_true(nearness)) {
    columns.mirroredRow = all(row);
    return skyAlong(clear, columns.x, columns.z, slope);
  }

  // A sky lane beside the ground counts as ground so far off that it is all haze.
  const metres = f32x4.div(columns.length, f32x4.pmax(nearness, all(1e-4)));
  const x = add(mul(columns.x, metres), all(eyeX));
  const y = add(mul(slope, metres), all(eyeY));
  const z = add(mul(columns.z, metres), all(eyeZ));
  const along = mul(sub(columns.metresAbove, metres), all(GLANCING_ALLOWANCE));
  const footprint = f32x4.pmax(mul(metres, all(1 / focalPixels)), along);
  columns.metresAbove = metres;

  let colour = ground;
  const isLand = i32x4.shr_s(ground, 31);
  if (v128.any_true(isLand)) colour = withGrain(ground, x, y, z, footprint);
  let mirrored = all(row);
  if (!i32x4.all_true(isLand)) {
    mirrored = v128.bitselect(mirrored, followMirror(strip, row, columns.mirroredRow), isLand);
    const sky = clearSky(columns.sky, -f32x4.extract_lane(slope, 1));
    colour = v128.bitselect(colour, waterSurface(ground, strip, row, mirrored, sky, x, z, footprint), isLand);
  }
  columns.mirroredRow = mirrored;

  const haze = hazeShare(metres, y);
  let behind = clear;
  if (v128.any_true(f32x4.gt(haze, all(DISSOLVE_FROM)))) {
    const share = saturate(linear(haze, 1 / (1 - DISSOLVE_FROM), -DISSOLVE_FROM / (1 - DISSOLVE_FROM)));
    behind = mix(clear, skyAlong(clear, columns.x, columns.z, slope), share);
  }
  return mix(colour, behind, haze);
}
