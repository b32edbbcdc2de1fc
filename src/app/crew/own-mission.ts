/** A mission on its way to a guest, with any models of the host's own. */
import { fileOf, type NamedBytes, namedBytesOf, naming } from "../../content/file-kinds.ts";
import { runOnce } from "../../content/importing/import-worker.ts";
import { readMission } from "../../content/mission-file.ts";
import { shippedMissions, shippedRaces } from "../../content/shipped-missions.ts";
import { shippedModels } from "../../content/shipped-models.ts";
import type { MissionFile } from "../../game/spec/mission-format.ts";
import { asFile } from "../../storage/library.ts";
import { fileIdOf, recordIdOf } from "../contest/shareable.ts";
import { needsOf } from "../imports/names.ts";
import type { Services } from "../screens/screens.ts";

interface PackedMission {
  readonly text: string;
  /** Each goes by the name that the mission gives it. */
  readonly models: NamedBytes[];
}

export async function packMission(file: MissionFile, { library, assets }: Services): Promise<PackedMission> {
  const aliases = library.all.find(({ id }) => id === file.id)?.aliases ?? [];
  const flown = assets.missionModelsOf(file);
  const own = needsOf(file, aliases)
    .filter(({ kind, written }) => kind === "model" && flown && flown[written] !== shippedModels()[written])
    .map(async ({ written, name }) => {
      const [source] = library.find("model", name)?.sources ?? [];
      if (!source) throw new Error(`its model ${name} has been deleted`);
      return { ...(await namedBytesOf(asFile(source))), name: written };
    });

  return { text: JSON.stringify({ ...file, id: fileIdOf(file) }), models: await Promise.all(own) };
}

/** Only a shipped mission, unchanged, is recorded under a shipped id. Its models are registered with `assets`. */
export async function unpackMission(
  { text, models }: PackedMission,
  terrain: string,
  { assets }: Services,
): Promise<MissionFile> {
  const shipped = [...shippedMissions(), ...shippedRaces()].find((file) => JSON.stringify(file) === text);
  if (shipped?.terrain === terrain && models.length === 0) return shipped;
  const { file, checkOn } = await naming("its mission", () => readMission(text));
  const found = new Map(Object.entries(shippedModels()));
  for (const model of models)
    found.set(model.name, (await runOnce((tasks) => tasks.inspectModel(fileOf(model)))).model);
  const ground = { terrain: await assets.loadTerrain(terrain), models: Object.fromEntries(found) };
  await naming("its mission", () => checkOn(ground));
  const playable = { ...file, id: recordIdOf(file), terrain };
  if (models.length > 0) assets.setMissionModels(playable, ground.models);
  return playable;
}
