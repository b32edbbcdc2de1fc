/** Reads a player's terrain folder, and reports a mistake in its description by line and column. */
import { applyEdits, modify } from "jsonc-parser";
import { GRID_CELLS, type Terrain } from "../terrain/terrain.ts";
import { kindOf, nameKey } from "./file-kinds.ts";
import { JsonFile } from "./json-file.ts";
import { readPng } from "./rasters/png.ts";
import {
  assembleTerrain,
  type Described,
  Description,
  type ReadFile,
  TERRAIN_FILES,
  TERRAIN_VERSION,
} from "./terrain-files.ts";

/** A terrain's three files, as a browser holds them. */
export function readFolder(files: readonly File[], models?: object): Promise<Terrain> {
  const read: ReadFile = async (name) => {
    const file = files.find((other) => nameKey(other.name) === name);
    if (!file) throw new Error(`it is missing. A terrain's folder has ${TERRAIN_FILES.join(", ")}`);
    return new Uint8Array(await file.arrayBuffer());
  };
  return readTerrain(read, "", models);
}

/** The same folder, with this name in its description. */
export function renamedFolder(files: readonly File[], name: string): Promise<File[]> {
  return Promise.all(
    files.map(async (file) => {
      if (kindOf(file.name) !== "description") return file;
      const text = await file.text();
      return new File([applyEdits(text, modify(text, ["name"], name, {}))], file.name);
    }),
  );
}

/** `folder` is empty, or ends in a slash. With `models`, it may name no others. */
export function readTerrain(read: ReadFile, folder: string, models?: object): Promise<Terrain> {
  return assembleTerrain(read, folder, {
    description: (bytes) => readDescription(bytes, models),
    height: (bytes) => readSamples(bytes, 16, 1),
    colour: (bytes) => readSamples(bytes, 8, 3),
  });
}

function readSamples(bytes: Uint8Array, depth: number, channels: number): ArrayLike<number> {
  const png = readPng(bytes);
  const isSquare = png.width === GRID_CELLS && png.height === GRID_CELLS;
  if (isSquare && png.white === (1 << depth) - 1 && png.channels === channels) return png.samples;
  const kind = `${depth}-bit ${channels === 1 ? "grey" : "RGB"}`;
  throw new Error(`expected ${GRID_CELLS} x ${GRID_CELLS} pixels of ${kind}`);
}

/** With `models`, it may name no others. */
export function readDescription(bytes: Uint8Array, models?: object): Described {
  const json = new JsonFile(bytes);
  json.refuseNewerThan(TERRAIN_VERSION);
  const description = json.read(Description);
  for (const list of ["scatter", "structures"] as const) {
    const index = description[list].findIndex(({ model }) => models && !Object.hasOwn(models, model));
    if (index >= 0)
      throw json.error({ path: [list, index, "model"], cause: "names no model that the game has" });
  }
  return description;
}
