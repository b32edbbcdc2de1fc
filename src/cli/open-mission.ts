/** A player's mission, with the terrain and the models that it names. What the browser has imported, the command finds beside it. */
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { shippedTerrainId } from "../content/catalogue.ts";
import { kindOf, nameKey, naming, stemOf } from "../content/file-kinds.ts";
import { Draft } from "../content/importing/draft.ts";
import { readMission } from "../content/mission-file.ts";
import { shippedModels } from "../content/shipped-models.ts";
import { type MissionFile, modelsOf } from "../game/missions/format.ts";
import type { Setup } from "../game/world.ts";
import { inspectModel } from "../models/read-model.ts";
import { readRasterInNode, readTerrainFolder, readWhole, shippedTerrain } from "./disk.ts";

export type Ground = Pick<Setup, "terrain" | "models">;

interface Neighbour {
  readonly path: string;
  /** The name that a mission would know it by. */
  readonly key: string;
  readonly kind: ReturnType<typeof kindOf> | "folder";
}

export async function openMission(
  game: string,
  bytes: Uint8Array,
  folders: readonly string[],
): Promise<{ file: MissionFile; ground: Ground }> {
  const { file, checkOn, lacksTerrain } = readMission(bytes);
  const neighbours = (await Promise.all([...new Set(folders)].map(list))).flat();
  const find = (kind: Neighbour["kind"], name: string): string | undefined =>
    neighbours.find((other) => other.kind === kind && other.key === nameKey(name))?.path;

  const models = shippedModels();
  for (const name of modelsOf(file)) {
    const path = find("model", name);
    if (path) models[name] = await naming(path, async () => inspectModel(await readWhole(path)).model);
  }

  const id = shippedTerrainId(file.terrain);
  const folder = find("folder", file.terrain);
  const heightMap = find("raster", file.terrain);
  let terrain: Setup["terrain"];
  if (id) terrain = await shippedTerrain(game, id);
  else if (folder) terrain = await naming(folder, () => readTerrainFolder(folder));
  else if (heightMap) terrain = await naming(heightMap, () => asSuggested(heightMap));
  else throw lacksTerrain("no folder or height map of that name lies beside the mission");
  checkOn({ terrain, models });
  return { file, ground: { terrain, models } };
}

async function list(folder: string): Promise<Neighbour[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  return entries.map((entry) => ({
    path: join(folder, entry.name),
    key: nameKey(entry.isDirectory() ? entry.name : stemOf(entry.name)),
    kind: entry.isDirectory() ? "folder" : kindOf(entry.name),
  }));
}

/** The ground that the game makes of a height map if the player changes nothing. */
async function asSuggested(path: string): Promise<Setup["terrain"]> {
  const draft = new Draft(await readRasterInNode({ name: path, bytes: await readWhole(path) }), null);
  return { ...draft.relief(draft.offer().choices), structures: [] };
}
