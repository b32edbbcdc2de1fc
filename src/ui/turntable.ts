/** A model turning slowly on a canvas. It stops for good once the canvas has left the document. */
import { DEGREE } from "../math/angle.ts";
import type { Model } from "../models/model.ts";
import { ModelView } from "../render/model-view.ts";
import type { Kernel } from "../render/raster/kernel.ts";
import { putPixels } from "./dom.ts";

const SIZE = { width: 160, height: 110 } as const;
/** It opens on the model's nose and one side. */
const FIRST_HEADING = 215 * DEGREE;
const TURN_PER_MILLISECOND = (30 * DEGREE) / 1000;
/** The caller has this long to put the canvas in the document. */
const PATIENCE_MILLISECONDS = 2000;

/** `kernel` must be a fresh one. */
export function turntable(model: Model, kernel: Kernel): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), SIZE);

  const view = new ModelView(kernel, model, SIZE.width, SIZE.height);
  const began = performance.now();
  let wasShown = false;

  const turn = (now: number): void => {
    if (!canvas.isConnected && (wasShown || now - began > PATIENCE_MILLISECONDS)) return;
    wasShown = canvas.isConnected;
    putPixels(canvas, view.draw(FIRST_HEADING + (now - began) * TURN_PER_MILLISECOND), SIZE.width);
    requestAnimationFrame(turn);
  };
  turn(began);
  return canvas;
}
