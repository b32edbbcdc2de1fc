/** A player's mission, with the terrain and the models that it names found among the imports. */
import { shippedTerrainId } from "../../content/catalogue.ts";
import { naming } from "../../content/file-kinds.ts";
import { readMission } from "../../content/mission-file.ts";
import { type MissionFile, modelsOf } from "../../game/spec/mission-format.ts";
import { asFile, OWN } from "../../storage/library.ts";
import type { Lobby, MissionPlan } from "../lobby.ts";
import type { Job } from "./job.ts";

/** `file` is as it was written. Throws unless it can be flown. */
export function openMission(
  lobby: Lobby,
  job: Job,
  source: File,
): Promise<{ file: MissionFile; plan: MissionPlan }> {
  const { library, theatre } = lobby;
  return naming(source.name, async () => {
    const { file, checkOn, lacksTerrain } = readMission(new Uint8Array(await source.arrayBuffer()));
    const own = library.find("terrain", file.terrain);
    const terrain = own ? OWN + own.name : shippedTerrainId(file.terrain);
    if (!terrain) throw lacksTerrain("import that terrain first, or together with the mission");

    const found = new Map(Object.entries(theatre.models));
    for (const name of modelsOf(file)) {
      const [stored] = library.find("model", name)?.sources ?? [];
      if (stored) found.set(name, (await job.run((workshop) => workshop.inspectModel(asFile(stored)))).model);
    }
    const models = Object.fromEntries(found);
    checkOn({ terrain: await theatre.terrain(terrain), models });
    return { file, plan: { kind: "mission", setting: { ...file, id: OWN + file.id, terrain }, models } };
  });
}
