/** From `#mission=` to a briefing. Nothing is stored until the player keeps it. */
import { shippedTerrainId } from "../../content/catalogue.ts";
import { withoutDefaults } from "../../content/schema-fields.ts";
import type { Challenge } from "../../content/sharing/challenge.ts";
import { readFragment, unflyable } from "../../content/sharing/mission-link.ts";
import { shippedRaces } from "../../content/shipped-missions.ts";
import { shippedModels } from "../../content/shipped-models.ts";
import type { MissionFile } from "../../game/spec/mission-format.ts";
import { DRAFTS, DraftStore } from "../../storage/drafts.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import { freeName } from "../imports/names.ts";
import type { Screens, Services } from "../screens/screens.ts";
import { Contest } from "./contest.ts";
import { draftOf, fileIdOf, groundOf, recordIdOf } from "./shareable.ts";

/** Resolves to the id of a real place's terrain, which it does not store, or to null if its page has said why not. */
export type PlaceBorrower = (where: string, name: string) => Promise<string | null>;

export async function openMissionLink(
  fragment: string,
  screens: Screens,
  services: Services,
  borrowPlace: PlaceBorrower,
): Promise<void> {
  try {
    const { file, place, win, checkOn, lacksTerrain } = readFragment(fragment);
    const id = place ? await borrowPlace(place, file.terrain) : shippedTerrainId(file.terrain);
    if (id === null) return;
    if (!id) throw unflyable(lacksTerrain("a link holds no terrain of a player's own"));
    const terrain = await services.assets.openTerrain(id);
    try {
      checkOn({ terrain, models: shippedModels() });
    } catch (cause) {
      throw unflyable(cause as Error);
    }
    const text = textOf(file);
    const shipped = shippedRaces().find((race) => textOf(race) === text);
    const challenge = { file: shipped ?? { ...file, id: recordIdOf(file), terrain: id }, win };
    const contest = contestFor(challenge, screens, services, shipped !== undefined);
    if (!shipped) contest.keep = () => keep(contest, terrain, services);
    screens.openOverTitle({ name: "briefing", file: challenge.file, host: contest });
  } catch (error) {
    screens.addProblem((error as Error).message);
    screens.start();
  }
}

function contestFor(
  challenge: Challenge,
  screens: Screens,
  { progress }: Services,
  savesRecords: boolean,
): Contest {
  const contest: Contest = new Contest(challenge, progress, savesRecords, () =>
    screens.openOverTitle({ name: "briefing", file: challenge.file, host: contest }),
  );
  return contest;
}

async function keep(contest: Contest, terrain: Terrain, services: Services): Promise<void> {
  const { library, progress } = services;
  const { file, win } = contest.challenge;
  const borrowed = library.draft;
  contest.keep = null;
  if (borrowed?.id === file.terrain && !library.all.some(({ id }) => id === borrowed.id))
    await library.keep({ ...borrowed, name: freeName(library, "terrain", borrowed.name) });
  const own = { ...file, id: fileIdOf(file) };
  new DraftStore(progress.open(DRAFTS)).save(draftOf(own, groundOf(services, file, terrain), win), null);
  contest.saveRecords();
}

function textOf(file: MissionFile): string {
  return JSON.stringify(withoutDefaults({ ...file, $schema: undefined }));
}
