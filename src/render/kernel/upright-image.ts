/**
 * The upright image: an intermediate render target, seen by a camera with no pitch or bank, so that terrain
 * columns are vertical. Its depth buffer holds inverse depth: 1 / distance along the heading, and 0 for the sky.
 */
import { add, linear, mul, sequence, splat } from "./simd";

/** Four neighbouring columns, which the loops take together, and the rows of them that the view needs. */
@unmanaged
export class Strip {
  top: i32;
  bottom: i32;
}

export let colours: usize = 0;
export let depthBuffer: usize = 0;
/** From one row to the next, in both planes. */
export let rowBytes: usize = 0;
export let stripCount: i32 = 0;
export let rowCount: i32 = 0;
let strips: usize = 0;

export let cameraX: f32 = 0;
export let cameraY: f32 = 0;
export let cameraZ: f32 = 0;
let forwardX: f32 = 0;
let forwardZ: f32 = 0;
export let focalPixels: f32 = 1;
/** Where the heading and the horizon cross. Pixel centres are at whole numbers. */
let centreColumn: f32 = 0;
export let horizonRow: f32 = 0;

export function setUprightImage(
  colourPlane: usize,
  depthPlane: usize,
  stridePixels: i32,
  stripTable: usize,
  columns: i32,
  rows: i32,
): void {
  colours = colourPlane;
  depthBuffer = depthPlane;
  rowBytes = <usize>stridePixels * 4;
  strips = stripTable;
  stripCount = (columns + 3) >> 2;
  rowCount = rows;
}

export function setUprightCamera(
  x: f32,
  y: f32,
  z: f32,
  heading: f32,
  focal: f32,
  centre: f32,
  horizon: f32,
): void {
  cameraX = x;
  cameraY = y;
  cameraZ = z;
  forwardX = Mathf.sin(heading);
  forwardZ = -Mathf.cos(heading);
  focalPixels = focal;
  centreColumn = centre;
  horizonRow = horizon;
}

export function stripAt(index: i32): Strip {
  return changetype<Strip>(strips + <usize>index * offsetof<Strip>());
}

/** For each column of a strip, the metres to the right for each metre ahead. */
export function sidewaysOf(strip: i32): v128 {
  return f32x4.div(sequence(<f32>(strip * 4) - centreColumn), splat(focalPixels));
}

/** A column's ray moves by (rayX, rayZ), which is `rayLength` long, for each metre ahead. */
export function rayX(sideways: v128): v128 {
  return linear(sideways, -forwardZ, forwardX);
}

export function rayZ(sideways: v128): v128 {
  return linear(sideways, forwardX, forwardZ);
}

export function rayLength(sideways: v128): v128 {
  return f32x4.sqrt(add(splat(1), mul(sideways, sideways)));
}
