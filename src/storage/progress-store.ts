/** The player's medals and records. They save by themselves, and travel between browsers as a file, with the operations. */
import * as v from "valibot";
import type { OperationStore } from "./operation-store.ts";
import {
  bestFigure,
  type HuntBest,
  type MissionBest,
  PROGRESS,
  type Progress,
  whyImpossible,
} from "./progress.ts";
import { readSave, type SaveFormat, writeSave } from "./save-format.ts";
import { type Browser, Slot } from "./slot.ts";

/** Room for some 20,000 missions, and well inside the 5 MB that browsers give a site. */
const LARGEST_IMPORT_MEGABYTES = 2;

const WithOperations = v.pipe(
  v.string(),
  v.trim(),
  v.parseJson(),
  v.looseObject({ operations: v.looseObject({}) }),
);

export class ProgressStore {
  readonly #slot: Slot<Progress>;
  readonly #onChange: () => void;
  readonly #browser: Browser | undefined;
  readonly #opened = new Map<string, Slot<object>>();
  #operations: OperationStore | undefined;

  /** `onChange` is called when `progress`, `notices` or `setAside` change, by this tab's doing or another's. */
  constructor(onChange: () => void, browser?: Browser) {
    this.#slot = new Slot(PROGRESS, onChange, browser);
    this.#onChange = onChange;
    this.#browser = browser;
  }

  /** Its code is fetched when first needed. From then on its notices and its saves count among these. */
  async loadOperations(): Promise<OperationStore> {
    if (this.#operations) return this.#operations;
    const { OperationStore } = await import("./operation-store.ts");
    this.#operations ??= new OperationStore(this.#onChange, this.#browser);
    this.#onChange();
    return this.#operations;
  }

  /** Whether an operation is under way. Its code is fetched only if one was ever saved. */
  async hasOperationUnderWay(): Promise<boolean> {
    try {
      if (!(this.#browser?.storage() ?? localStorage).getItem("ridgeline.operations")) return false;
    } catch {
      return false;
    }
    return (await this.loadOperations()).saved.some(({ war }) => !war.outcome);
  }

  /** The slot of a save whose code is fetched when first needed. Its notices count among these. */
  open<Value extends object>(format: SaveFormat<Value>): Slot<Value> {
    const slot = this.#opened.get(format.name) ?? new Slot<object>(format, this.#onChange, this.#browser);
    this.#opened.set(format.name, slot);
    return slot as Slot<Value>;
  }

  get progress(): Progress {
    return this.#slot.value;
  }

  /** Sentences to show the player. */
  get notices(): readonly string[] {
    return this.#slots.flatMap(({ notices }) => notices);
  }

  get isSaved(): boolean {
    return this.#slots.every(({ isSaved }) => isSaved);
  }

  /** The text of each save that this release cannot read. */
  get setAside(): readonly string[] {
    return this.#slots.flatMap(({ setAside }) => setAside);
  }

  dismissNotices(): void {
    for (const slot of this.#slots) slot.dismissNotices();
  }

  /** Returns whether the score is a new best. */
  recordMission(id: string, { medal, score, seconds }: MissionBest): boolean {
    return this.#record("missions", id, { medal, score, seconds });
  }

  /** Returns whether the score is a new best. */
  recordHunt(terrainId: string, { score, wave }: HuntBest): boolean {
    return this.#record("hunts", terrainId, { score, wave });
  }

  exportText(): string {
    return `${writeSave(PROGRESS, this.progress, 2)}\n`;
  }

  /** What `exportText` gives, with the save of the operations, if there are any, as its field `operations`. */
  async exportFile(): Promise<Blob> {
    const operations = (await this.loadOperations()).exportText();
    const text = this.exportText();
    if (!operations) return new Blob([text]);
    return new Blob([JSON.stringify({ ...JSON.parse(text), operations: JSON.parse(operations) }), "\n"]);
  }

  /** Keeps the best of both. Throws a message for the player, and changes nothing, if any of the text is wrong. */
  importText(text: string): void {
    checkSize(text.length);
    const reading = readSave(PROGRESS, text);
    if ("problem" in reading) throw refusal(reading.problem);
    const impossibility = whyImpossible(reading.value);
    if (impossibility) throw refusal(impossibility);
    this.#slot.merge(reading.value);
  }

  async importFile(file: Blob): Promise<void> {
    checkSize(file.size);
    const bytes = await file.arrayBuffer().catch(() => {
      throw refusal("the browser could not read it");
    });
    const text = decodeUtf8(bytes);
    const whole = v.safeParse(WithOperations, text);
    if (!whole.success) return this.importText(text);
    const { operations, ...progress } = whole.output;
    const store = await this.loadOperations();
    const reading = store.read(JSON.stringify(operations));
    if ("problem" in reading) throw refusal(`of its operations: ${reading.problem}`);
    this.importText(JSON.stringify(progress));
    store.mergeImport(reading.value);
  }

  get #slots(): Pick<Slot<object>, "notices" | "isSaved" | "setAside" | "dismissNotices">[] {
    return [this.#slot, ...(this.#operations ? [this.#operations.slot] : []), ...this.#opened.values()];
  }

  #record(table: keyof Progress, id: string, result: MissionBest | HuntBest): boolean {
    // One NaN would make the whole save unreadable, so a result passes the same check as a file.
    const change = v.parse(PROGRESS.schema, { ...PROGRESS.empty, [table]: { [id]: result } });
    const previous = this.#slot.merge(change)[table];
    return !(id in previous) || bestFigure("score", result.score, previous[id].score) !== previous[id].score;
  }
}

function refusal(problem: string): Error {
  return new Error(`This file cannot be imported because ${problem}.`);
}

function checkSize(size: number): void {
  if (size > LARGEST_IMPORT_MEGABYTES * 1e6) {
    throw refusal(`it is too large for a save (over ${LARGEST_IMPORT_MEGABYTES} MB)`);
  }
}

function decodeUtf8(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw refusal("it is not UTF-8 text. If an editor saved it as UTF-16 or ANSI, save it again as UTF-8");
  }
}
