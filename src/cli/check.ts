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
import { printable } from "./printable.ts";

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
  /** Files of one folder mostly come in a row. */
  let last: Surroundings | null = null;

  async function inspect(file: NamedBytes, { beside, openMission }: Surroundings): Promise<Finding> {
    const kind = kindByContent(file) ?? requireKind(file.name);
    if (kind === "save") throw new Error("it is a save: drop it on the game to import it");
    if (kind === "model") return inspectBrushes(file);
    if (kind === "raster") return inspectMaps([fileOf(file)], layout);
    if (kind === "description") {
      // By itself first: among its neighbours, a fault in it would be given its name a second time.
      readDescription(file.bytes, shippedModels());
      await terrainAmong(beside);
      return inspectMaps([fileOf({ name: HEIGHT_FILE, bytes: await readerOf(beside)(HEIGHT_FILE) })]);
    }
    const {
      file: { id },
      warnings,
    } = await openMission(file.bytes);
    return { fields: { kind: "mission", id, warnings }, summary: `mission ${id}` };
  }

  function accept(file: string, { fields, summary }: Finding): void {
    const lines = [`${file}: ${summary}`, ...fields.warnings.map((warning) => `  warning: ${warning}`)];
    console.log(wantsJson ? JSON.stringify({ file, ...fields }) : lines.map(printable).join("\n"));
  }

  function refuse(file: string, { message }: Error): void {
    isSound = false;
    if (wantsJson) console.log(JSON.stringify({ file, error: message }));
    else console.error(printable(`${file}: ${message}`));
  }

  for (const path of paths) {
    try {
      if (kindOf(path) === "raster") {
        accept(path, await inspectMaps([await openFile(path)], layout));
        continue;
      }
      const bytes = await readWhole(path);
      if (requireKind(path) !== "archive") {
        const beside = folders.get(dirname(path)) ?? [];
        if (!last || last.beside !== beside) last = surroundingsOf(beside);
        accept(path, await inspect({ name: path, bytes }, last));
        continue;
      }
      const packed = unpack(bytes);
      const surroundings = surroundingsOf(inArchive(path, packed));
      const isFolder = packed.some((file) => kindByContent(file) === "description");
      const isPart = ({ name }: NamedBytes): boolean =>
        isFolder && [HEIGHT_FILE, COLOUR_FILE].includes(nameKey(name));
      const others = packed.filter((file) => !isPart(file));
      const maps = others.filter(({ name }) => kindOf(name) === "raster");
      const place =
        maps.length > 1 ? await inspectMaps(maps.map(fileOf), layout).catch((error: Error) => error) : null;
      const isOnePlace = place !== null && !(place instanceof Error);
      if (isOnePlace) accept(path, place);
      for (const file of others.filter((file) => !(isOnePlace && maps.includes(file)))) {
        const notes =
          place instanceof Error && maps.includes(file)
            ? [`The game refuses this zip whole: ${place.message}.`]
            : [];
        await inspect(file, surroundings).then(
          ({ fields, summary }) =>
            accept(`${path}/${file.name}`, {
              fields: { ...fields, warnings: [...fields.warnings, ...notes] },
              summary,
            }),
          (error) => refuse(`${path}/${file.name}`, error),
        );
      }
    } catch (error) {
      refuse(path, error as Error);
    }
  }
  return isSound;
}

function inspectBrushes({ bytes }: NamedBytes): Finding {
  const { brushes, volume, warnings } = inspectModel(bytes);
  return {
    fields: { kind: "model", brushes, volume, warnings },
    summary: `model, ${brushes} ${brushes === 1 ? "brush" : "brushes"}, ${SHOWN.format(Math.round(volume))} cubic units`,
  };
}
