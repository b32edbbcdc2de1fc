/** Sunlight, skylight and haze (distance fog), shared by ground, water, models and smoke. */
import { add, elements, gather, linear, mul, rounded, saturate, splat, sub } from "./simd";
import { cameraX, cameraY, cameraZ } from "./upright-image";

/** The clear sky as a picture: columns from the sun's bearing round to its opposite, rows from the horizon up. */
const SKY_BEARINGS: f32 = 512;
const SKY_HEIGHTS = 256;
const ROWS_PER_SLOPE: f32 = 200;
let skyTable: usize = 0;

let perSightMetre: f32 = 0;
let nearHaze: f32 = 0;
let mistHaze: f32 = 0;
let mistTopMetres: f32 = 0;
const MIST_DEPTH_METRES: f32 = 110;

/** Toward the sun, as (x, y, z, 0). */
export let sunward: v128 = f32x4(0, 1, 0, 0);
/** Gains for (red, green, blue). */
export let sunlight: v128 = f32x4(0, 0, 0, 0);
export let skylight: v128 = f32x4(0, 0, 0, 0);
let sunBearingX: f32 = 0;
let sunBearingZ: f32 = 0;

export function setAir(table: usize, sightMetres: f32, haze: f32, mist: f32, floorMetres: f32): void {
  skyTable = table;
  perSightMetre = 1 / sightMetres;
  nearHaze = haze;
  mistHaze = mist;
  mistTopMetres = floorMetres + MIST_DEPTH_METRES;
}

export function setLight(
  x: f32,
  y: f32,
  z: f32,
  sunRed: f32,
  sunGreen: f32,
  sunBlue: f32,
  skyRed: f32,
  skyGreen: f32,
  skyBlue: f32,
): void {
  sunward = f32x4(x, y, z, 0);
  sunlight = f32x4(sunRed, sunGreen, sunBlue, 0);
  skylight = f32x4(skyRed, skyGreen, skyBlue, 0);
  sunBearingX = x / sqrt(x * x + z * z);
  sunBearingZ = z / sqrt(x * x + z * z);
}

/** The share of haze on things this far away and this high. It is complete at the edge of sight. */
export function hazeShare(metres: v128, height: v128): v128 {
  const way = saturate(mul(metres, splat(perSightMetre)));
  const depthInMist = saturate(linear(height, -1 / MIST_DEPTH_METRES, mistTopMetres / MIST_DEPTH_METRES));
  const thickness = linear(depthInMist, mistHaze, nearHaze);
  return saturate(mul(way, add(thickness, mul(sub(splat(1), thickness), mul(way, way)))));
}

/** The sky table's columns for four horizontal unit directions. They go by the sine of half the angle to the sun. */
export function skyColumns(x: v128, z: v128): v128 {
  const halfSine = f32x4.sqrt(
    saturate(add(linear(x, -sunBearingX / 2, 0.5), mul(z, splat(-sunBearingZ / 2)))),
  );
  return elements(
    skyTable,
    i32x4.mul(rounded(mul(halfSine, splat(SKY_BEARINGS - 1))), i32x4.splat(SKY_HEIGHTS)),
    2,
  );
}

/** The clear sky for four rays that climb by `slope`. Below the horizon it is the horizon's colour. */
export function clearSky(columns: v128, slope: v128): v128 {
  if (f32x4.extract_lane(slope, 0) <= 0) return v128.load32_splat(<usize>i32x4.extract_lane(columns, 1));
  const row = rounded(f32x4.pmin(mul(slope, splat(ROWS_PER_SLOPE)), splat(<f32>SKY_HEIGHTS - 1)));
  return gather(i32x4.add(columns, i32x4.shl(row, 2)));
}

/** The haze at one point: its share, and `hazeColour`, which this call sets. */
export let hazeColour: v128 = i32x4(0, 0, 0, 0);

export function hazeAt(x: f32, y: f32, z: f32): f32 {
  // The model viewer has no atmosphere.
  if (skyTable === 0) return 0;
  const east = x - cameraX;
  const south = z - cameraZ;
  const metres = sqrt(east * east + south * south) + 1e-3;
  hazeColour = clearSky(
    skyColumns(splat(east / metres), splat(south / metres)),
    splat((y - cameraY) / metres),
  );
  return f32x4.extract_lane(hazeShare(splat(metres), splat(y)), 0);
}
