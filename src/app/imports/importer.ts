/** Imports drops of files, one after another. In each, models come first, then terrains, then the missions that may need them. */

import { kindOf, naming, requireKind, stemOf } from "../../content/file-kinds.ts";
import type { Opened } from "../../content/importing/import-tasks.ts";
import type { ImportWorker } from "../../content/importing/import-worker.ts";
import { sortDrop } from "../../content/importing/sorting.ts";
import type { TerrainDraft } from "../../content/importing/terrain-draft.ts";
import { checkFile } from "../../content/limits.ts";
import { readMission } from "../../content/mission-file.ts";
import { bestSquare, hasRoomForSquares, surveyAtlas } from "../../content/places/survey-atlas.ts";
import { shippedModels } from "../../content/shipped-models.ts";
import { readFolder } from "../../content/terrain-folder.ts";
import { type Alias, asFile, createImport, type Import } from "../../storage/library.ts";
import type { MenuStack } from "../screens/menu-stack.ts";
import type { Screen } from "../screens/screen.ts";
import type { Services } from "../screens/screens.ts";
import { idFor, madeFrom } from "./identity.ts";
import { loadImportedMission } from "./imported-mission.ts";
import type { Keeper, Kept } from "./keeper.ts";
import { freeName, isReserved, linked, nameFrom } from "./names.ts";
import { SquareDraft, type SquareHost } from "./square-draft.ts";

export interface ImportHost extends Pick<SquareHost, "preview" | "onChange"> {
  readonly stack: MenuStack;
  readonly keeper: Keeper;
  onProgress(label: string, share: number): void;
  onResult(text: string, isError: boolean): void;
  /** Resolves to false if the player would rather keep a paused flight or a debrief. */
  leaveFlight(): Promise<boolean>;
}

export class Importer {
  private readonly drops: (readonly File[])[] = [];
  /** What each file so far is kept as, for the missions that follow it. */
  private readonly aliases: Alias[] = [];
  private steps = { done: 0, all: 1 };
  /** An open draft's say in what is dropped on it. */
  private onDrop: ((files: readonly File[]) => void) | null = null;
  private finalScreen: Screen | null = null;
  private hasRefused = false;
  private isCancelled = false;

  constructor(
    private readonly host: ImportHost,
    private readonly services: Pick<Services, "library" | "assets" | "progress">,
    private readonly worker: ImportWorker,
  ) {}

  /** The files wait their turn. */
  add(files: readonly File[]): void {
    this.drops.push(files);
    this.onDrop?.(files);
  }

  cancel(): void {
    this.isCancelled = true;
    this.worker.end();
  }

  /** Shapes a terrain again, if one is given, and imports every drop. Resolves to the screen of the last import, unless a file was refused. */
  async run(reshaped?: Import): Promise<Screen | null> {
    await this.services.library.load();
    if (reshaped) await this.attempt(reshaped, () => this.shape(reshaped.sources.map(asFile), 0, reshaped));
    for (let drop = this.drops.shift(); drop; drop = this.drops.shift()) await this.importDrop(drop);
    return this.hasRefused ? null : this.finalScreen;
  }

  private async importDrop(dropped: readonly File[]): Promise<void> {
    this.steps = { done: 0, all: 2 * dropped.length };
    const loose: File[] = [];
    const bundles = [loose];
    for (const file of dropped) {
      await this.attempt(file, async () => {
        const kind = await naming(file.name, () => requireKind(file.name));
        await naming(file.name, () => checkFile(file));
        if (kind === "archive") bundles.push(await this.worker.run((tasks) => tasks.unpack(file)));
        else loose.push(file);
      });
    }
    const { saves, models, folders, maps, missions } = await sortDrop(bundles);
    this.steps.all = [dropped, saves, models, folders, maps, missions].flat().length;

    for (const file of saves) await this.attempt(file, () => this.importProgress(file));
    for (const file of models) await this.attempt(file, () => this.importModel(file));
    for (const folder of folders) await this.attempt(folder[0], () => this.importFolder(folder));
    if (maps[0]) await this.attempt(maps[0], () => this.importMaps(maps, missions.length));
    for (const file of missions) await this.attempt(file, () => this.importMission(file));
  }

