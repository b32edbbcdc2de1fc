/** `ridgeline check`: the game's own readers, with what they find put in a line for each file. */

import { dirname } from "node:path";
import {
  fileOf,
  kindByContent,
  kindOf,
  type NamedBytes,
  nameKey,
  requireKind,
} from "../content/file-kinds.ts";
import { unpack } from "../content/importing/archive.ts";
import { shippedModels } from "../content/shipped-models.ts";
import { COLOUR_FILE, HEIGHT_FILE } from "../content/terrain-files.ts";
import { readDescription } from "../content/terrain-folder.ts";
import { inspectModel } from "../models/read-model.ts";
import type { CheckCall } from "./call.ts";
import { type Finding, inspectMaps, SHOWN } from "./check-maps.ts";
import { openFile, readWhole } from "./disk.ts";
import { inArchive, inFolder, type Neighbour, readerOf, terrainAmong } from "./neighbours.ts";
import { missionOpener } from "./open-mission.ts";
import { printFailure, printResult } from "./output.ts";

/** What the files of one folder or zip share. */
interface Surroundings {
  readonly beside: readonly Neighbour[];
  readonly openMission: ReturnType<typeof missionOpener>;
}

/** `game` is the folder of the built game. Returns whether every file was accepted. */
export async function check(game: string, { paths, wantsJson, layout }: CheckCall): Promise<boolean> {
  let isSound = true;
  const folders = new Map<string, Neighbour[]>();
  for (const folder of new Set(paths.map(dirname))) folders.set(folder, await inFolder(folder));
  const nearby = [...folders.values()].flat();
  const surroundingsOf = (beside: readonly Neighbour[]): Surroundings => {
    const byPath = new Map([...beside, ...nearby].map((other) => [other.path, other]));
    return { beside, openMission: missionOpener(game, [...byPath.values()]) };
  };
  /** The last file's are kept, since files of one folder mostly come in a row. */
  let last: Surroundings | null = null;

  function accept(file: string, { fields, summary }: Finding, notes: readonly string[] = []): void {
    const warnings = [...fields.warnings, ...notes];
    printResult(
      wantsJson,
      { file, ...fields, warnings },
      `${file}: ${summary}`,
      ...warnings.map((warning) => `  warning: ${warning}`),
    );
  }

  function refuse(file: string, error: unknown): void {
    isSound = false;
    printFailure(wantsJson, file, error);
  }

  /** Height maps that make one place get one line between them, and every other file its own. */
  async function checkArchive(path: string, packed: readonly NamedBytes[]): Promise<void> {
    const surroundings = surroundingsOf(inArchive(path, packed));
    const isFolder = packed.some((file) => kindByContent(file) === "description");
    const files = packed.filter(
      ({ name }) => !(isFolder && [HEIGHT_FILE, COLOUR_FILE].includes(nameKey(name))),
    );
    const maps = files.filter(({ name }) => kindOf(name) === "raster");
    const place =
      maps.length > 1 ? await inspectMaps(maps.map(fileOf), layout).catch((error: Error) => error) : null;
    const isOnePlace = place !== null && !(place instanceof Error);
    if (isOnePlace) accept(path, place);
    const mapNotes = place instanceof Error ? [`The game refuses this zip whole: ${place.message}.`] : [];
    for (const file of files.filter((file) => !(isOnePlace && maps.includes(file))))
      await inspect(file, surroundings, layout).then(
        (finding) => accept(`${path}/${file.name}`, finding, maps.includes(file) ? mapNotes : []),
        (error) => refuse(`${path}/${file.name}`, error),
      );
  }

  async function checkPath(path: string): Promise<void> {
    if (kindOf(path) === "raster") return accept(path, await inspectMaps([await openFile(path)], layout));
    const bytes = await readWhole(path);
    if (requireKind(path) === "archive") return checkArchive(path, unpack(bytes));
    const beside = folders.get(dirname(path)) ?? [];
    if (last?.beside !== beside) last = surroundingsOf(beside);
    accept(path, await inspect({ name: path, bytes }, last, layout));
  }

  for (const path of paths) await checkPath(path).catch((error) => refuse(path, error));
  return isSound;
}

async function inspect(
  file: NamedBytes,
  { beside, openMission }: Surroundings,
  layout: CheckCall["layout"],
): Promise<Finding> {
  const kind = kindByContent(file) ?? requireKind(file.name);
  if (kind === "save") throw new Error("it is a save: drop it on the game to import it");
  if (kind === "model") return inspectBrushes(file);
  if (kind === "raster") return inspectMaps([fileOf(file)], layout);
  if (kind === "description") {
    // It is read alone first, because `terrainAmong` would put its name before a fault a second time.
    readDescription(file.bytes, shippedModels());
    await terrainAmong(beside);
    return inspectMaps([fileOf({ name: HEIGHT_FILE, bytes: await readerOf(beside)(HEIGHT_FILE) })]);
  }
  const { file: mission, warnings } = await openMission(file.bytes);
  return { fields: { kind: "mission", id: mission.id, warnings }, summary: `mission ${mission.id}` };
}

function inspectBrushes({ bytes }: NamedBytes): Finding {
  const { brushes, volume, warnings } = inspectModel(bytes);
  return {
    fields: { kind: "model", brushes, volume, warnings },
    summary: `model, ${brushes} ${brushes === 1 ? "brush" : "brushes"}, ${SHOWN.format(Math.round(volume))} cubic units`,
  };
}
