/**
 * The modules that hold the shipped models and missions, and the version of the rules; src/content/virtual.d.ts declares them.
 * Missions are read and checked here, so the game need not fetch their reader until a player brings a file.
 */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import type { Plugin } from "vite";
import { MISSION_IDS, TERRAIN_IDS } from "../../src/content/catalogue.ts";
import { kindOf, naming } from "../../src/content/file-kinds.ts";
import { readMission } from "../../src/content/mission-file.ts";
import { MISSION_MODELS } from "./mission-models.ts";
import { packMaps } from "./pack-maps.ts";

/** All that two peers must have alike to step the same world. */
// biome-ignore format: a list
const RULES = ["src/math", "src/terrain", "src/models", "src/physics", "src/game", "src/net", "assets/models", "maps"];
const VERSION_DIGITS = 16;

function inPosix(path: string): string {
  return path.replaceAll("\\", "/");
}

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
  "virtual:rules-version"() {
    const hash = createHash("sha256");
    for (const folder of RULES)
      for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).map(inPosix).sort()) {
        const path = `${folder}/${name}`;
        // A checkout on Windows may have other line ends.
        if (statSync(path).isFile()) hash.update(readFileSync(path, "latin1").replaceAll("\r", ""));
      }
    return hash.digest("hex").slice(0, VERSION_DIGITS);
  },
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
