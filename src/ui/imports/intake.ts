/** Takes in one drop of files: models first, then terrains, then the missions that may need them. */
import { shippedTerrainId } from "../../content/catalogue.ts";
import { kindOf, naming, requireKind, stemOf } from "../../content/file-kinds.ts";
import { sortDrop } from "../../content/importing/sorting.ts";
import { checkBytes } from "../../content/limits.ts";
import { readFolder } from "../../content/terrain-folder.ts";
import { createImport, type Import } from "../../storage/library.ts";
import type { Lobby } from "../lobby.ts";
import type { Page } from "../page.ts";
import { briefingPage } from "../pages/briefing.ts";
import { draftPage } from "./draft-page.ts";
import { Job } from "./job.ts";
import { openMission } from "./own-mission.ts";
import { questionPage } from "./question-page.ts";

/** With a count after it, this is the longest name that a mission can hold. */
const LONGEST_NAME = 60;

export interface Desk {
  /** A step of the work has begun. */
  onStep(doing: string, share: number): void;
  onResult(text: string, isBad: boolean): void;
  pageFor(entry: Import): Page;
  /** Leaves the page on top, and begins again with these files. Their terrain may be meant to replace another. */
  reopen(files: readonly File[], replaces?: string): void;
}

function nameFrom(text: string, ending = ""): string {
  return (
    ([...text.trim()]
      .slice(0, LONGEST_NAME - ending.length)
      .join("")
      .trim() || "unnamed") + ending
  );
}

export class Intake {
  private readonly job = new Job();
  private isCancelled = false;
  private steps = { done: 0, all: 1 };
  /** What to show at the end, if nothing was refused. */
  private outcome: (() => Page) | null = null;
  private hasRefused = false;

  constructor(
    private readonly lobby: Lobby,
    private readonly desk: Desk,
  ) {}

  cancel(): void {
    this.isCancelled = true;
    this.job.end();
  }

  async take(dropped: readonly File[], replaces?: string): Promise<void> {
    await this.lobby.library.load();
    this.steps.all = 2 * dropped.length;
    const loose: File[] = [];
    const bundles = [loose];
    for (const file of dropped) {
      await this.attempt(file, async () => {
        const kind = await naming(file.name, () => requireKind(file.name));
        await naming(file.name, () => checkBytes(file.size));
        if (kind === "archive") bundles.push(await this.job.run((workshop) => workshop.unpack(file)));
        else loose.push(file);
      });
    }
    const { models, folders, maps, missions } = sortDrop(bundles);
    this.steps.all = dropped.length + models.length + folders.length + maps.length + missions.length;

    for (const file of models) await this.attempt(file, () => this.takeModel(file));
    for (const folder of folders) await this.attempt(folder[0], () => this.takeFolder(folder));
    if (maps[0]) await this.attempt(maps[0], () => this.takeMaps(maps, missions.length === 0, replaces));
    for (const file of missions) await this.attempt(file, () => this.takeMission(file));

    if (this.outcome && !this.hasRefused && !this.isCancelled) this.lobby.menus.push(this.outcome());
    this.job.end();
  }

  /** One file's fault does not stop the others. */
  private async attempt({ name }: File, work: () => Promise<unknown>): Promise<void> {
    if (this.isCancelled) return;
    this.desk.onStep(`Reading ${name}`, this.steps.done++ / this.steps.all);
    try {
      await work();
    } catch (error) {
      this.hasRefused = true;
      this.desk.onResult((error as Error).message, true);
    }
  }

  private async takeModel(file: File): Promise<void> {
    const { brushes, warnings } = await this.job.run((workshop) => workshop.inspectModel(file));
    const summary = `${brushes} ${brushes === 1 ? "brush" : "brushes"}${warnings.length > 0 ? ", with warnings" : ""}`;
    const entry = createImport({ kind: "model", name: nameFrom(stemOf(file.name)), summary }, [file]);
    if (!(await this.keep(entry))) return;
    // Its own page is not shown if other files follow it.
    for (const warning of warnings) this.desk.onResult(`${file.name}: ${warning}`, true);
    this.outcome = () => this.desk.pageFor(entry);
  }

  private async takeMission(source: File): Promise<void> {
    const { file, plan } = await openMission(this.lobby, this.job, source);
    const entry = createImport(
      { kind: "mission", name: file.id, summary: `${file.title}, on ${file.terrain}` },
      [source],
    );
    if (await this.keep(entry)) this.outcome = () => briefingPage(this.lobby, plan.setting, plan.models);
  }

  /** A terrain that is already in the game's own form. */
  private async takeFolder(folder: readonly File[]): Promise<void> {
    const terrain = await readFolder(folder, this.lobby.theatre.models);
    const name = this.namesFor(terrain.name).at(-1) ?? "";
    const entry = createImport({ kind: "terrain", name, summary: "A terrain's folder" }, folder, folder);
    if (await this.keep(entry)) this.outcome = () => this.desk.pageFor(entry);
  }

  private async takeMaps(sources: readonly File[], mayFly: boolean, replaces?: string): Promise<void> {
    const { job, lobby } = this;
    if (sources.length > 2)
      throw new Error(
        `${sources.map(({ name }) => name).join(", ")}: drop one height map at a time, and at most one colour map`,
      );
    const heightMap = await job.run((workshop) => workshop.open(sources));
    const names = this.namesFor(replaces ?? stemOf(heightMap));
    // A mission that came with it asks for it by its own name.
    const name = replaces === undefined && mayFly ? names[0] : names[names.length - 1];
    this.desk.onStep("Fitting it to the world", (this.steps.done - 0.5) / this.steps.all);
    const offer = await job.run((workshop) => workshop.offer());
    this.outcome = null;
    const onKept = (name: string): void => this.desk.onResult(`Kept the terrain ${name}.`, false);
    const page = draftPage(lobby, { job, sources, offer, name, names, mayFly, onKept });
    // A pair may come one after the other.
    page.take = ([file, more]): boolean => {
      if (!mayFly || sources.length > 1 || more || kindOf(file.name) !== "raster") return false;
      const both = [...sources, file];
      const isPair = job.run((workshop) => workshop.isPair(both));
      isPair.then(
        (holds) =>
          lobby.menus.top === page && (holds ? this.desk.reopen(both, replaces) : this.desk.reopen([file])),
      );
      return true;
    };
    await this.visit(page);
  }

  /** A name that is free and then, if it is another terrain's, the one that was asked for. */
  private namesFor(asked: string): string[] {
    const name = nameFrom(asked);
    const isFree = (other: string): boolean =>
      !shippedTerrainId(other) && !this.lobby.library.find("terrain", other);
    let free = name;
    for (let count = 2; !isFree(free); count++) free = nameFrom(name, `-${count}`);
    return free === name || shippedTerrainId(name) ? [free] : [free, name];
  }

  private async keep(entry: Import): Promise<boolean> {
    const { library, menus } = this.lobby;
    const { kind, name } = entry;
    let mayKeep = !library.find(kind, name);
    if (!mayKeep && !this.isCancelled)
      await this.visit(
        questionPage(
          menus,
          `There is already a ${kind} called ${name}.`,
          "Replace it",
          () => (mayKeep = true),
        ),
      );
    if (!mayKeep || this.isCancelled) return false;
    await library.keep(entry);
    this.desk.onResult(`Kept the ${kind} ${name}.`, false);
    return true;
  }

  /** Shows a page until the player leaves it. */
  private visit(page: Page): Promise<void> {
    const { leave } = page;
    return new Promise((resume) => {
      page.leave = (): void => {
        leave?.();
        resume();
      };
      this.lobby.menus.push(page);
    });
  }
}
