/** The models in assets/models/, which the build puts into the game and the command as text. */
import type { Model } from "../models/model.ts";
import { readModel } from "../models/read-model.ts";

const SOURCES = import.meta.glob<string>("./*.map", {
  base: "../../assets/models",
  query: "?raw",
  import: "default",
  eager: true,
});

export function shippedModels(): Record<string, Model> {
  const nameOf = (path: string): string => path.slice("./".length, -".map".length);
  return Object.fromEntries(Object.entries(SOURCES).map(([path, text]) => [nameOf(path), readModel(text)]));
}
