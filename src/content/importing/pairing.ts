/** Of two map files, which is the height map and which the colour map. */
import { stemOf } from "../file-kinds.ts";
import type { Raster } from "../rasters/raster.ts";
import { Draft } from "./draft.ts";

export interface NamedRaster {
  readonly name: string;
  readonly raster: Raster;
}

/** The classic pairs are called C1W and D1, and so on. */
const COLOUR_NAME = /colou?r|texture|diffuse|albedo|satellite|^c\d+w?$/i;
const HEIGHT_NAME = /height|elev|depth|(?<![a-z])dem(?![a-z])|^d\d+$/i;
/** What a file holds counts for more than both clues in its name together. */
const CONTENT_WEIGHT = 3;

function colourfulness({ name, raster }: NamedRaster): number {
  if (!raster.picture) return -Infinity;
  const stem = stemOf(name);
  return (
    CONTENT_WEIGHT * Number(raster.isColourful) +
    Number(COLOUR_NAME.test(stem)) -
    Number(HEIGHT_NAME.test(stem))
  );
}

/** Takes one file or two. `name` is that of the height map. */
export function pair([first, second]: readonly NamedRaster[]): { name: string; draft: Draft } {
  if (!second) return { name: first.name, draft: new Draft(first.raster, null) };
  const [heights, colours] = colourfulness(first) < colourfulness(second) ? [first, second] : [second, first];
  if (colourfulness(heights) === colourfulness(colours) || colourfulness(colours) <= 0) {
    const advice = first.raster.isColourful
      ? 'both look like colour maps. If one holds heights, put "height" in its name'
      : 'both look like height maps. Import one at a time, or put "colour" in the name of the colour map';
    throw new Error(`${first.name} and ${second.name}: ${advice}`);
  }
  return { name: heights.name, draft: new Draft(heights.raster, colours.raster.picture) };
}
