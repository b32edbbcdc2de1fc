/** The player's medals and records, and the other saves that are exported with them. */
import * as v from "valibot";
import type { OperationStore } from "./operation-store.ts";
import { bestFigure, type HuntBest, type MissionBest, PROGRESS, type Progress } from "./progress.ts";
import type { Saves } from "./progress-file.ts";
import { type SaveFormat, writeSave } from "./save-format.ts";
import { type Browser, Slot } from "./slot.ts";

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

  /** The medals and records alone. */
  exportText(): string {
    return `${writeSave(PROGRESS, this.progress, 2)}\n`;
  }

  async exportFile(): Promise<Blob> {
    const { exportSaves } = await import("./progress-file.ts");
    return exportSaves(await this.#saves()) ?? new Blob([this.exportText()]);
  }

  /** Rejects with a message for the player, and changes nothing, if any of the file is wrong. */
  async importFile(file: Blob): Promise<void> {
    await (await import("./progress-file.ts")).importSaves(await this.#saves(), file);
  }

  async #saves(): Promise<Saves> {
    return {
      progress: this.#slot,
      operations: await this.loadOperations(),
      open: (format) => this.open(format),
    };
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
