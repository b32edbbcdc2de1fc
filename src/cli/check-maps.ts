/** What `ridgeline check` says of a height map, or of the maps of one place. */
import type { Layout } from "../content/importing/choices.ts";
import { examine, examineSurvey, type Facts } from "../content/importing/facts.ts";
import { ENCODINGS, type Raster, type Reading } from "../content/rasters/raster.ts";
import { isSurvey } from "../content/rasters/survey.ts";
import { readMapsInNode } from "./disk.ts";

export interface Finding {
  readonly fields: { readonly kind: string; readonly warnings: readonly string[] } & Record<string, unknown>;
  readonly summary: string;
}

export const SHOWN = new Intl.NumberFormat("en", { maximumFractionDigits: 3 });

/** `given` counts only for a headerless file. */
export async function inspectMaps(files: readonly File[], given: Partial<Layout> = {}): Promise<Finding> {
  const { heights, warnings } = await readMapsInNode(files).catch((error: Error) => {
    // The line that reports a lone file begins with its name already.
    throw files.length === 1 ? (error.cause ?? error) : error;
  });
  const { facts, reading } = isSurvey(heights)
    ? { facts: await examineSurvey(heights), reading: heights }
    : examineRaster(heights, heights.readings[0].sizes ? given : {});
  const { encoding, isMetres } = reading;
  const range = `${SHOWN.format(facts.min)} to ${SHOWN.format(facts.max)}${isMetres ? " m" : ""}`;
  return {
    fields: { kind: "terrain", encoding, ...facts, warnings: [...warnings, ...facts.warnings] },
    summary: `terrain, ${facts.width} x ${facts.height}, ${range} (${ENCODINGS[encoding]})`,
  };
}

function examineRaster(
  raster: Raster,
  { encoding, width }: Partial<Layout>,
): { facts: Facts; reading: Reading } {
  if (raster.doubt && !encoding)
    throw new Error(`${raster.doubt}. If it is whole, give its --type and --width`);
  return examine(raster, { encoding: encoding ?? raster.readings[0].encoding, width });
}