  /** One file's fault does not stop the others. */
  private async attempt({ name }: { name: string }, work: () => Promise<unknown>): Promise<void> {
    if (this.isCancelled) return;
    this.host.onProgress(`Reading ${name}`, this.steps.done++ / this.steps.all);
    try {
      await work();
    } catch (error) {
      this.hasRefused = true;
      this.host.onResult((error as Error).message, true);
    }
  }

  private async importProgress(file: File): Promise<void> {
    await naming(file.name, () => this.services.progress.importFile(file));
    this.host.onResult(`Imported ${file.name}. The better of each record is kept.`, false);
  }

  private async importModel(file: File): Promise<void> {
    const { brushes, warnings } = await this.worker.run((tasks) => tasks.inspectModel(file));
    const summary = `${brushes} ${brushes === 1 ? "brush" : "brushes"}${warnings.length > 0 ? ", with warnings" : ""}`;
    const name = nameFrom(stemOf(file.name));
    const id = await idFor(this.worker, "model", [file]);
    const entry =
      (await this.recognise([file], name)) ??
      (await this.keep(createImport({ kind: "model", name, id, summary }, [file])));
    if (!entry) return;
    // Its own page is not shown if other files follow it.
    for (const warning of warnings) this.host.onResult(`${file.name}: ${warning}`, true);
    this.finalScreen = { name: "imports", step: "details", entry };
  }

  private async importMission(source: File): Promise<void> {
    const { services, worker } = this;
    const { file, warnings } = await naming(source.name, async () =>
      readMission(new Uint8Array(await source.arrayBuffer())),
    );
    // A mission that is dropped again, edited or not, goes on meaning the imports that it came with.
    const earlier =
      (await madeFrom(worker, services.library, [source])) ?? services.library.find("mission", file.id);
    const links = linked(file, [...(earlier?.aliases ?? []), ...this.aliases]);
    const id = await idFor(worker, "mission", [source]);
    const entry = createImport({ kind: "mission", name: earlier?.name ?? file.id, id, ...links }, [source]);
    const playable = await loadImportedMission(entry, services, worker);
    const kept = await this.keep(entry);
    if (!kept) return;
    for (const warning of warnings) this.host.onResult(`${source.name}: ${warning}`, true);
    this.finalScreen = {
      name: "briefing",
      file: kept.id === id ? playable : await loadImportedMission(kept, services, worker),
    };
  }

  /** A terrain that is already in the game's own form. */
  private async importFolder(folder: readonly File[]): Promise<void> {
    const name = this.expectTerrain((await readFolder(folder, shippedModels())).name);
    const id = await idFor(this.worker, "terrain", folder);
    const entry =
      (await this.recognise(folder, name)) ??
      (await this.keep(
        createImport({ kind: "terrain", name, id, summary: "A terrain's folder" }, folder, folder),
      ));
    if (entry) this.finalScreen = { name: "imports", step: "details", entry };
  }

  private async importMaps(sources: readonly File[], missions: number): Promise<void> {
    const names = sources.map(({ name }) => this.expectTerrain(stemOf(name)));
    const entry = await this.recognise(sources, ...names);
    if (entry) this.finalScreen = { name: "imports", step: "details", entry };
    else await this.shape(sources, missions);
  }

