/** Draws a block of trees and rocks. Most are out of reach, out of the frame or behind a hill, and cost little. */
import {
  depthOf,
  frameDepthBuffer,
  frameFocal,
  frameHeight,
  frameWidth,
  NEAR_METRES,
  toScreen,
  toView,
} from "./frame";
import { drawMesh } from "./mesh";
import { setCoverage } from "./polygon";
import { cameraX, cameraZ } from "./upright-image";

@unmanaged
class Plant {
  x: f32;
  y: f32;
  z: f32;
  height: f32;
  /** Of its heading, times its scale. */
  cosine: f32;
  sine: f32;
  reachMetres: f32;
  scale: f32;
  sunShare: f32;
  gain: f32;
  mesh: usize;
  middleMesh: usize;
  farMesh: usize;
}

/** A plant grows out of the ground over this share of its reach, so that none pops up. */
const GROWING_SHARE: f32 = 0.25;
/** Below this height a plant is only its first brush, and below the next only its first few. */
const FAR_PIXELS: f32 = 9;
const MIDDLE_PIXELS: f32 = 16;

/** Of the frame's height. */
const SMALL_SHARE: f32 = 0.05;

/** A plant dissolves as the camera nears it, so that it never blots out the view. The distances are in its heights. */
const SOLID_FROM_HEIGHTS: f32 = 1.5;
const GONE_AT_HEIGHTS: f32 = 0.6;

const model = memory.data(64, 16);

export function drawPlants(
  records: usize,
  count: i32,
  shiftX: f32,
  shiftZ: f32,
  reachScale: f32,
  sizeScale: f32,
): void {
  for (let index = 0; index < count; index++) {
    const plant = changetype<Plant>(records + <usize>index * offsetof<Plant>());
    const x = plant.x + shiftX;
    const z = plant.z + shiftZ;
    const reach = plant.reachMetres * reachScale;
    const squared = (x - cameraX) * (x - cameraX) + (z - cameraZ) * (z - cameraZ);
    if (squared >= reach * reach) continue;

    const left: f32 = (1 - sqrt(squared) / reach) / GROWING_SHARE;
    const grown: f32 = left < 1 ? left : 1;
    const top = toView(f32x4(x, plant.y + plant.height * grown, z, 1));
    if (depthOf(top) < NEAR_METRES) continue;
    const pixels = (plant.height * frameFocal) / depthOf(top);
    if (!mayBeVisible(toScreen(top), pixels, depthOf(top) - plant.height)) continue;

    const middleDepth = depthOf(toView(f32x4(x, plant.y + plant.height / 2, z, 1)));
    const coverage = (middleDepth / plant.height - GONE_AT_HEIGHTS) / (SOLID_FROM_HEIGHTS - GONE_AT_HEIGHTS);
    if (coverage <= 0) continue;
    setCoverage(coverage);

    v128.store(model, f32x4(plant.cosine * grown, 0, plant.sine * grown, 0));
    v128.store(model, f32x4(0, plant.scale * grown, 0, 0), 16);
    v128.store(model, f32x4(-plant.sine * grown, 0, plant.cosine * grown, 0), 32);
    v128.store(model, f32x4(x, plant.y, z, 1), 48);
    const fullerMesh = pixels < MIDDLE_PIXELS * sizeScale ? plant.middleMesh : plant.mesh;
    drawMesh(
      pixels < FAR_PIXELS * sizeScale ? plant.farMesh : fullerMesh,
      model,
      plant.sunShare,
      plant.gain,
      0,
    );
  }
  setCoverage(1);
}

/** A small plant whose top is behind something is taken to be hidden whole. */
function mayBeVisible(top: v128, pixels: f32, frontMetres: f32): bool {
  const column = <i32>nearest(f32x4.extract_lane(top, 0));
  const row = <i32>nearest(f32x4.extract_lane(top, 1));
  if (<u32>column < <u32>frameWidth && <u32>row < <u32>frameHeight) {
    return (
      pixels > SMALL_SHARE * <f32>frameHeight ||
      load<f32>(frameDepthBuffer + <usize>(row * frameWidth + column) * 4) * frontMetres < 1
    );
  }
  const margin = <i32>pixels + 1;
  return column > -margin && column < frameWidth + margin && row > -margin && row < frameHeight + margin;
}
