/**
 * Voxel Space. For each column, walk the ground from near to far, project each height to a row, and
 * draw only what rises above the column's Y-buffer: the highest row drawn so far. Four columns go at once.
 */
import { BOUNDED_STRIPS, boundRuns, highestRowOf, RUN_STEPS } from "./max-mipmap";
import { coloursAt, heightsAt } from "./sampling";
import { add, minLane, mul, splat, sub } from "./simd";
import { fillSky, fillTile, HIDDEN_ROW, makeRoomForMarks, markSpans, TILE_STRIPS } from "./spans";
import { MAX_STEPS, prepareSteps, Step, stepAt, stepCount, UNITS_PER_METRE } from "./steps";
import { rayX, rayZ, rowCount, sidewaysOf, stripAt, stripCount } from "./upright-image";

const FAR_BELOW: f32 = 1e9;

/** A step that shows in at least one of a strip's columns. */
@unmanaged
class Span {
  top: v128;
  /** Where this step's ground and the last one's project to, unrounded. */
  row: v128;
  lastRow: v128;
  step: Step;
}

const SPAN_BYTES: usize = 64;
const spans = heap.alloc((<usize>MAX_STEPS + 1) * SPAN_BYTES);

/** Draws the upright image's colour and inverse depth, for the ground within `sightMetres`. */
export function march(sightMetres: f32, waterMetres: f32, skyColour: u32): void {
  prepareSteps();
  makeRoomForMarks();
  const water = splat(waterMetres * UNITS_PER_METRE);
  for (let tile = 0; tile < stripCount; tile += TILE_STRIPS) {
    const end = min(tile + TILE_STRIPS, stripCount);
    let skyline = splat(<f32>rowCount);
    let runs = 0;
    for (let strip = tile; strip < end; strip++) {
      if (strip % BOUNDED_STRIPS === 0) runs = boundRuns(strip, sightMetres);
      skyline = f32x4.pmin(skyline, marchStrip(strip, runs, water));
    }
    fillTile(tile, end, <i32>minLane(skyline), skyColour);
  }
  fillSky(skyColour);
}

/** Returns the final Y-buffer, which is the skyline. */
function marchStrip(strip: i32, runs: i32, water: v128): v128 {
  const sideways = sidewaysOf(strip);
  const alongX = rayX(sideways);
  const alongZ = rayZ(sideways);
  const topRow = splat(<f32>stripAt(strip).top);

  let yBuffer = splat(<f32>stripAt(strip).bottom);
  let lastRow = splat(FAR_BELOW);
  let next = spans;
  for (let run = 0; run < runs; run++) {
    if (!v128.any_true(f32x4.lt(f32x4.pmax(highestRowOf(run), topRow), yBuffer))) continue;

    const end = min((run + 1) * RUN_STEPS, stepCount);
    for (let index = run * RUN_STEPS; index < end; index++) {
      const step = stepAt(index);
      const x = add(mul(alongX, step.reach), step.originX);
      const z = add(mul(alongZ, step.reach), step.originZ);
      const height = f32x4.pmax(heightsAt(step, x, z), water);
      const row = add(mul(height, step.rowsPerUnit), step.zeroRow);
      const top = f32x4.pmax(f32x4.ceil(row), topRow);
      const isShown = f32x4.lt(top, yBuffer);
      yBuffer = f32x4.pmin(yBuffer, top);

      // Branchless: every step is stored, and `next` advances only if it is visible.
      const span = changetype<Span>(next);
      span.step = step;
      span.top = v128.bitselect(top, splat(HIDDEN_ROW), isShown);
      span.row = row;
      span.lastRow = lastRow;
      next += <usize>v128.any_true(isShown) * SPAN_BYTES;
      lastRow = row;
    }
  }
  for (let span = spans; span < next; span += SPAN_BYTES)
    paintSpan(changetype<Span>(span), strip, alongX, alongZ);
  return yBuffer;
}

function paintSpan(span: Span, strip: i32, alongX: v128, alongZ: v128): void {
  const step = span.step;
  const colour = coloursAt(
    step,
    add(mul(alongX, step.reach), step.originX),
    add(mul(alongZ, step.reach), step.originZ),
  );
  // Between two steps the ground is a straight line, along which inverse depth is linear in the row.
  const perRow = f32x4.div(splat(step.inverseDepthGap), sub(span.lastRow, span.row));
  const inverseDepth = add(splat(step.inverseDepth), mul(perRow, sub(span.top, span.row)));
  markSpans(strip, span.top, colour, inverseDepth, perRow);
}
