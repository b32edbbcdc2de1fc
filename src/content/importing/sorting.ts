/** Which of the files in one drop belong together. */
import { type FileKind, kindOf, nameKey } from "../file-kinds.ts";
import { TERRAIN_FILES } from "../terrain-files.ts";

export interface Sorted {
  readonly models: File[];
  /** Terrains in the game's own form. Each begins with its description. */
  readonly folders: File[][];
  /** The height and colour maps that are part of no folder. */
  readonly maps: File[];
  readonly missions: File[];
}

/** A bundle is the files of one zip, or the loose ones. Every terrain's files have the same names, so a folder stays within one. */
export function sortDrop(bundles: readonly (readonly File[])[]): Sorted {
  const folders = bundles
    .filter((files) => files.some(({ name }) => kindOf(name) === "description"))
    .map((files) => TERRAIN_FILES.flatMap((name) => files.find((file) => nameKey(file.name) === name) ?? []));
  const taken = new Set(folders.flat());
  const all = (kind: FileKind): File[] =>
    bundles.flat().filter((file) => kindOf(file.name) === kind && !taken.has(file));
  return { models: all("model"), folders, maps: all("raster"), missions: all("mission") };
}
