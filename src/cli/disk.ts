/** The game's readers, given files from the disk. */
import { openAsBlob } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { type Maps, readMaps } from "../content/importing/read-maps.ts";
import { checkBytes, checkFile } from "../content/limits.ts";
import { loadTerrain } from "../content/terrain-files.ts";
import type { Terrain } from "../terrain/terrain.ts";

async function sizeOf(path: string): Promise<number> {
  const found = await stat(path).catch((cause: NodeJS.ErrnoException) => {
    throw cause.code === "ENOENT" ? new Error("there is no such file", { cause }) : cause;
  });
  if (!found.isFile()) throw new Error(found.isDirectory() ? "it is a folder" : "it is not an ordinary file");
  return found.size;
}

export async function readWhole(path: string): Promise<Uint8Array> {
  checkBytes(await sizeOf(path));
  return readFile(path);
}

/** Nothing of it is read until it is wanted. */
export async function openFile(path: string): Promise<File> {
  checkFile({ name: path, size: await sizeOf(path) });
  return new File([await openAsBlob(path)], path);
}

/** `game` is the folder of the built game. */
export function shippedTerrain(game: string, id: string): Promise<Terrain> {
  return loadTerrain((path) => readFile(join(game, path)), id);
}

export function readMapsInNode(files: readonly File[]): Promise<Maps> {
  return readMaps(files, (_, format) => {
    throw new Error(`only a browser decodes ${format}: drop it on the game, or save it as a plain PNG`);
  });
}
