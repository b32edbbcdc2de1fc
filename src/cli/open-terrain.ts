/** A player's terrain on the disk: a terrain's folder, a zip of one, or a height map. */
import { stat } from "node:fs/promises";
import { dirname } from "node:path";
import { nameKey, naming } from "../content/file-kinds.ts";
import { unpack } from "../content/importing/archive.ts";
import { type NamedRaster, pair } from "../content/importing/pairing.ts";
import type { Terrain } from "../terrain/terrain.ts";
import { readRasterInNode, readWhole } from "./disk.ts";
import { type Called, inArchive, inFolder, type Neighbour, neighbour, terrainAmong } from "./neighbours.ts";

export async function openTerrain(path: string): Promise<Terrain> {
  const files = await naming(path, () => filesOf(path));
  if (isTerrain(files)) return naming(path, () => terrainAmong(files));
  const maps = files.filter(({ kind }) => kind === "raster");
  if (maps.length === 0) throw new Error(`${path}: it holds no height map and no terrain`);
  return asSuggested(maps);
}

async function filesOf(path: string): Promise<Neighbour[]> {
  if ((await stat(path)).isDirectory()) return inFolder(path);
  const file = neighbour(path, () => readWhole(path));
  if (file.kind === "description") return inFolder(dirname(path));
  return file.kind === "archive" ? inArchive(path, unpack(await file.read())) : [file];
}

function isTerrain(files: readonly Neighbour[]): boolean {
  return files.some(({ kind }) => kind === "description");
}

/** The one of that name among a mission's neighbours, if there is one. */
export async function ownTerrain(
  name: string,
  called: Called,
  neighbours: readonly Neighbour[],
): Promise<Terrain | null> {
  for (const { path } of called(name, "folder")) {
    const files = await inFolder(path);
    if (isTerrain(files)) return naming(path, () => terrainAmong(files));
  }
  const maps = called(name, "raster");
  if (maps.length > 0) return asSuggested(maps);
  // A zip gives up its files without their folder.
  const loose = isTerrain(neighbours) ? await terrainAmong(neighbours) : null;
  return loose && nameKey(loose.name) === nameKey(name) ? loose : null;
}

/** The terrain that the game makes if the player changes nothing. One of the maps may be the other's colour map. */
async function asSuggested(maps: readonly Neighbour[]): Promise<Terrain> {
  const rasters: NamedRaster[] = [];
  for (const { path: name, read } of maps)
    rasters.push({
      name,
      raster: await naming(name, async () => readRasterInNode({ name, bytes: await read() })),
    });
  const { name, draft } = pair(rasters);
  return naming(name, () => terrainAmong(inArchive(name, draft.write(name, draft.offer().choices))));
}
