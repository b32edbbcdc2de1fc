/** When two imports are the same. A record belongs to what was flown, whatever that is called. */
import { fingerprint } from "../../content/importing/fingerprint.ts";
import type { ImportWorker } from "../../content/importing/import-worker.ts";
import { readDescription, renamedFolder } from "../../content/terrain-folder.ts";
import { asFile, type Import, type Library, OWN } from "../../storage/library.ts";
import type { Place } from "../../terrain/terrain.ts";

/** `content` is a terrain's folder, or the one file of a model or a mission. With no worker, it is read on this thread. */
export async function idFor(
  worker: ImportWorker | null,
  kind: Import["kind"],
  content: readonly File[],
): Promise<string> {
  const files = kind === "terrain" ? await renamedFolder(content, "") : content;
  return `${OWN}#${await (worker?.run((tasks) => tasks.fingerprint(files)) ?? fingerprint(files))}`;
}

/** It reads the stored import's files, because the id of a version 1 entry is only its name. */
export async function hasContentOf(worker: ImportWorker, stored: Import, { id }: Import): Promise<boolean> {
  const content = stored.kind === "terrain" ? stored.folder : stored.sources;
  // Files that the browser has lost are like no others.
  return id === (await idFor(worker, stored.kind, content.map(asFile)).catch(() => null));
}

/** The import that was made from these very files, if there is one. */
export async function madeFrom(
  worker: ImportWorker,
  library: Library,
  files: readonly File[],
): Promise<Import | undefined> {
  const sorted = (files: readonly File[]): File[] => [...files].sort((a, b) => a.name.localeCompare(b.name));
  const outline = (files: readonly File[]): string =>
    sorted(files)
      .map(({ name, size }) => `${name} ${size}`)
      .join();
  const print = (files: readonly File[]): Promise<string> =>
    worker.run((tasks) => tasks.fingerprint(sorted(files)));
  for (const entry of library.all) {
    const sources = entry.sources.map(asFile);
    if (outline(sources) !== outline(files)) continue;
    if ((await print(files)) === (await print(sources).catch(() => null))) return entry;
  }
  return undefined;
}

/** The terrain that was made of this very square of the Earth, if one is kept. */
export async function keptPlace(library: Library, place: Place): Promise<Import | undefined> {
  for (const entry of library.all.filter(({ folder }) => folder.length > 0)) {
    // One that cannot be read is of no place, and its own page says why.
    const own = await entry.folder[0].blob
      .arrayBuffer()
      .then((bytes) => readDescription(new Uint8Array(bytes)).place)
      .catch(() => undefined);
    if (own && (["latitude", "longitude", "kilometres"] as const).every((key) => own[key] === place[key]))
      return entry;
  }
  return undefined;
}
