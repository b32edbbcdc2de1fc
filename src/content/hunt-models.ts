/** The models in the first download: all that Hunt and free flight can show on a shipped terrain. */

import packed from "virtual:hunt-models";
import type { Work } from "../math/work.ts";
import type { Model } from "../models/model.ts";
import { readModel } from "../models/read-model.ts";
import { type PackedMaps, unpackMaps } from "./packed-maps.ts";

export type Models = Readonly<Record<string, Model>>;

let models: Models | undefined;

export function* readPackedModels(pack: PackedMaps): Work<Models> {
  const read: Record<string, Model> = {};
  for (const [name, text] of unpackMaps(pack)) {
    read[name] = readModel(text);
    yield;
  }
  return read;
}

/** The models are read when first asked for. */
export function* readHuntModels(): Work<Models> {
  const read = models ?? (yield* readPackedModels(packed));
  // Another reading may have finished meanwhile, and models are compared by identity.
  models ??= read;
  return models;
}
