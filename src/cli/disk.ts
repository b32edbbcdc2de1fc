/** The game's readers, given files from the disk. */
import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import type { NamedBytes } from "../content/file-kinds.ts";
import { checkBytes } from "../content/limits.ts";
import type { Raster } from "../content/rasters/raster.ts";
import { readRaster } from "../content/rasters/read-raster.ts";
import { loadTerrain } from "../content/terrain-files.ts";
import type { Terrain } from "../terrain/terrain.ts";

export async function readWhole(path: string): Promise<Uint8Array> {
  const found = await stat(path).catch((cause: NodeJS.ErrnoException) => {
    throw cause.code === "ENOENT" ? new Error("there is no such file", { cause }) : cause;
  });
  if (!found.isFile()) throw new Error(found.isDirectory() ? "it is a folder" : "it is not an ordinary file");
  checkBytes(found.size);
  return readFile(path);
}

/** `game` is the folder of the built game. */
export function shippedTerrain(game: string, id: string): Promise<Terrain> {
  return loadTerrain((path) => readFile(join(game, path)), id);
}

export function readRasterInNode(file: NamedBytes): Promise<Raster> {
  return readRaster(file, (_, format) => {
    throw new Error(`only a browser decodes ${format}: drop it on the game, or save it as a plain PNG`);
  });
}
