/** Small pictures of models, for the palette. */
import type { Model } from "../../models/model.ts";
import { ModelView } from "../../render/model-view.ts";
import type { Kernel } from "../../render/raster/kernel.ts";

export const THUMBNAIL = { width: 56, height: 36 } as const;
const HEADING = 2.3;

const pictures = new WeakMap<Model, ImageData>();
let kernel: Promise<Kernel> | undefined;

export async function thumbnailOf(model: Model, createKernel: () => Promise<Kernel>): Promise<ImageData> {
  kernel ??= createKernel();
  const own = await kernel;
  // One in each task, so that the page stays alive.
  if (!pictures.has(model)) await new Promise((resume) => setTimeout(resume));
  const known = pictures.get(model);
  if (known) return known;
  const view = new ModelView(own, model, THUMBNAIL.width, THUMBNAIL.height);
  const picture = new ImageData(new Uint8ClampedArray(view.draw(HEADING).slice().buffer), THUMBNAIL.width);
  view.frame.release();
  pictures.set(model, picture);
  return picture;
}
