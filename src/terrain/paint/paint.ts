/** Paints a relief with unlit colours. The same relief, landscape and seed always give the same picture. */
import { channel, colourRamp, pixel } from "../../math/colour.ts";
import { createRandom } from "../../math/random.ts";
import { clamp, lerp, smoothstep } from "../../math/scalar.ts";
import type { Relief } from "../terrain.ts";
import type { Landscape, PaintLayer } from "./landscape.ts";
import { computeMasks, type MaskName, type Masks } from "./masks.ts";

const GRADIENT_STEPS = 64;
/** A ragged layer goes from bare to covered between these shares of its fade. */
const CLEAR_EDGE = { from: 0.38, to: 0.62 };

/** One pixel for each cell of the relief. */
export function paint(relief: Relief, { layers, water, marks }: Landscape, seed: number): Uint32Array {
  const masks = computeMasks(relief, createRandom(seed), marks?.());
  const canvas = new Uint32Array(relief.heights.length).fill(pixel(0, 0, 0));
  for (const layer of layers) applyLayer(canvas, layer, masks);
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

function applyLayer(canvas: Uint32Array, layer: PaintLayer, masks: Masks): void {
  const { ragged, speckle } = layer;
  const { mottle, grain } = masks;
  const { base = 0, ...weights } = layer.shade;
  const conditions = layer.where.map(([mask, from, to]) => ({ field: masks[mask], from, to }));
  const terms = Object.entries(weights).map(([mask, weight]) => ({ field: masks[mask as MaskName], weight }));
  const colourAt = gradient(layer.colours);

  for (let cell = 0; cell < canvas.length; cell++) {
    let cover = 1;
    for (let index = 0; index < conditions.length && cover > 0; index++) {
      const { field, from, to } = conditions[index];
      cover *= smoothstep(from, to, field[cell]);
    }
    if (ragged !== undefined && cover > 0) {
      // The noise is strongest in the middle of the fade, and zero at its ends.
      const push = ragged * (mottle[cell] + grain[cell] / 2) * 4 * cover * (1 - cover);
      cover = smoothstep(CLEAR_EDGE.from, CLEAR_EDGE.to, cover + push);
    }
    if (cover === 0) continue;

    let shade = base;
    for (const { field, weight } of terms) shade += field[cell] * weight;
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
