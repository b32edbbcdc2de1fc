/** A player's mission, with the terrain and the models that it names found among the imports. */

import { shippedTerrainId } from "../../content/catalogue.ts";
import { naming } from "../../content/file-kinds.ts";
import type { ImportWorker } from "../../content/importing/import-worker.ts";
import { readMission } from "../../content/mission-file.ts";
import { type MissionFile, modelsOf } from "../../game/spec/mission-format.ts";
import { asFile, type Library, OWN } from "../../storage/library.ts";
import type { AssetCache } from "../loading/asset-cache.ts";

/**
 * Throws unless the mission can be flown. `written` is the file as it stands, and `playable` has the ids that the game
 * uses for imports. Its models are registered with `assets`.
 */
export function loadImportedMission(
  source: File,
  library: Library,
  assets: AssetCache,
  worker: ImportWorker,
): Promise<{ written: MissionFile; playable: MissionFile }> {
  return naming(source.name, async () => {
    const { file, checkOn, lacksTerrain } = readMission(new Uint8Array(await source.arrayBuffer()));
    const own = library.find("terrain", file.terrain);
    const terrain = own ? OWN + own.name : shippedTerrainId(file.terrain);
    if (!terrain) throw lacksTerrain("import that terrain first, or together with the mission");

    const found = new Map(Object.entries(assets.shippedModels));
    for (const name of modelsOf(file)) {
      const [stored] = library.find("model", name)?.sources ?? [];
      if (stored) found.set(name, (await worker.run((tasks) => tasks.inspectModel(asFile(stored)))).model);
    }
    const models = Object.fromEntries(found);
    checkOn({ terrain: await assets.loadTerrain(terrain), models });
    const playable = { ...file, id: OWN + file.id, terrain };
    assets.setMissionModels(playable, models);
    return { written: file, playable };
  });
}
