/** The picture of a whole run, on a canvas that is large enough to save and send. */
import { enlarged } from "../../../math/colour.ts";
import type { Operation } from "../../../operation/state/operation.ts";
import type { Terrain } from "../../../terrain/terrain.ts";
import { picture } from "../../dom.ts";
import { paintRun, RUN_PICTURE } from "./run-drawing.ts";

const ZOOM = 2;

export function drawRunPicture(war: Operation, terrain: Terrain): HTMLCanvasElement {
  const label = `The map of operation ${war.name} with every sortie flown, beside the Bursar's invoice`;
  return picture(enlarged(paintRun(war, terrain), RUN_PICTURE.width, ZOOM), RUN_PICTURE.width * ZOOM, label);
}
