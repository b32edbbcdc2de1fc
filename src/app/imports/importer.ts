/** Imports one drop of files: models first, then terrains, then the missions that may need them. */

import { shippedTerrainId } from "../../content/catalogue.ts";
import { kindOf, naming, requireKind, stemOf } from "../../content/file-kinds.ts";
import type { ImportWorker } from "../../content/importing/import-worker.ts";
import { sortDrop } from "../../content/importing/sorting.ts";
import type { TerrainDraft } from "../../content/importing/terrain-draft.ts";
import { checkBytes } from "../../content/limits.ts";
import { readFolder } from "../../content/terrain-folder.ts";
import { createImport, type Import, type Library } from "../../storage/library.ts";
import type { AssetCache } from "../loading/asset-cache.ts";
import type { MenuStack } from "../screens/menu-stack.ts";
import type { Screen } from "../screens/screen.ts";
import { loadImportedMission } from "./imported-mission.ts";

/** The longest name that a mission file can refer to, any numeric suffix included. */
const LONGEST_NAME = 60;

export interface ImportListener {
  onProgress(label: string, share: number): void;
  onResult(text: string, isError: boolean): void;
  /** Closes the top screen and imports these files instead. `replaces` names a terrain that theirs may replace. */
  reimport(files: readonly File[], replaces?: string): void;
}

function nameFrom(text: string, ending = ""): string {
  return (
    ([...text.trim()]
      .slice(0, LONGEST_NAME - ending.length)
      .join("")
      .trim() || "unnamed") + ending
  );
}

export class Importer {
  private isCancelled = false;
  private steps = { done: 0, all: 1 };
  /** The screen to open at the end, if no file was refused. */
  private finalScreen: Screen | null = null;
  private hasRefused = false;

  constructor(
    private readonly stack: MenuStack,
    private readonly library: Library,
    private readonly assets: AssetCache,
    private readonly worker: ImportWorker,
    private readonly listener: ImportListener,
  ) {}

  cancel(): void {
    this.isCancelled = true;
    this.worker.end();
  }

  async run(dropped: readonly File[], replaces?: string): Promise<void> {
    await this.library.load();
    this.steps.all = 2 * dropped.length;
    const loose: File[] = [];
    const bundles = [loose];
    for (const file of dropped) {
      await this.attempt(file, async () => {
        const kind = await naming(file.name, () => requireKind(file.name));
        await naming(file.name, () => checkBytes(file.size));
        if (kind === "archive") bundles.push(await this.worker.run((tasks) => tasks.unpack(file)));
        else loose.push(file);
      });
    }
    const { models, folders, maps, missions } = sortDrop(bundles);
    this.steps.all = dropped.length + models.length + folders.length + maps.length + missions.length;

    for (const file of models) await this.attempt(file, () => this.importModel(file));
    for (const folder of folders) await this.attempt(folder[0], () => this.importFolder(folder));
    if (maps[0]) await this.attempt(maps[0], () => this.importMaps(maps, missions.length === 0, replaces));
    for (const file of missions) await this.attempt(file, () => this.importMission(file));

    if (this.finalScreen && !this.hasRefused && !this.isCancelled) this.stack.push(this.finalScreen);
    this.worker.end();
  }

  /** One file's fault does not stop the others. */
  private async attempt({ name }: File, work: () => Promise<unknown>): Promise<void> {
    if (this.isCancelled) return;
    this.listener.onProgress(`Reading ${name}`, this.steps.done++ / this.steps.all);
    try {
      await work();
    } catch (error) {
      this.hasRefused = true;
      this.listener.onResult((error as Error).message, true);
    }
  }

