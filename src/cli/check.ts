/** `ridgeline check`: the game's own readers, with what they find put in a line for each file. */

import { dirname } from "node:path";
import { kindByContent, type NamedBytes, nameKey, requireKind } from "../content/file-kinds.ts";
import { unpack } from "../content/importing/archive.ts";
import { examine } from "../content/importing/heights.ts";
import { ENCODINGS } from "../content/rasters/raster.ts";
import { shippedModels } from "../content/shipped-models.ts";
import { COLOUR_FILE, HEIGHT_FILE } from "../content/terrain-files.ts";
import { readDescription } from "../content/terrain-folder.ts";
import { inspectModel } from "../models/read-model.ts";
import type { CheckCall } from "./call.ts";
import { readRasterInNode, readWhole } from "./disk.ts";
import { inArchive, inFolder, type Neighbour, readerOf, terrainAmong } from "./neighbours.ts";
import { missionOpener } from "./open-mission.ts";

interface Finding {
  readonly fields: { readonly kind: string; readonly warnings: readonly string[] } & Record<string, unknown>;
  readonly summary: string;
}

/** What the files of one folder or zip share. */
interface Surroundings {
  readonly beside: readonly Neighbour[];
  readonly openMission: ReturnType<typeof missionOpener>;
}

const SHOWN = new Intl.NumberFormat("en", { maximumFractionDigits: 3 });

/** `game` is the folder of the built game. Returns whether every file was accepted. */
export async function check(game: string, { paths, wantsJson }: CheckCall): Promise<boolean> {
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
    if (kind === "raster") return inspectHeights(file);
    if (kind === "description") {
      // By itself first: among its neighbours, a fault in it would be given its name a second time.
      readDescription(file.bytes, shippedModels());
      await terrainAmong(beside);
      return inspectHeights({ name: HEIGHT_FILE, bytes: await readerOf(beside)(HEIGHT_FILE) });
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
      for (const file of packed.filter((file) => !isPart(file))) {
        await inspect(file, surroundings).then(
          (finding) => accept(`${path}/${file.name}`, finding),
          (error) => refuse(`${path}/${file.name}`, error),
        );
      }
    } catch (error) {
      refuse(path, error as Error);
    }
  }
  return isSound;
}

async function inspectHeights(file: NamedBytes): Promise<Finding> {
  const raster = await readRasterInNode(file);
  const [reading] = raster.readings;
  const { facts } = examine(raster, reading);
  const range = `${SHOWN.format(facts.min)} to ${SHOWN.format(facts.max)}${reading.isMetres ? " m" : ""}`;
  return {
    fields: { kind: "terrain", encoding: reading.encoding, ...facts },
    summary: `terrain, ${facts.width} x ${facts.height}, ${range} (${ENCODINGS[reading.encoding]})`,
  };
}

function inspectBrushes({ bytes }: NamedBytes): Finding {
  const { brushes, volume, warnings } = inspectModel(bytes);
  return {
    fields: { kind: "model", brushes, volume, warnings },
    summary: `model, ${brushes} ${brushes === 1 ? "brush" : "brushes"}, ${SHOWN.format(Math.round(volume))} cubic units`,
  };
}

/** A message may quote the file, whose control characters must not reach the terminal. */
function printable(line: string): string {
  return line.replace(/\p{Cc}/gu, "\ufffd");
}
