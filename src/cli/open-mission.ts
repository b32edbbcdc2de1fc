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

interface OpenMission {
  readonly file: MissionFile;
  readonly ground: Assets;
  readonly warnings: readonly string[];
}

/** Each takes 8 MB. */
const MOST_TERRAINS = 16;

type Called = (name: string, kind: Neighbour["kind"]) => readonly Neighbour[];

/** Opens any number of missions that have the same neighbours. They share the models and terrains that it reads. */
export function missionOpener(
  game: string,
  neighbours: readonly Neighbour[],
): (bytes: Uint8Array) => Promise<OpenMission> {
  const byKey = new Map<string, Neighbour[]>();
  for (const other of neighbours) {
    if (!byKey.has(other.key)) byKey.set(other.key, []);
    byKey.get(other.key)?.push(other);
  }
  const called: Called = (name, kind) =>
    byKey.get(nameKey(name))?.filter((other) => other.kind === kind) ?? [];
  const modelIn = remembering(Infinity, (own: Neighbour) =>
    naming(own.path, async () => inspectModel(await own.read()).model),
  );
  const terrainCalled = remembering(MOST_TERRAINS, (name: string) => {
    const id = shippedTerrainId(name);
    const hasMap = called(name, "raster").length > 0;
    return id && !hasMap ? shippedTerrain(game, id) : ownTerrain(name, called, neighbours);
  });

  return async (bytes) => {
    const { file, warnings, checkOn, lacksTerrain } = readMission(bytes);
    const found = new Map(Object.entries(shippedModels()));
    for (const name of modelsOf(file)) {
      const [own] = called(name, "model");
      if (own) found.set(name, await modelIn(own));
    }
    const terrain = await terrainCalled(file.terrain);
    if (!terrain)
      throw lacksTerrain("no terrain's folder or height map of that name lies beside the mission");
    const ground = { terrain, models: Object.fromEntries(found) };
    checkOn(ground);
    return { file, ground, warnings };
  };
}

/** Keeps the answers for the last `most` keys. */
function remembering<Key, Value>(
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

async function ownTerrain(
  name: string,
  called: Called,
  neighbours: readonly Neighbour[],
): Promise<Terrain | null> {
  const isTerrain = (files: readonly Neighbour[]): boolean =>
    files.some(({ kind }) => kind === "description");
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