  private async importModel(file: File): Promise<void> {
    const { brushes, warnings } = await this.worker.run((tasks) => tasks.inspectModel(file));
    const summary = `${brushes} ${brushes === 1 ? "brush" : "brushes"}${warnings.length > 0 ? ", with warnings" : ""}`;
    const entry = createImport({ kind: "model", name: nameFrom(stemOf(file.name)), summary }, [file]);
    if (!(await this.keep(entry))) return;
    // Its own page is not shown if other files follow it.
    for (const warning of warnings) this.listener.onResult(`${file.name}: ${warning}`, true);
    this.finalScreen = { name: "imports", step: "details", entry };
  }

  private async importMission(source: File): Promise<void> {
    const { written: file, playable } = await loadImportedMission(
      source,
      this.library,
      this.assets,
      this.worker,
    );
    const entry = createImport(
      { kind: "mission", name: file.id, summary: `${file.title}, on ${file.terrain}` },
      [source],
    );
    if (await this.keep(entry)) this.finalScreen = { name: "briefing", file: playable };
  }

  /** A terrain that is already in the game's own form. */
  private async importFolder(folder: readonly File[]): Promise<void> {
    const terrain = await readFolder(folder, this.assets.shippedModels);
    const name = this.namesFor(terrain.name).at(-1) ?? "";
    const entry = createImport({ kind: "terrain", name, summary: "A terrain's folder" }, folder, folder);
    if (await this.keep(entry)) this.finalScreen = { name: "imports", step: "details", entry };
  }

  private async importMaps(sources: readonly File[], mayFly: boolean, replaces?: string): Promise<void> {
    const { worker, stack, library, listener } = this;
    if (sources.length > 2)
      throw new Error(
        `${sources.map(({ name }) => name).join(", ")}: drop one height map at a time, and at most one colour map`,
      );
    const heightMap = await worker.run((tasks) => tasks.open(sources));
    const names = this.namesFor(replaces ?? stemOf(heightMap));
    // A mission that came with it asks for it by its own name.
    const name = replaces === undefined && mayFly ? names[0] : names[names.length - 1];
    this.listener.onProgress("Fitting it to the world", (this.steps.done - 0.5) / this.steps.all);
    const offer = await worker.run((tasks) => tasks.offer());
    this.finalScreen = null;
    const draft: TerrainDraft = {
      worker,
      sources,
      offer,
      name,
      names,
      mayFly,
      onSaved: (name) => listener.onResult(`Kept the terrain ${name}.`, false),
      // A height map and its colour map may be dropped one after the other.
      addFiles([file, more]) {
        if (!mayFly || sources.length > 1 || more || kindOf(file.name) !== "raster") return false;
        const both = [...sources, file];
        const { top } = stack;
        worker
          .run((tasks) => tasks.isPair(both))
          .then((isPair) => {
            if (stack.top !== top) return;
            if (isPair) listener.reimport(both, replaces);
            else listener.reimport([file]);
          });
        return true;
      },
    };
    const onClose = (): void => {
      library.draft = null;
    };
    await stack.pushAndWait({ name: "imports", step: "draft", draft, onClose });
  }

  /** A free name. If an imported terrain has the name asked for, that follows as a second choice. */
  private namesFor(asked: string): string[] {
    const name = nameFrom(asked);
    const isFree = (other: string): boolean =>
      !shippedTerrainId(other) && !this.library.find("terrain", other);
    let free = name;
    for (let count = 2; !isFree(free); count++) free = nameFrom(name, `-${count}`);
    return free === name || shippedTerrainId(name) ? [free] : [free, name];
  }

  private async keep(entry: Import): Promise<boolean> {
    const { library, stack } = this;
    const { kind, name } = entry;
    let mayKeep = !library.find(kind, name);
    if (!mayKeep && !this.isCancelled)
      await stack.pushAndWait({
        name: "confirm",
        question: `There is already a ${kind} called ${name}.`,
        answer: "Replace it",
        onYes: () => (mayKeep = true),
      });
    if (!mayKeep || this.isCancelled) return false;
    await library.keep(entry);
    this.listener.onResult(`Kept the ${kind} ${name}.`, false);
    return true;
  }
}