  /** Opens a draft, and resolves when it closes. `missions` is how many came with it. */
  private async shape(
    sources: readonly File[],
    missions: number,
    earlier?: Pick<Import, "name" | "choices">,
  ): Promise<void> {
    const { worker, host, drops } = this;
    const { library } = this.services;
    const opened = await worker.run((tasks) => tasks.open(sources));
    const name = earlier?.name ?? nameFrom(stemOf(opened.name));
    host.onProgress("Fitting it to the world", (this.steps.done - 0.5) / this.steps.all);
    const offer = opened.isTooLarge
      ? null
      : await worker.run((tasks) => tasks.offer(earlier?.choices ?? undefined));
    if (!(await host.leaveFlight()))
      throw new Error(`${opened.name} was not imported, so that you keep your flight.`);
    this.finalScreen = null;
    const waiting = (): number => missions + drops.flat().length;
    if (!offer) return this.chooseSquare(opened, name, waiting);
    const draft: TerrainDraft = {
      worker,
      name,
      sources,
      offer,
      choices: earlier?.choices ?? offer.choices,
      waiting,
      chooseSquare:
        offer.isMetres && hasRoomForSquares(opened.extent)
          ? () => this.chooseSquare(opened, name, waiting)
          : null,
      async preview(folder, choices, summary) {
        const id = await idFor(worker, "terrain", folder);
        library.draft = createImport({ kind: "terrain", name, id, summary, choices }, sources, folder);
        return id;
      },
      keep: async () => (library.draft && (await this.keep(library.draft))?.id) ?? null,
    };
    // A height map and its colour map, or the tiles of one place, may be dropped one after the other.
    let pair: readonly File[] | null = null;
    this.onDrop = async (files) => {
      const both = [...sources, ...files];
      const { top } = host.stack;
      if (
        files.some(({ name }) => kindOf(name) !== "raster") ||
        top?.name !== "imports" ||
        top.step !== "draft"
      )
        return;
      if (!(await worker.run((tasks) => tasks.belongTogether(both))) || host.stack.top !== top) return;
      drops.splice(drops.indexOf(files), 1);
      pair = both;
      host.stack.pop();
    };
    await host.stack.pushAndWait({ name: "imports", step: "draft", draft });
    library.draft = null;
    this.onDrop = null;
    if (pair) await this.shape(pair, missions, earlier && { name, choices: null });
  }

  /** Opens the map of the survey that the worker holds, and resolves when it closes. */
  private async chooseSquare(
    { extent, warnings }: Opened,
    name: string,
    waiting: () => number,
  ): Promise<void> {
    const { worker, host } = this;
    const { library } = this.services;
    const whole = library.draft;
    const atlas = surveyAtlas(extent, (...square) => worker.run((tasks) => tasks.readSquare(...square)));
    const match = {
      name,
      region: `${extent.width} x ${extent.height}: choose a square`,
      square: await bestSquare(extent, atlas),
    };
    const model = new SquareDraft(atlas, [match], warnings.join(". "), {
      library,
      worker,
      keep: (entry) => this.keep(entry, name),
      preview: host.preview,
      onChange: host.onChange,
      waiting,
    });
    const closing = host.stack.pushAndWait({
      name: "imports",
      step: "square",
      model,
      onClose() {
        model.stop();
        library.draft = whole;
      },
    });
    model.start();
    await closing;
  }

  /** A mission that comes with a terrain must not fly on the shipped one of that name, even if its own is not kept. */
  private expectTerrain(text: string): string {
    const written = nameFrom(text);
    if (isReserved("terrain", written))
      this.aliases.push({
        kind: "terrain",
        written,
        name: freeName(this.services.library, "terrain", written),
      });
    return written;
  }

  /** Files that were imported before stay as the player shaped and named them. */
  private async recognise(files: readonly File[], ...written: string[]): Promise<Import | null> {
    const entry = await madeFrom(this.worker, this.services.library, files);
    return entry ? this.report(await this.host.keeper.keepAgain(entry), ...written) : null;
  }

  private async keep(entry: Import, written = entry.name): Promise<Import | null> {
    const kept = this.isCancelled ? null : await this.host.keeper.keep(this.worker, entry);
    return kept && this.report(kept, written);
  }

  private report({ entry, isNew }: Kept, ...writtenAs: string[]): Import {
    const { kind, name } = entry;
    const isStored = this.services.library.isStored(entry);
    for (const written of writtenAs) this.aliases.push({ kind, written, name });
    if (!isStored)
      this.host.onResult(`The ${kind} ${name} could not be stored. It lasts until this page closes.`, true);
    else
      this.host.onResult(
        isNew ? `Kept the ${kind} ${name}.` : `You have the ${kind} ${name} already.`,
        false,
      );
    this.hasRefused ||= !isStored;
    return entry;
  }
}
