/** A square of an atlas as the three files of a terrain's folder. */
import type { Patch } from "../../terrain/places/patch.ts";
import { shapePlace } from "../../terrain/places/shape-place.ts";
import type { NamedBytes } from "../file-kinds.ts";
import { HIGHEST_METRES } from "../terrain-files.ts";
import { writeImport } from "../terrain-writer.ts";
import type { Origin } from "./atlas.ts";

/** `patch` is as `readGround` gives it. */
export function writePlace(patch: Patch, name: string, { place, credit }: Origin): NamedBytes[] {
  const { heights, ...shaped } = shapePlace(patch, HIGHEST_METRES);
  return writeImport(heights, { ...shaped, name, place, credit: credit && [...credit] });
}
