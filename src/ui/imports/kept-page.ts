/** One import: a look at it, and what can be done with it. */
import { boxAround, brushesOf, sizeOf } from "../../models/bounds.ts";
import type { Model } from "../../models/model.ts";
import { asFile, type Import } from "../../storage/library.ts";
import { button, scroller } from "../controls.ts";
import { fill, h } from "../dom.ts";
import { saveFile } from "../files.ts";
import type { Lobby } from "../lobby.ts";
import type { Page } from "../page.ts";
import { briefingPage } from "../pages/briefing.ts";
import { clockTime, figures, sheet, shortcut } from "../parts.ts";
import { turntable } from "../turntable.ts";
import { Chart } from "./chart.ts";
import { ownPlan } from "./draft-page.ts";
import { runOnce, withJob } from "./job.ts";
import { openMission } from "./own-mission.ts";
import { questionPage } from "./question-page.ts";

/** What a kind of import adds to the page. */
interface Showcase {
  readonly actions: readonly HTMLElement[];
  enter(): Promise<void>;
  refresh?(): void;
}

interface Stand {
  readonly lobby: Lobby;
  readonly entry: Import;
  readonly view: HTMLElement;
  readonly notes: HTMLElement;
  /** Shows what the work throws. */
  attempt(work: Promise<unknown>): void;
  reopen(files: readonly File[], replaces: string): void;
}

function terrainShowcase({ lobby, entry, view, notes, attempt, reopen }: Stand): Showcase {
  const { name, sources, folder } = entry;
  const plan = ownPlan(lobby, "hunt", name);
  const chart = new Chart();
  const isConverted = sources.length < folder.length;
  const saveFolder = async (): Promise<void> =>
    saveFile(await runOnce((workshop) => workshop.pack(name, folder.map(asFile))));
  return {
    actions: [
      button("Hunt", () => lobby.fly(plan)),
      button("Free flight", () => lobby.fly(ownPlan(lobby, "free", name))),
      ...(isConverted ? [button("Shape it again", () => reopen(sources.map(asFile), name))] : []),
      button("Save for sharing", () => attempt(saveFolder())),
    ],
    async enter() {
      fill(view, chart.root);
      fill(notes, h("p.aside", `In a mission: "terrain": ${JSON.stringify(name)}`));
      lobby.preview(plan);
    },
    refresh() {
      const terrain = lobby.terrainOf(plan);
      if (terrain) chart.show(terrain);
    },
  };
}

function describeSize(model: Model): string {
  const [wide, tall, long] = sizeOf(boxAround(brushesOf(model))).map(Math.ceil);
  return `${wide} by ${long} m, and ${tall} m tall`;
}

function modelShowcase({ lobby, entry, view, notes }: Stand): Showcase {
  return {
    actions: [],
    async enter() {
      lobby.preview(null);
      const { model, warnings } = await runOnce((workshop) =>
        workshop.inspectModel(asFile(entry.sources[0])),
      );
      fill(view, turntable(model, await lobby.theatre.createKernel()));
      fill(
        notes,
        h("p", describeSize(model)),
        h("p.aside", `In a mission: "model": ${JSON.stringify(entry.name)}`),
        ...warnings.map((warning) => h("p.bad", warning)),
      );
    },
  };
}

function missionShowcase({ lobby, entry, view, notes, attempt }: Stand): Showcase {
  const open = (): ReturnType<typeof openMission> =>
    withJob((job) => openMission(lobby, job, asFile(entry.sources[0])));
  let opened = open();
  const brief = async (): Promise<void> => {
    // A download may have failed the first time.
    opened = opened.catch(open);
    const { plan } = await opened;
    if (view.isConnected) lobby.menus.push(briefingPage(lobby, plan.setting, plan.models));
  };
  return {
    actions: [button("Briefing", () => attempt(brief()))],
    async enter() {
      lobby.preview(null);
      const { setting } = (await opened).plan;
      const best = lobby.store.progress.missions[setting.id];
      fill(view, h("p.story.fine", setting.briefing));
      fill(notes, figures({ Medal: best?.medal, "Best time": best && clockTime(best.seconds) }));
    },
  };
}

const SHOWCASES = { terrain: terrainShowcase, model: modelShowcase, mission: missionShowcase } as const;

export function keptPage(lobby: Lobby, entry: Import, reopen: Stand["reopen"]): Page {
  const { menus, library } = lobby;
  const { kind, name, summary, sources } = entry;
  const view = h("div.showcase");
  const notes = h("div.notes");
  const attempt = (work: Promise<unknown>): void => {
    work.catch(({ message }: Error) => fill(notes, h("p.bad", message)));
  };
  const { actions, enter, refresh } = SHOWCASES[kind]({ lobby, entry, view, notes, attempt, reopen });
  const remove = (): void => attempt(library.remove(entry).then(() => view.isConnected && menus.pop()));
  return {
    screen: "imports",
    root: sheet(
      name,
      kind,
      [h("div.column", scroller("About it", h("p", summary), notes), h("nav.fine", ...actions)), view],
      [
        button("Save file", () => sources.map(asFile).forEach(saveFile)),
        button("Delete", () =>
          menus.push(questionPage(menus, `Delete the ${kind} ${name}?`, "Delete it", remove)),
        ),
        button("Back", () => menus.pop(), shortcut("pause")),
      ],
    ),
    enter: () => attempt(enter()),
    refresh,
  };
}
