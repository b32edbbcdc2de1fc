/**
 * Voxel Space. For each column, walk the ground from near to far, project each height to a row, and
 * draw only what rises above the column's Y-buffer: the highest row drawn so far. Four columns go at once.
 */
import { highestRow } from "./ceilings";
import { add, all, linear, mul, sub } from "./lanes";
import { rayLength, rayX, rayZ, rowCount, sidewaysOf, stripAt, stripCount } from "./level";
import { cellsAt, coloursAt, heightsAt } from "./sampling";
import { fillTile, markSpans, TILE_STRIPS } from "./spans";
import { aimSteps, stepAt, stepCount, UNITS_PER_METRE } from "./steps";

/** Steps are tested against the ceilings, and skipped, this many at a time. */
const RUN_STEPS = 12;
const FAR_BELOW: f32 = 1e9;

/** Draws the level picture's colour and nearness, for the ground within `sightMetres`. */
export function march(sightMetres: f32, waterMetres: f32, skyColour: u32): void {
  aimSteps();
  for (let tile = 0; tile < stripCount; tile += TILE_STRIPS) {
    let top = rowCount;
    let bottom = 0;
    const strips = min(TILE_STRIPS, stripCount - tile);
    for (let strip = tile; strip < tile + strips; strip++) {
      marchStrip(strip, sightMetres, all(waterMetres * UNITS_PER_METRE));
      top = min(top, stripAt(strip).top);
      bottom = max(bottom, stripAt(strip).bottom);
    }
    fillTile(tile, strips, top, bottom, skyColour);
  }
}

function marchStrip(strip: i32, sightMetres: f32, water: v128): void {
  const sideways = sidewaysOf(strip);
  const alongX = rayX(sideways);
  const alongZ = rayZ(sideways);
  const outerRays = v128.shuffle<f32>(alongX, alongZ, 0, 4, 3, 7);
  const lengths = rayLength(sideways);
  const endMetres = sightMetres / min(f32x4.extract_lane(lengths, 0), f32x4.extract_lane(lengths, 3));
  const topRow = all(<f32>stripAt(strip).top);

  let yBuffer = all(<f32>stripAt(strip).bottom);
  let lastRow = all(FAR_BELOW);
  for (let first = 0; first < stepCount && stepAt(first).metres < endMetres; first += RUN_STEPS) {
    // The test takes in the next run's first step, so that after a skip that step is hidden and sets lastRow.
    const end = min(first + RUN_STEPS, stepCount);
    const highest = all(highestRow(stepAt(first), stepAt(min(end, stepCount - 1)), outerRays));
    if (!v128.any_true(f32x4.lt(f32x4.pmax(highest, topRow), yBuffer))) continue;

    for (let index = first; index < end; index++) {
      const step = stepAt(index);
      const x = linear(alongX, step.reach, step.originX);
      const z = linear(alongZ, step.reach, step.originZ);
      const cells = cellsAt(step, x, z);
      const height = f32x4.pmax(heightsAt(step, cells, x, z), water);
      const row = linear(height, step.rowsPerUnit, step.zeroRow);
      const top = f32x4.pmax(f32x4.ceil(row), topRow);
      const isShown = f32x4.lt(top, yBuffer);
      if (v128.any_true(isShown)) {
        // Between two steps the ground is a straight line, along which nearness is linear in the row.
        const perRow = f32x4.div(all(step.nearnessGap), sub(lastRow, row));
        const nearness = add(all(step.nearness), mul(perRow, sub(top, row)));
        markSpans(strip, isShown, top, coloursAt(step, cells, x, z), nearness, perRow);
        yBuffer = f32x4.pmin(yBuffer, top);
      }
      lastRow = row;
    }
  }
}
