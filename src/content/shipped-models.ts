/** Every model in assets/models/, which the build packs into the game and the command. The first download leaves this file out. */
import packed from "virtual:mission-models";
import { finish, type Work } from "../math/work.ts";
import { type Models, readHuntModels, readPackedModels } from "./hunt-models.ts";

let models: Models | undefined;

/** The models are read when first asked for. */
export function* readShippedModels(): Work<Models> {
  const read = models ?? { ...(yield* readHuntModels()), ...(yield* readPackedModels(packed)) };
  models ??= read;
  return models;
}

export function shippedModels(): Models {
  return finish(readShippedModels());
}
