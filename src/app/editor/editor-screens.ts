/** The editor's part of the state machine: the list of drafts, and opening one. */
import * as v from "valibot";
import { runOnce } from "../../content/importing/import-worker.ts";
import { shippedModels } from "../../content/shipped-models.ts";
import { Editor } from "../../editor/editor.ts";
import { idFor } from "../../editor/follow-ups.ts";
import { newMission } from "../../editor/starter.ts";
import type { Assets } from "../../game/spec/flight-spec.ts";
import { type MissionFile, MissionSchema, modelsOf } from "../../game/spec/mission-format.ts";
import { DRAFTS, type Draft, DraftStore, type Revision } from "../../storage/drafts.ts";
import { asFile, OWN } from "../../storage/library.ts";
import type { DraftList } from "../../ui/editor/drafts-page.ts";
import type { Workbench } from "../../ui/editor/workbench.ts";
import type { Page } from "../../ui/page.ts";
import { Contest } from "../contest/contest.ts";
import type { PlaceBorrower } from "../contest/open-link.ts";
import { recordIdOf, winOf } from "../contest/shareable.ts";
import { terrainNames } from "../loading/terrain-names.ts";
import type { Screen } from "../screens/screen.ts";
import type { Screens, Services } from "../screens/screens.ts";
import { EditorSession } from "./editor-session.ts";

/** A larger model is loaded only if the mission already names it. */
const MOST_OFFERED_MODEL_BYTES = 1e6;

export interface EditorPages {
  drafts(list: DraftList): Page;
  editor(workbench: Workbench): Page;
  /** Told which draft is open, if any is. */
  onOpen?(id: string | null): void;
  /** False on a phone. */
  hasMouse(): boolean;
}

/** A draft may break the format's limits, but has its shape. */
function readDraft({ mission }: Draft): MissionFile {
  const result = v.safeParse(MissionSchema, JSON.parse(mission));
  if (!result.typed)
    throw new Error("This draft is damaged, or is from a newer Ridgeline. It has been left as it is.");
  return result.output;
}

export class EditorScreens implements DraftList {
  problem: string | null = null;
  private readonly store: DraftStore;
  private readonly list: Screen = { name: "drafts", build: () => this.pages.drafts(this) };

  constructor(
    private readonly screens: Screens,
    private readonly services: Services,
    private readonly borrowPlace: PlaceBorrower,
    private readonly pages: EditorPages,
  ) {
    this.store = new DraftStore(services.progress.open(DRAFTS));
  }

  get drafts(): readonly (Draft & Revision)[] {
    return this.store.all;
  }

  get hasUnsaved(): boolean {
    return !this.store.isSaved && this.store.all.length > 0;
  }

  get terrainNames(): ReadonlyMap<string, string> {
    return terrainNames(this.services.library);
  }

  get terrain(): string {
    return this.screens.hunt.terrain;
  }

  chooseTerrain(terrain: string): void {
    this.screens.chooseHunt({ terrain });
    this.screens.preview(this.screens.hunt);
  }

  openList(): void {
    this.problem = null;
    this.showOverList();
    this.services.library.load();
  }

  async resume(id: string): Promise<void> {
    const draft = this.drafts.find((each) => each.id === id);
    this.openList();
    if (draft) await this.openDraft(draft);
  }

  back(): void {
    this.screens.stack.pop();
  }

  create(type: "mission" | "race"): Promise<void> {
    return this.attempt(async () => {
      const assets = await this.assetsFor(this.terrain, []);
      const seed = this.screens.nextSeed();
      await this.edit(newMission(this.terrain, assets, type, seed), assets, null);
    });
  }

  /** The original is never changed. Without `onLeave`, the editor closes to the list of drafts. */
  openCopy(file: MissionFile, onLeave?: () => void): Promise<void> {
    return this.attempt(async () => {
      const own = { ...file, id: file.id.startsWith(OWN) ? idFor(file.title) : file.id };
      await this.edit(
        own,
        await this.assetsFor(file.terrain, modelsOf(file), this.services.assets.missionModelsOf(file)),
        null,
        onLeave,
      );
    });
  }

