/** A player's mission, with the terrain and the models that it names, found among its neighbours. */
import { shippedTerrainId } from "../content/catalogue.ts";
import { nameKey, naming } from "../content/file-kinds.ts";
import { type NamedRaster, pair } from "../content/importing/pairing.ts";
import { readMission } from "../content/mission-file.ts";
import { shippedModels } from "../content/shipped-models.ts";
import type { Assets } from "../game/spec/flight-spec.ts";
import { type MissionFile, modelsOf } from "../game/spec/mission-format.ts";
import { inspectModel } from "../models/read-model.ts";
import type { Terrain } from "../terrain/terrain.ts";
import { readRasterInNode, shippedTerrain } from "./disk.ts";
import { inArchive, inFolder, type Neighbour, terrainAmong } from "./neighbours.ts";

export async function openMission(
  game: string,
  bytes: Uint8Array,
  neighbours: readonly Neighbour[],
): Promise<{ file: MissionFile; ground: Assets }> {
  const { file, checkOn, lacksTerrain } = readMission(bytes);
  const found = new Map(Object.entries(shippedModels()));
  for (const name of modelsOf(file)) {
    const [own] = called(name, "model", neighbours);
    if (own) found.set(name, await naming(own.path, async () => inspectModel(await own.read()).model));
  }
  const models = Object.fromEntries(found);
  const id = shippedTerrainId(file.terrain);
  const hasMap = called(file.terrain, "raster", neighbours).length > 0;
  const terrain = await (id && !hasMap ? shippedTerrain(game, id) : ownTerrain(file.terrain, neighbours));
  if (!terrain) throw lacksTerrain("no terrain's folder or height map of that name lies beside the mission");
  checkOn({ terrain, models });
  return { file, ground: { terrain, models } };
}

function called(name: string, kind: Neighbour["kind"], neighbours: readonly Neighbour[]): Neighbour[] {
  return neighbours.filter((other) => other.kind === kind && other.key === nameKey(name));
}

async function ownTerrain(name: string, neighbours: readonly Neighbour[]): Promise<Terrain | null> {
  const isTerrain = (files: readonly Neighbour[]): boolean =>
    files.some(({ kind }) => kind === "description");
  for (const { path } of called(name, "folder", neighbours)) {
    const files = await inFolder(path);
    if (isTerrain(files)) return naming(path, () => terrainAmong(files));
  }
  const maps = called(name, "raster", neighbours);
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
