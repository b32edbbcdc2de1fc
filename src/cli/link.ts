/** `ridgeline link`: the fragment of an address that holds a whole mission. */
import { shippedTerrainId } from "../content/catalogue.ts";
import { placeText } from "../content/places/where.ts";
import { CHAT_CHARACTERS } from "../content/sharing/challenge.ts";
import { fragmentFor } from "../content/sharing/mission-link.ts";
import { shippedModels } from "../content/shipped-models.ts";
import { modelsOf } from "../game/spec/mission-format.ts";
import type { LinkCall } from "./call.ts";
import { openMissionFile } from "./open-mission.ts";
import { printFailure, printResult } from "./output.ts";

/** `game` is the folder of the built game. Returns whether there is a link. */
export async function link(game: string, { path, wantsJson }: LinkCall): Promise<boolean> {
  try {
    const { file, ground, hasOwnTerrain } = await openMissionFile(game, path);
    const { place } = ground.terrain;
    const models = modelsOf(file).filter((name) => ground.models[name] !== shippedModels()[name]);
    const own = [...(hasOwnTerrain && !place ? [file.terrain] : []), ...models];
    if (own.length > 0)
      throw new Error(
        `a link cannot hold files of your own (${own.join(", ")}). Send them in a zip with the mission`,
      );
    const terrain = place ? file.terrain : (shippedTerrainId(file.terrain) ?? file.terrain);
    const fragment = fragmentFor({ file: { ...file, terrain }, place: place && placeText(place) });
    printResult(wantsJson, { file: path, fragment }, fragment);
    if (!wantsJson && fragment.length > CHAT_CHARACTERS)
      console.error(
        `It has ${fragment.length} characters, and some chat apps cut a message at ${CHAT_CHARACTERS}.`,
      );
    return true;
  } catch (error) {
    printFailure(wantsJson, path, error);
    return false;
  }
}
