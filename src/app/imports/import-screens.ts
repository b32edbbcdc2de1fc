/** The import screens' part of the state machine. Like all of this folder, it is fetched when first needed. */
import type { ImportWorker } from "../../content/importing/import-worker.ts";
import type { Scenario } from "../../game/spec/flight-spec.ts";
import { type Import, type Library, OWN } from "../../storage/library.ts";
import type { AssetCache } from "../loading/asset-cache.ts";
import type { Screens } from "../screens/screens.ts";
import { Importer } from "./importer.ts";

export class ImportScreens {
  /** What became of each file of the last drop. Each drop gets a new array, which only grows. */
  results: { readonly text: string; readonly isError: boolean }[] = [];
  /** The step that the importer is at, if it is running. */
  progress: { readonly label: string; readonly share: number } | null = null;
  private importer: Importer | null = null;

  /** `onChange` is called when `results`, `progress` or `isBusy` changes. */
  constructor(
    private readonly screens: Screens,
    private readonly library: Library,
    private readonly assets: AssetCache,
    private readonly startWorker: () => ImportWorker,
    private readonly onChange: () => void,
  ) {}

  get isBusy(): boolean {
    return this.importer !== null;
  }

  /** Opens the list of imports from any screen, and imports these files. */
  async open(files: readonly File[]): Promise<void> {
    const { top } = this.screens.stack;
    const current = top?.name === "imports" ? top : null;
    // An open draft gets the first chance to handle dropped files.
    if (current?.step === "draft" && current.draft.addFiles(files)) return;
    if (current?.step !== "list") {
      this.results = [];
      this.screens.openOverTitle({ name: "imports", step: "list", onClose: () => this.stop() });
    }
    await (files.length > 0 ? this.run(files) : this.library.load());
  }

  /** Closes the top screen and imports these files. `replaces` names a terrain that theirs may replace. */
  reimport(files: readonly File[], replaces?: string): Promise<void> {
    this.screens.stack.pop();
    return this.run(files, replaces);
  }

  /** Back, on the list: it cancels a running import, or else closes the list. */
  back(): void {
    if (this.isBusy) this.stop();
    else this.screens.stack.pop();
  }

  openDetails(entry: Import): void {
    this.screens.stack.push({ name: "imports", step: "details", entry });
  }

  confirmDelete({ kind, name }: Import, onYes: () => void): void {
    const question = `Delete the ${kind} ${name}?`;
    this.screens.stack.push({ name: "confirm", question, answer: "Delete it", onYes });
  }

  /** A flight over an imported terrain, under the sky chosen on the title. */
  scenarioOn(terrainName: string, type: "hunt" | "free"): Scenario {
    return { ...this.screens.hunt, terrain: OWN + terrainName, mode: { type } };
  }

  private async run(files: readonly File[], replaces?: string): Promise<void> {
    this.stop();
    this.results = [];
    const importer = new Importer(this.screens.stack, this.library, this.assets, this.startWorker(), {
      onProgress: (label, share) => {
        this.progress = { label, share };
        this.onChange();
      },
      onResult: (text, isError) => {
        this.results.push({ text, isError });
        this.onChange();
      },
      reimport: (files, replaces) => this.reimport(files, replaces),
    });
    this.importer = importer;
    this.onChange();
    await importer.run(files, replaces);
    if (this.importer === importer) this.stop();
  }

  private stop(): void {
    if (!this.importer) return;
    this.importer.cancel();
    this.importer = null;
    this.progress = null;
    this.onChange();
  }
}
