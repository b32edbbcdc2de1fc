/** An operation's part of the state machine: beginning or resuming a war, and going from sortie to sortie. */
import type { UpgradeKind } from "../../game/tables/upgrade-table.ts";
import { EDITION, type Offer, type Setup, standardSetup } from "../../operation/state/operation.ts";
import { flightFor, needsPlanning } from "../../operation/war/turns.ts";
import { OWN } from "../../storage/library.ts";
import type { OperationStore, SavedOperation } from "../../storage/operation-store.ts";
import { aftermathOf, describeStage, stakeOf } from "../../ui/operation/words.ts";
import type { SortieLink } from "../flight/flight-recorder.ts";
import { terrainNames } from "../loading/terrain-names.ts";
import type { Screen, WarScreen } from "../screens/screen.ts";
import type { Screens, Services } from "../screens/screens.ts";
import { dailySetup, isSameWar, readLink } from "./link.ts";
import type { Planner } from "./planner.ts";
import { Run } from "./run.ts";

/** So many wars can be kept side by side. */
const MOST_KEPT = 3;

export class OperationScreens {
  /** How much of the worker's task is done, from 0 to 1. */
  progress = 0;
  private run: Run | null = null;

  /** `onChange` is called when `progress` changes. */
  constructor(
    private readonly screens: Screens,
    private readonly services: Services,
    private readonly store: OperationStore,
    private readonly planner: Planner,
    private readonly onChange: () => void,
  ) {}

  /** The id under which the open war is saved, if it is. */
  get savedId(): string | undefined {
    return this.run?.saved?.id;
  }

  openStart(): void {
    this.screens.stack.set({ name: "title" }, { name: "operation" });
  }

  /** A saved war that the link names goes on. Any other is shown at once, and replaces nothing until it is flown. */
  async openLink(parameters: URLSearchParams): Promise<void> {
    const { screens, store } = this;
    await this.services.library.load();
    const link = readLink(parameters, this.services.library);
    if ("problems" in link) return this.refuse(...link.problems);
    const { scoreToBeat } = link.setup;
    const saved = this.isSaving ? store.saved.find(({ war }) => isSameWar(war.setup, link.setup)) : undefined;
    const compares = link.edition === (saved?.war.edition ?? EDITION);
    if (!compares)
      screens.addProblem(
        "This link is from another edition of the game. The war may differ, so the scores do not compare.",
      );
    const run = await (saved ? this.load(saved) : this.create({ ...link.setup, scoreToBeat: null }));
    if (!run) return;
    if (compares && scoreToBeat !== null) run.challenge(scoreToBeat);
    if (store.saved.length === 0) this.keep(run, []);
    await this.play(run);
  }

  async resume(saved: SavedOperation): Promise<void> {
    this.screens.problems = [];
    const run = await this.load(saved);
    if (run) await this.play(run);
  }

  /** If today's is under way, it goes on. */
  beginDaily(): Promise<void> {
    const daily = dailySetup();
    const saved = this.store.saved.find(({ war }) => war.setup.day === daily.day && !war.outcome);
    return saved ? this.resume(saved) : this.begin(daily);
  }

  beginNew(choices: Pick<Setup, "terrain" | "helicopter" | "tier">): Promise<void> {
    const seed = this.screens.nextSeed();
    return this.begin({ ...standardSetup(seed, choices.terrain), ...choices });
  }

  /** It is flown at the difficulty that is set now. */
  async begin(setup: Setup): Promise<void> {
    this.screens.problems = [];
    const replaced = await this.askToReplace();
    const run = replaced && (await this.create(setup));
    if (!replaced || !run) return;
    this.keep(run, replaced);
    await this.play(run);
  }

  async fly(offer: Offer): Promise<void> {
    const { run } = this;
    if (!run) return;
    if (run.catchUp() || !run.war.offers.includes(offer)) return this.play(run);
    if (this.isSaving && !run.saved) {
      const replaced = await this.askToReplace();
      if (!replaced) return;
      this.keep(run, replaced);
    }
    const sortie: SortieLink = {
      stake: stakeOf(run.war, offer),
      aftermath: () => aftermathOf(run.war, offer),
      record: (world, path) => {
        run.record(offer, world, path);
        // If it fails, `play` tries again and says why.
        this.plan(run).catch(() => {});
      },
      carryOn: () => this.play(run),
    };
    this.screens.takeOff(flightFor(run.war, offer), { sortie });
  }

