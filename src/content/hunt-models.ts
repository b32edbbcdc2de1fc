/** The models in the first download: all that Hunt and free flight can show on a shipped terrain. */
import packed from "virtual:hunt-models";
import type { Model } from "../models/model.ts";
import { readModel } from "../models/read-model.ts";
import { type PackedMaps, unpackMaps } from "./packed-maps.ts";

export type Models = Readonly<Record<string, Model>>;

let models: Models | undefined;

export function readPackedModels(pack: PackedMaps): Models {
  return Object.fromEntries(unpackMaps(pack).map(([name, text]) => [name, readModel(text)]));
}

/** They are read when first asked for. */
export function huntModels(): Models {
  models ??= readPackedModels(packed);
  return models;
}
