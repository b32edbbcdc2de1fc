/** What lies beside a file, in its folder or in its zip. There the command finds what the browser would have imported. */
import { readdir } from "node:fs/promises";
import { basename, join } from "node:path";
import { type FileKind, fileOf, kindOf, type NamedBytes, nameKey, stemOf } from "../content/file-kinds.ts";
import { shippedModels } from "../content/shipped-models.ts";
import type { ReadFile } from "../content/terrain-files.ts";
import { readTerrain } from "../content/terrain-folder.ts";
import type { Terrain } from "../terrain/terrain.ts";
import { openFile, readWhole } from "./disk.ts";

export interface Neighbour {
  readonly path: string;
  /** The name that a mission would know it by. */
  readonly key: string;
  readonly kind: FileKind | "folder" | null;
  read(): Promise<Uint8Array>;
  open(): Promise<File>;
}

export async function inFolder(folder: string): Promise<Neighbour[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  return entries.map((entry) => {
    const path = join(folder, entry.name);
    const file = onDisk(path);
    return entry.isDirectory() ? { ...file, key: nameKey(entry.name), kind: "folder" } : file;
  });
}

export function inArchive(path: string, files: readonly NamedBytes[]): Neighbour[] {
  return files.map(({ name: inner, bytes }) => {
    const name = `${path}/${inner}`;
    return { ...identify(name), read: async () => bytes, open: async () => fileOf({ name, bytes }) };
  });
}

export function onDisk(path: string): Neighbour {
  return { ...identify(path), read: () => readWhole(path), open: () => openFile(path) };
}

function identify(path: string): Pick<Neighbour, "path" | "key" | "kind"> {
  return { path, key: nameKey(stemOf(path)), kind: kindOf(path) };
}

/** Reads one of them by its file's name, in whatever letter case. */
export function readerOf(neighbours: readonly Neighbour[]): ReadFile {
  return async (name) => {
    const found = neighbours.find(({ path }) => nameKey(basename(path)) === name);
    if (!found) throw new Error("it is missing");
    return found.read();
  };
}

/** The terrain whose three files are among these. */
export function terrainAmong(neighbours: readonly Neighbour[]): Promise<Terrain> {
  return readTerrain(readerOf(neighbours), "", shippedModels());
}

/** Finds the neighbours of one name and kind. */
export type FindByName = (name: string, kind: Neighbour["kind"]) => readonly Neighbour[];

export function byName(neighbours: readonly Neighbour[]): FindByName {
  const byKey = new Map<string, Neighbour[]>();
  for (const other of neighbours) {
    if (!byKey.has(other.key)) byKey.set(other.key, []);
    byKey.get(other.key)?.push(other);
  }
  return (name, kind) => byKey.get(nameKey(name))?.filter((other) => other.kind === kind) ?? [];
}