  async fit(kind: UpgradeKind): Promise<void> {
    this.run?.fit(kind);
    await this.carryOn();
  }

  /** Returns to the war that is open. */
  async carryOn(): Promise<void> {
    if (this.run) await this.play(this.run);
  }

  /** With `?autopilot`, nothing is saved and nothing is replaced. */
  private get isSaving(): boolean {
    return !this.screens.address.autopilot;
  }

  /** Resolves to the wars that a new one is to replace, or to null if the player cancels. With no room, the one played longest ago goes. */
  private async askToReplace(): Promise<SavedOperation[] | null> {
    const underWay = this.isSaving ? this.store.saved.filter(({ war }) => !war.outcome) : [];
    if (underWay.length < MOST_KEPT) return [];
    const oldest = underWay[underWay.length - 1];
    const question = `Give up Operation ${oldest.war.name} to make room for this one? It is at ${describeStage(oldest.war)}, and all of it would go.`;
    return (await this.screens.stack.ask(question, "Replace it")) ? [oldest] : null;
  }

  private keep(run: Run, replaced: readonly SavedOperation[]): void {
    if (!this.isSaving) return;
    const { terrain } = run.war.setup;
    const { library } = this.services;
    for (const saved of replaced) this.store.drop(saved);
    run.keep(library.terrain(terrain)?.name ?? terrainNames(library).get(terrain) ?? terrain);
  }

  private create(setup: Setup): Promise<Run | null> {
    const { difficulty } = this.services.settings.current;
    return this.wait(async () => {
      const terrain = await this.services.assets.openTerrain(setup.terrain);
      const war = await this.planner.createOperation({ ...setup, difficulty }, terrain, this.setProgress);
      return new Run(war, terrain, this.store, null);
    });
  }

  private load(saved: SavedOperation): Promise<Run | null> {
    const { war, terrainName } = saved;
    const { library } = this.services;
    return this.wait(async () => {
      await library.load();
      if (war.setup.terrain.startsWith(OWN) && !library.terrain(war.setup.terrain))
        throw new Error(
          `Operation ${war.name} needs the terrain ${terrainName}, which has been deleted or reshaped. It goes on if you import that again as it was.`,
        );
      return new Run(
        war,
        await this.services.assets.openTerrain(war.setup.terrain),
        this.store,
        this.isSaving ? saved : null,
      );
    });
  }

  /** Opens the screen for whatever the war needs next. */
  private async play(run: Run): Promise<void> {
    this.run = run;
    while (needsPlanning(run.war) && run.war.upgradeChoices.length === 0)
      if (!(await this.wait(() => this.plan(run).then(() => true)))) return;
    const { war, terrain, hasNews } = run;
    const show = (name: WarScreen["name"], onClose?: () => void): void =>
      this.show({ name, war, terrain, hasNews, onClose });
    if (war.outcome) {
      show("operation-end", () => run.saved && this.store.drop(run.saved));
    } else if (war.upgradeChoices.length > 0) {
      show("upgrade");
    } else {
      run.hasNews = false;
      show("war-map");
    }
  }

  private plan(run: Run): Promise<void> {
    return run.plan(this.planner, this.setProgress);
  }

  /** Shows the progress bar while `work` runs. Resolves to null if the player leaves, or if it fails, which is reported. */
  private async wait<Value>(work: () => Promise<Value>): Promise<Value | null> {
    const screen: Screen = { name: "planning" };
    const isWanted = (): boolean => this.screens.stack.top === screen;
    this.progress = 0;
    this.show(screen);
    try {
      const value = await work();
      return isWanted() ? value : null;
    } catch (error) {
      if (isWanted()) this.refuse((error as Error).message);
      return null;
    }
  }

  private refuse(...problems: string[]): void {
    this.screens.problems = problems;
    this.openStart();
  }

  private show(screen: Screen): void {
    this.screens.stack.set({ name: "title" }, { name: "operation" }, screen);
  }

  private readonly setProgress = (share: number): void => {
    this.progress = share;
    this.onChange();
  };
}
