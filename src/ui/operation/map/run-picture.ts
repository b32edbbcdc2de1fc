/** The picture of a whole run, for saving. */
import { PALETTE } from "../../../hud/drawing/palette.ts";
import type { Operation } from "../../../operation/state/operation.ts";
import type { Terrain } from "../../../terrain/terrain.ts";
import { picture } from "../../dom.ts";
import { cropAround } from "../../maps/crop.ts";
import { Plotter } from "../../maps/plotter.ts";
import { paintRelief } from "../../maps/relief.ts";

const PIXELS = 300;

export function drawRunPicture(war: Operation, terrain: Terrain): HTMLCanvasElement {
  const crop = cropAround(war.places, PIXELS, PIXELS);
  const plotter = new Plotter(crop, paintRelief(crop, terrain));
  for (const place of war.places)
    plotter.symbol(place, "start", place.holder === "foe" ? PALETTE.danger : PALETTE.friend);
  return picture(plotter.flatten(), PIXELS, `Map of operation ${war.name}`);
}
