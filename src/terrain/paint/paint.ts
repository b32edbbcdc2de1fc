/** Paints a relief with unlit colours. The same relief, landscape and seed always give the same picture. */
import { channel, colourRamp, pixel } from "../../math/colour.ts";
import { createRandom } from "../../math/random.ts";
import { clamp, lerp, smoothstep } from "../../math/scalar.ts";
import type { Relief } from "../terrain.ts";
import { drain } from "./drainage.ts";
import type { Field } from "./field.ts";
import type { Landscape, PaintLayer } from "./landscape.ts";
import { computeMasks, drawPatterns, type MaskName, type Masks, moistureOf } from "./masks.ts";

const GRADIENT_STEPS = 64;
/** A ragged layer goes from bare to covered between these shares of its fade. */
const CLEAR_EDGE = { from: 0.38, to: 0.62 };

/** One pixel for each cell of the relief. */
export function paint(relief: Relief, landscape: Landscape, seed: number): Uint32Array {
  const random = createRandom(seed);
  const moisture = moistureOf(drain(relief.heights, random));
  return paintByMasks(
    relief,
    landscape,
    computeMasks(relief, moisture, drawPatterns(random), landscape.marks?.()),
  );
}

export function paintByMasks(relief: Relief, { layers, water }: Landscape, masks: Masks): Uint32Array {
  const canvas = new Uint32Array(relief.heights.length).fill(pixel(0, 0, 0));
  const cells = new Int32Array(canvas.length);
  for (const layer of layers) applyLayer(canvas, layer, masks, reachOf(layer, masks, cells));
  paintWater(canvas, relief, water);
  return canvas;
}

export function paintWater(canvas: Uint32Array, relief: Relief, water: Landscape["water"]): void {
  const waterAt = gradient(water.colours);
  for (let cell = 0; cell < canvas.length; cell++) {
    const depthMetres = relief.waterLevelMetres - relief.heights[cell];
    if (depthMetres > 0) canvas[cell] = waterAt(depthMetres / water.deepMetres);
  }
}

/** The cells where none of a layer's conditions is 0, listed in `room`. Most layers reach few, and this finds them quickly. */
function reachOf({ where }: PaintLayer, masks: Masks, room: Int32Array): Int32Array {
  let count = room.length;
  for (let cell = 0; cell < count; cell++) room[cell] = cell;
  for (const [mask, from, to] of where) count = narrow(room, count, masks[mask], from, Math.sign(to - from));
  return room.subarray(0, count);
}

function narrow(cells: Int32Array, count: number, field: Field, from: number, sense: number): number {
  let kept = 0;
  for (let at = 0; at < count; at++) {
    const cell = cells[at];
    cells[kept] = cell;
    kept += Number((field[cell] - from) * sense > 0);
  }
  return kept;
}

function applyLayer(canvas: Uint32Array, layer: PaintLayer, masks: Masks, cells: Int32Array): void {
  const { ragged, speckle } = layer;
  const { mottle, grain } = masks;
  const { base = 0, ...weights } = layer.shade;
  const conditions = layer.where.map(([mask, from, to]) => ({ field: masks[mask], from, to }));
  const terms = Object.entries(weights).map(([mask, weight]) => ({ field: masks[mask as MaskName], weight }));
  const colourAt = gradient(layer.colours);

  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at];
    let cover = 1;
    for (let index = 0; index < conditions.length; index++) {
      const { field, from, to } = conditions[index];
      cover *= smoothstep(from, to, field[cell]);
    }
    if (ragged !== undefined) {
      // The noise is strongest in the middle of the fade, and zero at its ends.
      const push = ragged * (mottle[cell] + grain[cell] / 2) * 4 * cover * (1 - cover);
      cover = smoothstep(CLEAR_EDGE.from, CLEAR_EDGE.to, cover + push);
    }
    if (cover === 0) continue;

    let shade = base;
    for (let index = 0; index < terms.length; index++)
      shade += terms[index].field[cell] * terms[index].weight;
    const brightness = 1 + speckle * grain[cell];
    canvas[cell] = blendPixel(canvas[cell], colourAt(shade), brightness, cover);
  }
}

function blendPixel(under: number, over: number, brightness: number, cover: number): number {
  return pixel(
    lerp(channel(under, 0), channel(over, 0) * brightness, cover),
    lerp(channel(under, 1), channel(over, 1) * brightness, cover),
    lerp(channel(under, 2), channel(over, 2) * brightness, cover),
  );
}

/** Gives the pixel at a share of the way through the colours, holding the end ones beyond 0 and 1. */
function gradient(colours: readonly number[]): (share: number) => number {
  const table = Uint32Array.from(colourRamp(colours, GRADIENT_STEPS + 1));
  return (share) => table[Math.round(clamp(share, 0, 1) * GRADIENT_STEPS)];
}
