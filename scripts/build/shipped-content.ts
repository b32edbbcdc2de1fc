/**
 * The modules that hold the shipped models and missions; src/content/virtual.d.ts declares them.
 * Missions are read and checked here, so the game need not fetch their reader until a player brings a file.
 */
import { readdirSync, readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import type { Plugin } from "vite";
import { MISSION_IDS, TERRAIN_IDS } from "../../src/content/catalogue.ts";
import { kindOf, naming } from "../../src/content/file-kinds.ts";
import { readMission } from "../../src/content/mission-file.ts";
import { MISSION_MODELS } from "./mission-models.ts";
import { packMaps } from "./pack-maps.ts";

type ReadText = (path: string) => string;

function pathsIn(folder: string): string[] {
  return readdirSync(folder).map((name) => `${folder}/${name}`);
}

function packModels(read: ReadText, isWanted: (name: string) => boolean): unknown {
  const paths = pathsIn("assets/models").filter((path) => kindOf(path) === "model");
  const names = paths.map((path) => basename(path, ".map")).filter(isWanted);
  return packMaps(names.map((name) => [name, read(`assets/models/${name}.map`)]));
}

const MODULES: Readonly<Record<string, (read: ReadText) => unknown>> = {
  "virtual:hunt-models": (read) => packModels(read, (name) => !MISSION_MODELS.includes(name)),
  "virtual:mission-models": (read) => packModels(read, (name) => MISSION_MODELS.includes(name)),
  async "virtual:missions"(read) {
    const paths = TERRAIN_IDS.flatMap((id) => pathsIn(`maps/${id}`)).filter(
      (path) => kindOf(path) === "mission",
    );
    const files = await Promise.all(paths.map((path) => naming(path, () => readMission(read(path)).file)));
    return MISSION_IDS.flatMap((id) => files.filter((file) => file.id === id));
  },
};

/** By Vite's convention, it tells other plugins that a module is no file. */
const VIRTUAL = "\0";

export const shippedContent: Plugin = {
  name: "shipped-content",
  resolveId: (id) => (Object.hasOwn(MODULES, id) ? VIRTUAL + id : null),
  async load(id) {
    const make = id.startsWith(VIRTUAL) ? MODULES[id.slice(VIRTUAL.length)] : undefined;
    if (!make) return null;
    const content = await make((path) => {
      this.addWatchFile(resolve(path));
      return readFileSync(path, "utf8");
    });
    return `export default ${JSON.stringify(content)};`;
  },
};
