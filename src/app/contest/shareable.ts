/** Between a mission as the game flies it, which names a terrain's id, and one that can go to a friend or be stored. */
import { placeText } from "../../content/places/where.ts";
import { withoutDefaults } from "../../content/schema-fields.ts";
import { type Challenge, fingerprintOf, type Win } from "../../content/sharing/challenge.ts";
import { shippedModels } from "../../content/shipped-models.ts";
import { type MissionFile, modelsOf } from "../../game/spec/mission-format.ts";
import type { DraftContent } from "../../storage/drafts.ts";
import { OWN } from "../../storage/library.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import type { Services } from "../screens/screens.ts";

type Ground = Pick<DraftContent, "terrainName" | "place">;

export function groundOf(
  { library }: Services,
  { terrain: id }: MissionFile,
  { name, place }: Terrain,
): Ground {
  return {
    terrainName: id.startsWith(OWN) ? (library.terrain(id)?.name ?? name) : id,
    place: place && placeText(place),
  };
}

export function draftOf(file: MissionFile, ground: Ground, win?: Win): DraftContent {
  const won = win && { fingerprint: fingerprintOf(file), win };
  return { title: file.title, mission: JSON.stringify(withoutDefaults(file)), ...ground, won };
}

/** A draft's win, if it is of the mission as it now is. */
export function winOf(won: DraftContent["won"], file: MissionFile): Win | undefined {
  return won && won.fingerprint === fingerprintOf(file) ? won.win : undefined;
}

/** What its records are saved under: the same for a link, and for the draft that is kept from it. */
export function recordIdOf(file: MissionFile): string {
  return `${OWN}link-${fingerprintOf(file)}`;
}

/** The names of the player's own files that it needs, and that no link can carry. */
export function ownFilesOf(
  { library }: Services,
  file: MissionFile,
  { terrainName, place }: Ground,
): string[] {
  const models = modelsOf(file).filter(
    (name) => library.find("model", name) || !Object.hasOwn(shippedModels(), name),
  );
  return [...(file.terrain.startsWith(OWN) && !place ? [terrainName] : []), ...models];
}

/** An import's id is the library's, and not one that a mission file may have. */
export function fileIdOf({ id }: MissionFile): string {
  return id.startsWith(OWN) ? "shared" : id;
}

export function challengeOf(file: MissionFile, { terrainName, place }: Ground, win?: Win): Challenge {
  return { file: { ...file, id: fileIdOf(file), terrain: terrainName }, place, win };
}

/** Rejects with words for the player. */
export async function linkTo(challenge: Challenge, page: string): Promise<string> {
  const { fragmentFor } = await import("../../content/sharing/mission-link.ts");
  return new URL(new URL(page).pathname + fragmentFor(challenge), page).href;
}
