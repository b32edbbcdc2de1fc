/** A player's mission, with the terrain and the models that it names found among the imports. */

import { shippedTerrainId } from "../../content/catalogue.ts";
import { naming } from "../../content/file-kinds.ts";
import type { ImportWorker } from "../../content/importing/import-worker.ts";
import { readMission } from "../../content/mission-file.ts";
import { shippedModels } from "../../content/shipped-models.ts";
import type { MissionFile } from "../../game/spec/mission-format.ts";
import { asFile, type Import } from "../../storage/library.ts";
import type { Services } from "../screens/screens.ts";
import { needsOf } from "./names.ts";

/**
 * The mission as the game flies it, with the ids of imports in place of names. Its models are registered with `assets`.
 * Rejects unless it can be flown.
 */
export function loadImportedMission(
  { id, sources: [source], aliases }: Import,
  { library, assets }: Pick<Services, "library" | "assets">,
  worker: ImportWorker,
): Promise<MissionFile> {
  return naming(source.name, async () => {
    const { file, checkOn, lacksTerrain } = readMission(new Uint8Array(await source.blob.arrayBuffer()));
    const [ground, ...needed] = needsOf(file, aliases);
    const terrain = library.find("terrain", ground.name)?.id ?? shippedTerrainId(ground.name);
    if (!terrain && ground.name !== ground.written)
      throw new Error(`it needs your own terrain ${ground.name}, which is not among your imports`);
    if (!terrain) throw lacksTerrain("import that terrain first, or together with the mission");

    const found = new Map(Object.entries(shippedModels()));
    for (const { written, name } of needed) {
      const [stored] = library.find("model", name)?.sources ?? [];
      if (stored) found.set(written, (await worker.run((tasks) => tasks.inspectModel(asFile(stored)))).model);
    }
    const models = Object.fromEntries(found);
    checkOn({ terrain: await assets.loadTerrain(terrain), models });
    const playable = { ...file, id, terrain };
    assets.setMissionModels(playable, models);
    return playable;
  });
}
