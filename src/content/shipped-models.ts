/** The models in assets/models/, which the build packs into the game and the command. */
import packed from "virtual:models";
import type { Model } from "../models/model.ts";
import { readModel } from "../models/read-model.ts";
import { unpackMaps } from "./packed-maps.ts";

let models: Readonly<Record<string, Model>> | undefined;

/** They are read when first asked for. */
export function shippedModels(): Readonly<Record<string, Model>> {
  models ??= Object.fromEntries(unpackMaps(packed).map(([name, text]) => [name, readModel(text)]));
  return models;
}
