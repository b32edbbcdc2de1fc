/** The page of one import: a preview of it, and what can be done with it. */

import { kindOf } from "../../content/file-kinds.ts";
import { runOnce } from "../../content/importing/import-worker.ts";
import { linkTo } from "../../content/places/where.ts";
import { renamedFolder } from "../../content/terrain-folder.ts";
import type { MissionFile } from "../../game/spec/mission-format.ts";
import { boxAround, brushesOf, sizeOf } from "../../models/bounds.ts";
import type { Model } from "../../models/model.ts";
import type { Kernel } from "../../render/raster/kernel.ts";
import { asFile, type Import } from "../../storage/library.ts";
import type { ProgressStore } from "../../storage/progress-store.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import { copyForFriend } from "../clipboard.ts";
import { button, scroller } from "../controls.ts";
import { fill, h } from "../dom.ts";
import { saveFile } from "../files.ts";
import type { Page } from "../page.ts";
import { clockTime, figures, sheet, shortcut, statusLine } from "../parts.ts";
import { turntable } from "../turntable.ts";
import { Chart } from "./chart.ts";
import type { Use } from "./square-page.ts";

export interface DetailsActions {
  use(use: Use): void;
  /** Null until the terrain has loaded. */
  loadedTerrain(): Terrain | null;
  /** Opens a terrain's source files as a draft again. */
  reshape(): void;
  createKernel(): Promise<Kernel>;
  /** Rejects unless the mission can be flown. */
  loadMission(): Promise<MissionFile>;
  openBriefing(file: MissionFile): void;
  rename(): void;
  /** Asks first. */
  remove(): Promise<void>;
  back(): void;
}

/** The part of the page that depends on the kind of import. */
interface Section {
  readonly buttons: readonly HTMLElement[];
  enter(): Promise<void>;
  refresh?(): void;
}

interface SectionContext {
  readonly entry: Import;
  readonly store: ProgressStore;
  readonly actions: DetailsActions;
  readonly view: HTMLElement;
  readonly notes: HTMLElement;
  /** Shows the error if the work fails. */
  attempt(work: Promise<unknown>): void;
}

/** How a mission's file names this import. */
function usage(field: "terrain" | "model", name: string): HTMLElement {
  return h("p.aside", "In a mission: ", h("code.verbatim", `"${field}": ${JSON.stringify(name)}`));
}

function terrainSection({ entry, actions, view, notes, attempt }: SectionContext): Section {
  const { name, sources, folder } = entry;
  const chart = new Chart();
  const isConverted = !sources.some(({ name }) => kindOf(name) === "description");
  const saveFolder = async (): Promise<void> => {
    const files = await renamedFolder(folder.map(asFile), name);
    saveFile(await runOnce((tasks) => tasks.packTerrain(name, files)));
  };
  const [copied, credit] = [statusLine(), h("p.aside")];
  const copy = button("Copy link", () => {
    const place = actions.loadedTerrain()?.place;
    if (place) copyForFriend(linkTo(place, name, location.href), copied);
  });
  let showsFullCredit = false;
  const fullCredit = button("Credits", () => {
    showsFullCredit = !showsFullCredit;
    refresh();
  });
  copy.hidden = fullCredit.hidden = true;

  function refresh(): void {
    const terrain = actions.loadedTerrain();
    if (!terrain) return;
    const lines = terrain.credit ?? [];
    chart.show(terrain);
    copy.hidden = !terrain.place;
    fullCredit.hidden = lines.length < 2;
    fill(credit, showsFullCredit ? lines.join(". ") : lines[0]);
  }
  return {
    buttons: [
      button("Hunt", () => actions.use("hunt")),
      button("Free flight", () => actions.use("free")),
      button("Operation", () => actions.use("operation")),
      isConverted ? button("Shape it again", actions.reshape) : copy,
      button("Save for sharing", () => attempt(saveFolder())),
      fullCredit,
    ],
    async enter() {
      fill(view, chart.root);
      fill(notes, copied, usage("terrain", name), credit);
    },
    refresh,
  };
}

function describeSize(model: Model): string {
  const [wide, tall, long] = sizeOf(boxAround(brushesOf(model))).map(Math.ceil);
  return `${wide} by ${long} m, and ${tall} m tall`;
}

function modelSection({ entry, actions, view, notes }: SectionContext): Section {
  return {
    buttons: [],
    async enter() {
      const { model, warnings } = await runOnce((tasks) => tasks.inspectModel(asFile(entry.sources[0])));
      fill(view, turntable(model, await actions.createKernel()));
      fill(
        notes,
        h("p", describeSize(model)),
        usage("model", entry.name),
        ...warnings.map((warning) => h("p.bad.verbatim", warning)),
      );
    },
  };
}

function missionSection({ store, actions, view, notes, attempt }: SectionContext): Section {
  let loading = actions.loadMission();
  const brief = async (): Promise<void> => {
    // A download may have failed the first time.
    loading = loading.catch(actions.loadMission);
    const file = await loading;
    if (view.isConnected) actions.openBriefing(file);
  };
  return {
    buttons: [button("Briefing", () => attempt(brief()))],
    async enter() {
      const file = await loading;
      const best = store.progress.missions[file.id];
      fill(view, h("p.story.fine", file.briefing));
      fill(notes, figures({ Medal: best?.medal, "Best time": best && clockTime(best.seconds) }));
    },
  };
}

const SECTIONS = { terrain: terrainSection, model: modelSection, mission: missionSection } as const;

export function detailsPage(entry: Import, store: ProgressStore, actions: DetailsActions): Page {
  const { kind, name, summary, sources } = entry;
  const view = h("div.showcase");
  const notes = h("div.notes");
  const attempt = (work: Promise<unknown>): void => {
    work.catch(({ message }: Error) => fill(notes, h("p.bad.verbatim", message)));
  };
  const { buttons, enter, refresh } = SECTIONS[kind]({ entry, store, actions, view, notes, attempt });
  return {
    root: sheet(
      name,
      kind,
      [
        h(
          "div.column",
          scroller("About it", h("p", summary), notes),
          h("nav.fine", ...buttons, button("Rename", actions.rename)),
        ),
        view,
      ],
      [
        button("Save file", () => sources.map(asFile).forEach(saveFile)),
        button("Delete", () => attempt(actions.remove())),
        button("Back", actions.back, shortcut("pause")),
      ],
    ),
    enter: () => attempt(enter()),
    refresh,
  };
}
