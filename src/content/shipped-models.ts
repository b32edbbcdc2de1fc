/** Every model in assets/models/, which the build packs into the game and the command. The first download leaves this file out. */
import packed from "virtual:mission-models";
import { huntModels, type Models, readPackedModels } from "./hunt-models.ts";

let models: Models | undefined;

/** They are read when first asked for. */
export function shippedModels(): Models {
  models ??= { ...huntModels(), ...readPackedModels(packed) };
  return models;
}
