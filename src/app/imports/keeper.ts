/** Every change to the library. Nothing in it goes unless the player was told what would go, and chose it. */
import type { ImportWorker } from "../../content/importing/import-worker.ts";
import type { Import, Library } from "../../storage/library.ts";
import type { ProgressStore } from "../../storage/progress-store.ts";
import type { MenuStack } from "../screens/menu-stack.ts";
import { hasContentOf } from "./identity.ts";
import { dependantsOf, freeName, isReserved, nameFrom } from "./names.ts";

/** A question counts the missions past this many. */
const MOST_NAMED = 3;
const LIST = new Intl.ListFormat("en-GB");

export interface Kept {
  readonly entry: Import;
  /** False if the library had it already. */
  readonly isNew: boolean;
}

export class Keeper {
  constructor(
    private readonly stack: MenuStack,
    private readonly library: Library,
    private readonly progress: ProgressStore,
  ) {}

  /** If a different import has its name, the player keeps both, replaces that one, or cancels, which gives null. */
  async keep(worker: ImportWorker, entry: Import): Promise<Kept | null> {
    const { library } = this;
    const { kind, name } = entry;
    await library.load();
    const rival = library.find(kind, name);
    const isTwin = rival !== undefined && (await hasContentOf(worker, rival, entry));
    if (isTwin && JSON.stringify(rival.aliases) === JSON.stringify(entry.aliases))
      return this.keepAgain(rival);
    const choice = rival ? await this.askOfClash(rival) : "both";
    if (!choice) return null;
    const replaced = choice === "replace" ? rival : undefined;
    // The same ground under another name, or the same mission on other ground, has a record of its own.
    let { id } = entry;
    while (library.all.some((other) => other.id === id)) id += "+";
    const named = { ...entry, id, name: replaced ? name : freeName(library, kind, name) };
    // Another tab may have taken the name meanwhile.
    if (!(await library.keep(named, replaced))) return this.keep(worker, entry);
    return { entry: library.find(kind, named.name) ?? named, isNew: true };
  }

  /** Storage that was full may have room by now. */
  async keepAgain(entry: Import): Promise<Kept> {
    const { library } = this;
    const isNew = !library.isStored(entry) && (await library.keep(entry, entry));
    return { entry: library.find(entry.kind, entry.name) ?? entry, isNew };
  }

  /** Its record and the missions that need it follow it. Rejects if the name is in use. */
  async rename(entry: Import, text: string): Promise<void> {
    const { library } = this;
    const name = nameFrom(text);
    if (name === entry.name) return;
    await library.load();
    const dependants = await dependantsOf(library, entry);
    if (isReserved(entry.kind, name) || !(await library.keep({ ...entry, name }, entry)))
      throw new Error(`There is already a ${entry.kind} called ${name}.`);
    for (const { mission, following } of dependants) await library.keep(following(name), mission);
  }

  /** Resolves to whether the player agreed. */
  async remove(entry: Import): Promise<boolean> {
    await this.library.load();
    const question = `Delete the ${entry.kind} ${entry.name}?${await this.lossOf(entry)}`;
    const agrees = await this.stack.ask(question, "Delete it");
    if (agrees) await this.library.remove(entry);
    return agrees;
  }

  private async askOfClash(rival: Import): Promise<"replace" | "both" | null> {
    let choice: "replace" | "both" | null = null;
    await this.stack.pushAndWait({
      name: "confirm",
      question: `Replace your other ${rival.kind} called ${rival.name}?${await this.lossOf(rival)}`,
      answer: "Replace it",
      onYes: () => (choice = "replace"),
      alternative: { answer: "Keep both", onYes: () => (choice = "both") },
    });
    return choice;
  }

  /** A sentence for each thing that depends on an import, each after a space. */
  private async lossOf(entry: Import): Promise<string> {
    const { hunts, missions } = this.progress.progress;
    const record = (entry.kind === "terrain" ? hunts : missions)[entry.id];
    const names = (await dependantsOf(this.library, entry)).map(({ mission }) => mission.name);
    const rest = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
    const list = LIST.format([...names.slice(0, MOST_NAMED), ...rest]);
    const needs = names.length === 1 ? ` The mission ${list} needs it.` : ` The missions ${list} need it.`;
    const wars = (await this.progress.loadOperations()).saved
      .filter(({ war }) => war.setup.terrain === entry.id && !war.outcome)
      .map(({ war }) => ` Your operation ${war.name} cannot go on without it.`);
    const goes = record ? ` Its record of ${record.score} goes with it.` : "";
    return goes + (names.length > 0 ? needs : "") + wars.join("");
  }
}
