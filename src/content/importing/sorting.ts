/** Which of the files in one drop belong together. */
import { type FileKind, HEAD_BYTES, kindByContent, nameKey } from "../file-kinds.ts";
import { TERRAIN_FILES } from "../terrain-files.ts";

export interface Sorted {
  readonly saves: File[];
  readonly models: File[];
  /** Terrains in the game's own form. Each begins with its description. */
  readonly folders: File[][];
  /** The height and colour maps that are part of no folder. */
  readonly maps: File[];
  readonly missions: File[];
}

/** A file that cannot be read goes by its name, and its reader reports the fault. */
async function kindOfFile(file: File): Promise<FileKind | null> {
  const head = await file
    .slice(0, HEAD_BYTES)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  return kindByContent({ name: file.name, bytes: new Uint8Array(head) });
}

/** A bundle is the files of one zip, or the loose ones. Every terrain's files have the same names, so a folder stays within one. */
export async function sortDrop(bundles: readonly (readonly File[])[]): Promise<Sorted> {
  const kinds = new Map<File, FileKind | null>();
  for (const file of bundles.flat()) kinds.set(file, await kindOfFile(file));
  const folders = bundles
    .filter((files) => files.some((file) => kinds.get(file) === "description"))
    .map((files) => TERRAIN_FILES.flatMap((name) => files.find((file) => nameKey(file.name) === name) ?? []));
  for (const file of folders.flat()) kinds.delete(file);
  const all = (kind: FileKind): File[] => [...kinds.keys()].filter((file) => kinds.get(file) === kind);
  return { saves: all("save"), models: all("model"), folders, maps: all("raster"), missions: all("mission") };
}
