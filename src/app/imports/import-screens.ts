/** The import screens' part of the state machine. Like all of this folder, it is fetched when first needed. */
import type { Choices } from "../../content/importing/choices.ts";
import type { ImportWorker } from "../../content/importing/import-worker.ts";
import type { TerrainDraft } from "../../content/importing/terrain-draft.ts";
import type { Scenario } from "../../game/spec/flight-spec.ts";
import type { Import } from "../../storage/library.ts";
import type { Screen } from "../screens/screen.ts";
import type { Screens, Services } from "../screens/screens.ts";
import { Importer, type ImportHost } from "./importer.ts";
import { Keeper } from "./keeper.ts";

export class ImportScreens {
  /** What became of each file. Each run of the importer gets a new array, which only grows. */
  results: { readonly text: string; readonly isError: boolean }[] = [];
  /** The step that the importer is at, if it is running. */
  progress: { readonly label: string; readonly share: number } | null = null;
  private importer: Importer | null = null;
  private readonly keeper: Keeper;
  private readonly list: Screen = { name: "imports", step: "list", onClose: () => this.stop() };

  /** `onChange` is called when `results`, `progress` or `isBusy` changes, and when files join the queue. */
  constructor(
    private readonly screens: Screens,
    private readonly services: Services,
    private readonly startWorker: () => ImportWorker,
    private readonly onChange: () => void,
  ) {
    this.keeper = new Keeper(screens.stack, services.library, services.progress);
  }

  get isBusy(): boolean {
    return this.importer !== null;
  }

  /** Opens the list of imports over any screen, and imports these files after any that are being read. */
  async open(files: readonly File[]): Promise<void> {
    if (this.importer) {
      this.importer.add(files);
      this.onChange();
    } else if (files.length > 0) {
      await this.run(files);
    } else {
      this.showList();
    }
  }

  reshape(terrain: Import): Promise<void> {
    return this.run([], terrain);
  }

  /** Back, on the list: it cancels a running import, or else closes the list. */
  back(): void {
    if (!this.isBusy) {
      this.screens.stack.pop();
      return;
    }
    this.results.push({ text: "Cancelled. The remaining files were not imported.", isError: true });
    this.stop();
  }

  /** Closes the draft that is on top. If the player has shaped it, they are asked first. */
  async discardDraft(draft: TerrainDraft, choices: Choices): Promise<void> {
    const { stack } = this.screens;
    const isShaped = (Object.keys(choices) as (keyof Choices)[]).some(
      (key) => choices[key] !== draft.choices[key],
    );
    if (!isShaped || (await stack.ask(`Discard the shape that you chose for ${draft.name}?`, "Discard")))
      stack.pop();
  }

  /** Opens a page that a flight may start from. It does nothing while files are being read, since that would leave the rest unread. */
  async whenFree(open: () => void): Promise<void> {
    if (!this.isBusy && (await this.leaveFlight())) open();
  }

  openDetails(entry: Import): Promise<void> {
    return this.whenFree(() => this.screens.stack.push({ name: "imports", step: "details", entry }));
  }

  /** Goes back to the list from a square that has been kept. An importer reports that itself. */
  showKept(id: string): void {
    const { library } = this.services;
    const { results, isBusy } = this;
    this.showList();
    this.results = isBusy
      ? results
      : [{ text: `Kept the terrain ${library.terrain(id)?.name}.`, isError: false }];
    this.onChange();
  }

  openRenaming(entry: Import): void {
    this.screens.stack.push({ name: "imports", step: "rename", entry });
  }

  async rename(entry: Import, name: string): Promise<void> {
    await this.keeper.rename(entry, name);
    this.showList();
  }

  async remove(entry: Import): Promise<void> {
    if (await this.keeper.remove(entry)) this.showList();
  }

  /** A flight over an imported terrain, under the sky chosen on the title. */
  scenarioOn(terrain: string, type: "hunt" | "free"): Scenario {
    return { ...this.screens.hunt, terrain, mode: { type } };
  }

  /** Closes whatever is open over the list, or else opens it. It starts with no results. */
  private showList(): void {
    const { stack } = this.screens;
    const depth = stack.screens.indexOf(this.list);
    this.results = [];
    stack.set(...(depth < 0 ? stack.screens : stack.screens.slice(0, depth)), this.list);
  }

  /** The list can lie over a paused flight or a debrief, but the other pages end it. Resolves to whether the player agrees. */
  private async leaveFlight(): Promise<boolean> {
    const { screens } = this;
    const { stack } = screens;
    const [bottom] = stack.screens;
    if (bottom.name !== "paused" && bottom.name !== "debrief") return true;
    const [loss, answer] =
      bottom.name === "paused"
        ? [`ends your flight. ${bottom.flight.recorder.stake}`, "End the flight"]
        : ["closes your debrief, and its replay will be lost.", "Show it"];
    const agrees = await stack.ask(`Showing this import ${loss}`.trim(), answer);
    if (agrees) screens.openOverTitle(this.list);
    return agrees;
  }

  private async run(files: readonly File[], reshaped?: Import): Promise<void> {
    const { screens } = this;
    this.showList();
    const { results } = this;
    const host: ImportHost = {
      stack: screens.stack,
      keeper: this.keeper,
      leaveFlight: () => this.leaveFlight(),
      preview: (terrain) => screens.preview(this.scenarioOn(terrain, "hunt")),
      onChange: this.onChange,
      onProgress: (label, share) => {
        this.progress = { label, share };
        this.onChange();
      },
      onResult: (text, isError) => {
        results.push({ text, isError });
        this.onChange();
      },
    };
    const importer = new Importer(host, this.services, this.startWorker());
    this.importer = importer;
    importer.add(files);
    this.onChange();
    const finalScreen = await importer.run(reshaped);
    if (this.importer !== importer) return;
    this.stop();
    if (finalScreen && !screens.isPaused && (await this.leaveFlight())) screens.stack.push(finalScreen);
  }

  private stop(): void {
    if (!this.importer) return;
    this.importer.cancel();
    this.importer = null;
    this.progress = null;
    this.onChange();
  }
}
