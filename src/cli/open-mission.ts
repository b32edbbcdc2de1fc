/** A player's mission, with the terrain and the models that it names, found among its neighbours. */
import { dirname } from "node:path";
import { shippedTerrainId } from "../content/catalogue.ts";
import { naming } from "../content/file-kinds.ts";
import { readMission } from "../content/mission-file.ts";
import { shippedModels } from "../content/shipped-models.ts";
import type { Assets } from "../game/spec/flight-spec.ts";
import { type MissionFile, modelsOf } from "../game/spec/mission-format.ts";
import { inspectModel } from "../models/read-model.ts";
import { readWhole, shippedTerrain } from "./disk.ts";
import { byName, inFolder, type Neighbour } from "./neighbours.ts";
import { ownTerrain } from "./open-terrain.ts";

interface OpenMission {
  readonly file: MissionFile;
  readonly ground: Assets;
  readonly hasOwnTerrain: boolean;
  readonly warnings: readonly string[];
}

/** How many stay in memory. Each takes 8 MB. */
const MOST_TERRAINS = 16;

/** Opens any number of missions that have the same neighbours. They share the models and terrains that it reads. */
export function missionOpener(
  game: string,
  neighbours: readonly Neighbour[],
): (bytes: Uint8Array) => Promise<OpenMission> {
  const find = byName(neighbours);
  const modelIn = memoised(Infinity, (own: Neighbour) =>
    naming(own.path, async () => inspectModel(await own.read()).model),
  );
  const isOwn = (name: string): boolean => !shippedTerrainId(name) || find(name, "raster").length > 0;
  const terrainCalled = memoised(MOST_TERRAINS, (name: string) => {
    const id = shippedTerrainId(name);
    return id && !isOwn(name) ? shippedTerrain(game, id) : ownTerrain(name, find, neighbours);
  });

  return async (bytes) => {
    const { file, warnings, checkOn, lacksTerrain } = readMission(bytes);
    const found = new Map(Object.entries(shippedModels()));
    for (const name of modelsOf(file)) {
      const [own] = find(name, "model");
      if (own) found.set(name, await modelIn(own));
    }
    const terrain = await terrainCalled(file.terrain);
    if (!terrain)
      throw lacksTerrain("no terrain's folder or height map of that name lies beside the mission");
    const ground = { terrain, models: Object.fromEntries(found) };
    checkOn(ground);
    return { file, ground, hasOwnTerrain: isOwn(file.terrain), warnings };
  };
}

/** One mission, with whatever lies in its folder. */
export async function openMissionFile(game: string, path: string): Promise<OpenMission> {
  return missionOpener(game, await inFolder(dirname(path)))(await readWhole(path));
}

/** Keeps the answers for the last `most` keys. */
function memoised<Key, Value>(
  most: number,
  work: (key: Key) => Promise<Value>,
): (key: Key) => Promise<Value> {
  const known = new Map<Key, Promise<Value>>();
  return (key) => {
    const value = known.get(key) ?? work(key);
    known.set(key, value);
    if (known.size > most) known.delete([...known.keys()][0]);
    return value;
  };
}