  openDraft(draft: Draft & Revision): Promise<void> {
    return this.attempt(async () => {
      const opened = await this.load(draft);
      if (opened) await this.edit(opened.file, opened.assets, draft);
    });
  }

  /** Against its best win, with records of its own. */
  flyDraft(draft: Draft & Revision): Promise<void> {
    return this.attempt(async () => {
      const opened = await this.load(draft);
      if (!opened) return;
      const fault = new Editor(opened.file, opened.assets).findings.find(({ isWarning }) => !isWarning);
      if (fault) throw new Error(`It cannot be flown until it is mended. ${fault.words}`);
      const file = { ...opened.file, id: recordIdOf(opened.file) };
      const win = winOf(draft.won, opened.file);
      this.services.assets.setMissionModels(file, opened.assets.models);
      const host = new Contest({ file, win }, this.services.progress, true, () => this.showOverList());
      this.showOverList({ name: "briefing", file, host });
    });
  }

  async remove(draft: Draft & Revision): Promise<void> {
    if (await this.screens.stack.ask(`Delete your mission ${draft.title}?`, "Delete it"))
      this.store.remove(draft);
  }

  private async load(draft: Draft): Promise<{ file: MissionFile; assets: Assets } | null> {
    const { library } = this.services;
    const written = readDraft(draft);
    await library.load();
    const isMissing = written.terrain.startsWith(OWN) && !library.terrain(written.terrain);
    const terrain = !isMissing
      ? written.terrain
      : draft.place
        ? await this.borrowPlace(draft.place, draft.terrainName)
        : library.find("terrain", draft.terrainName)?.id;
    if (terrain === undefined)
      throw new Error(`It needs your terrain ${draft.terrainName}. Import that again, under that name.`);
    return terrain === null
      ? null
      : { file: { ...written, terrain }, assets: await this.assetsFor(terrain, modelsOf(written)) };
  }

  private async assetsFor(id: string, named: readonly string[], given = shippedModels()): Promise<Assets> {
    const { assets, library } = this.services;
    const terrain = await assets.openTerrain(id);
    let models = given;
    for (const { kind, name, sources } of library.all) {
      if (kind !== "model" || (sources[0].blob.size > MOST_OFFERED_MODEL_BYTES && !named.includes(name)))
        continue;
      // One that cannot be read is not offered, and its own page says why.
      const read = await runOnce((tasks) => tasks.inspectModel(asFile(sources[0]))).catch(() => null);
      if (read) models = { ...models, [name]: read.model };
    }
    return { terrain, models };
  }

  private async edit(
    file: MissionFile,
    assets: Assets,
    draft: (Draft & Revision) | null,
    onLeave?: () => void,
  ): Promise<void> {
    const { screens, services, store, pages } = this;
    const question = "The editor needs a mouse or a keyboard. Links to missions play here all the same.";
    if (!pages.hasMouse() && !(await screens.stack.ask(question, "I have a keyboard"))) return;
    const onClose = (): void => pages.onOpen?.(null);
    const show = (): void => {
      this.showOverList({ name: "editor", build: () => pages.editor(session), onClose });
      pages.onOpen?.(session.draftId);
    };
    const session: EditorSession = new EditorSession(
      new Editor(file, assets),
      screens,
      services,
      store,
      show,
      draft,
    );
    if (onLeave) session.leave = onLeave;
    session.onSave = () => pages.onOpen?.(session.draftId);
    show();
  }

  private showOverList(...screens: Screen[]): void {
    this.screens.stack.set({ name: "title" }, { name: "make" }, this.list, ...screens);
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    this.problem = null;
    await work().catch(({ message }: Error) => {
      this.problem = message;
      this.showOverList();
    });
  }
}
