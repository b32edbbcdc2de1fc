/** An import's heavy work, which runs in a worker. It holds one draft at a time. */
import { type Inspection, inspectModel } from "../../models/read-model.ts";
import type { Patch } from "../../terrain/places/patch.ts";
import { preparePatterns } from "../../terrain/places/shape-place.ts";
import type { Relief } from "../../terrain/terrain.ts";
import { fileOf, type NamedBytes, namedBytesOf, naming } from "../file-kinds.ts";
import { checkBytes } from "../limits.ts";
import type { Origin, Square } from "../places/atlas.ts";
import { SurveyReader } from "../places/survey-atlas.ts";
import { writePlace } from "../places/write-place.ts";
import type { Placed } from "../rasters/placement.ts";
import type { Picture } from "../rasters/raster.ts";
import { asSurvey, isSurvey } from "../rasters/survey.ts";
import { readDescription } from "../terrain-folder.ts";
import { packTerrain, unpack } from "./archive.ts";
import type { Choices, Layout } from "./choices.ts";
import { Draft, type Offer } from "./draft.ts";
import { fingerprint } from "./fingerprint.ts";
import { readMaps } from "./read-maps.ts";

export interface Opened {
  /** That of the height map, or of its first tile. */
  readonly name: string;
  readonly extent: Placed;
  /** If so there is no draft, and only a square of it can be flown. */
  readonly isTooLarge: boolean;
  readonly warnings: readonly string[];
}

async function readWhole(file: File): Promise<NamedBytes> {
  checkBytes(file.size);
  return namedBytesOf(file);
}

async function decodeInBrowser(bytes: Uint8Array, format: string): Promise<Picture> {
  const blob = new Blob([bytes as Uint8Array<ArrayBuffer>]);
  const bitmap = await createImageBitmap(blob, { colorSpaceConversion: "none" }).catch((cause) => {
    throw new Error(`this browser cannot decode it as ${format}; it may be cut short or damaged`, { cause });
  });
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("this browser has no room for a picture of that size");
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return { width, height, channels: 4, samples: context.getImageData(0, 0, width, height).data, white: 255 };
}

export class ImportTasks {
  private opened: { name: string; draft: Draft | null; reader: SurveyReader } | null = null;

  unpack(file: File): Promise<File[]> {
    return naming(file.name, async () => unpack((await readWhole(file)).bytes).map(fileOf));
  }

  async packTerrain(name: string, folder: readonly File[]): Promise<File> {
    const files = await Promise.all(folder.map(readWhole));
    return fileOf({
      name: `${name}.zip`,
      bytes: packTerrain(name, files, readDescription(files[0].bytes).credit),
    });
  }

  fingerprint(files: readonly File[]): Promise<string> {
    return fingerprint(files);
  }

  inspectModel(file: File): Promise<Inspection> {
    return naming(file.name, async () => inspectModel((await readWhole(file)).bytes));
  }

  /** Opens a height map or its tiles, and perhaps a colour map, in any order. */
  async open(files: readonly File[]): Promise<Opened> {
    const {
      names: [name],
      heights,
      colours,
      warnings,
    } = await readMaps(files, decodeInBrowser);
    const draft = isSurvey(heights) ? null : new Draft(heights, colours, warnings);
    this.opened = { name, draft, reader: new SurveyReader(asSurvey(heights)) };
    const { width, height, placement } = heights;
    return { name, extent: { width, height, placement }, isTooLarge: !draft, warnings };
  }

  /** Whether all of these make one terrain. */
  belongTogether(files: readonly File[]): Promise<boolean> {
    return readMaps(files, decodeInBrowser).then(
      ({ names, colours }) => names.length + Number(colours !== null) === files.length,
      () => false,
    );
  }

  readSquare(square: Square, metres: number, isForMap: boolean): Promise<Patch> {
    const { opened } = this;
    if (!opened) throw new Error("No terrain is open.");
    return naming(opened.name, () => opened.reader.read(square, metres, isForMap));
  }

  /** Does the part of `writePlace` that needs no ground. */
  prepareForPlaces(): void {
    preparePatterns();
  }

  writePlace(patch: Patch, name: string, origin: Origin): File[] {
    return writePlace(patch, name, origin).map(fileOf);
  }

  offer(layout?: Layout): Promise<Offer> {
    return this.onDraft((draft) => draft.offer(layout));
  }

  relief(choices: Choices): Promise<Relief> {
    return this.onDraft((draft) => draft.relief(choices));
  }

  write(name: string, choices: Choices): Promise<File[]> {
    return this.onDraft((draft) => draft.write(name, choices).map(fileOf));
  }

  private onDraft<Value>(work: (draft: Draft) => Value): Promise<Value> {
    const { name = "", draft } = this.opened ?? {};
    if (!draft) throw new Error("No terrain is open.");
    return naming(name, () => work(draft));
  }
}
