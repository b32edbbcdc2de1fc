/**
 * Turns the level picture into the pitched and banked frame. The two cameras share an eye, so one 3 × 3
 * matrix, a homography, takes every pixel of the one to the other, whatever its distance.
 */
import { frameColours, frameHeight, frameNearnesses, frameWidth, OPAQUE } from "./frame";
import { add, all, counting, gather, mul, rounded } from "./lanes";
import { colours, nearnesses, rowBytes } from "./level";

function term(homography: usize, index: usize): f32 {
  return load<f32>(homography + index * 4);
}

/** The column-major `homography` takes (column, row, 1) to `ahead` × (level column, level row, 1). */
export function warp(homography: usize): void {
  for (let row = 0; row < frameHeight; row++) warpRow(homography, row);
}

/** Lanes past the end of a row spill into the next, which then overwrites them. */
function warpRow(homography: usize, row: i32): void {
  const acrossPerColumn = all(term(homography, 0));
  const downPerColumn = all(term(homography, 1));
  const aheadPerColumn = all(term(homography, 2));
  const across = all(term(homography, 3) * <f32>row + term(homography, 6));
  const down = all(term(homography, 4) * <f32>row + term(homography, 7));
  const aheadAtEdge = all(term(homography, 5) * <f32>row + term(homography, 8));
  const rowLength = i32x4.splat(<i32>rowBytes);
  const colourPlane = i32x4.splat(<i32>colours);
  const toNearness = nearnesses - colours;
  const lastColumn = all(<f32>(frameWidth - 1));
  const toFrameNearness = frameNearnesses - frameColours;
  const rowStart = frameColours + <usize>(row * frameWidth) * 4;
  const rowEnd = rowStart + <usize>frameWidth * 4;

  let counter = counting(0);
  for (let pixel = rowStart; pixel < rowEnd; pixel += 16) {
    const column = f32x4.pmin(counter, lastColumn);
    const ahead = add(mul(column, aheadPerColumn), aheadAtEdge);
    const perAhead = f32x4.div(all(1), ahead);
    const levelColumn = rounded(mul(add(mul(column, acrossPerColumn), across), perAhead));
    const levelRow = rounded(mul(add(mul(column, downPerColumn), down), perAhead));
    const source = i32x4.add(
      i32x4.add(i32x4.mul(levelRow, rowLength), i32x4.shl(levelColumn, 2)),
      colourPlane,
    );
    const colour = gather(source);
    const nearness = gather(source, toNearness);
    v128.store(pixel, v128.or(colour, i32x4.splat(OPAQUE)));
    v128.store(pixel + toFrameNearness, mul(nearness, ahead));
    counter = add(counter, all(4));
  }
}
