/** An import's heavy work, which runs in a worker. It holds one draft at a time. */
import { type Inspection, inspectModel } from "../../models/read-model.ts";
import type { Relief } from "../../terrain/terrain.ts";
import { type NamedBytes, naming } from "../file-kinds.ts";
import { checkBytes } from "../limits.ts";
import type { Encoding, Picture } from "../rasters/raster.ts";
import { readRaster } from "../rasters/read-raster.ts";
import { pack, unpack } from "./archive.ts";
import type { Choices } from "./choices.ts";
import type { Draft, Offer } from "./draft.ts";
import { fingerprint } from "./fingerprint.ts";
import { type NamedRaster, pair } from "./pairing.ts";

async function named(file: File): Promise<NamedBytes> {
  checkBytes(file.size);
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

function asFile({ name, bytes }: NamedBytes): File {
  return new File([bytes as Uint8Array<ArrayBuffer>], name);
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

async function readPair(files: readonly File[]): Promise<ReturnType<typeof pair>> {
  const rasters: NamedRaster[] = [];
  for (const file of files) {
    const { name } = file;
    rasters.push({
      name,
      raster: await naming(name, async () => readRaster(await named(file), decodeInBrowser)),
    });
  }
  return pair(rasters);
}

export class ImportTasks {
  private opened: { name: string; draft: Draft } | null = null;

  unpack(file: File): Promise<File[]> {
    return naming(file.name, async () => unpack((await named(file)).bytes).map(asFile));
  }

  async pack(folder: string, files: readonly File[]): Promise<File> {
    return asFile({ name: `${folder}.zip`, bytes: pack(folder, await Promise.all(files.map(named))) });
  }

  fingerprint(files: readonly File[]): Promise<string> {
    return fingerprint(files);
  }

  inspectModel(file: File): Promise<Inspection> {
    return naming(file.name, async () => inspectModel((await named(file)).bytes));
  }

  /** Begins a draft from a height map and perhaps a colour map, in either order. Returns the height map's name. */
  async open(files: readonly File[]): Promise<string> {
    this.opened = await readPair(files);
    return this.opened.name;
  }

  isPair(files: readonly File[]): Promise<boolean> {
    return readPair(files).then(
      () => true,
      () => false,
    );
  }

  offer(encoding?: Encoding): Promise<Offer> {
    return this.onDraft((draft) => draft.offer(encoding));
  }

  relief(choices: Choices): Promise<Relief> {
    return this.onDraft((draft) => draft.relief(choices));
  }

  write(name: string, choices: Choices): Promise<File[]> {
    return this.onDraft((draft) => draft.write(name, choices).map(asFile));
  }

  private onDraft<Value>(work: (draft: Draft) => Value): Promise<Value> {
    const { opened } = this;
    if (!opened) throw new Error("No terrain is open.");
    return naming(opened.name, () => work(opened.draft));
  }
}
