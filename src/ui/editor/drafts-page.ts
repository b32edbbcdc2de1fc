/** Where a mission is begun, beside the list of those that are made or kept. */
import type { Draft, Revision } from "../../storage/drafts.ts";
import { button, chooser } from "../controls.ts";
import { fill, h } from "../dom.ts";
import type { Page } from "../page.ts";
import { gloss, prose, sheet, shortcut, statusLine } from "../parts.ts";
import { type TerrainNames, terrainChooser } from "../scenario-controls.ts";

type Saved = Draft & Revision;

export interface DraftList {
  readonly drafts: readonly Saved[];
  readonly terrainNames: TerrainNames;
  readonly terrain: string;
  readonly problem: string | null;
  chooseTerrain(id: string): void;
  create(type: "mission" | "race"): void;
  openDraft(draft: Saved): void;
  flyDraft(draft: Saved): void;
  remove(draft: Saved): void;
  back(): void;
}

const WHEN = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
});
const USES = { Edit: "openDraft", Fly: "flyDraft", Delete: "remove" } as const;

export function draftsPage(list: DraftList): Page {
  const rows = h("nav.missions.fine");
  const problem = statusLine("p.bad.fine");
  const terrain = terrainChooser(
    () => list.terrainNames,
    () => list.terrain,
    (id) => list.chooseTerrain(id),
  );
  let use: keyof typeof USES = "Edit";
  let listed: string | null = null;
  const using = chooser("Pick one to", {
    values: Object.keys(USES) as (typeof use)[],
    get: () => use,
    set: (value) => (use = value),
  });
  const first = button("New mission", () => list.create("mission"));
  return {
    root: sheet(
      "Mission editor",
      "Make it, win it, send it",
      [
        h(
          "div.column",
          h(
            "nav",
            first,
            button("New race", () => list.create("race")),
            h("div.fine", terrain.root),
          ),
          problem,
          h(
            "p.aside.fine",
            "To start from another mission, choose Edit a copy on its briefing. For your own valley, first find it in Fly anywhere.",
          ),
        ),
        h("div.drafts", h("div.fine", using.root), rows),
      ],
      [button("Back", () => list.back(), shortcut("pause"))],
    ),
    first,
    refresh() {
      const { drafts } = list;
      terrain.refresh();
      fill(problem, list.problem);
      // Making the rows again would lose the focus.
      const now = drafts.map(({ id, savedAt }) => id + savedAt).join();
      if (now === listed) return;
      listed = now;
      using.root.hidden = drafts.length === 0;
      const hadFocus = rows.contains(document.activeElement);
      const buttons = drafts.map((draft) =>
        button(
          prose("span", draft.title || "Untitled"),
          () => list[USES[use]](draft),
          gloss(WHEN.format(draft.savedAt)),
        ),
      );
      fill(rows, ...buttons, drafts.length === 0 && h("p.aside", "What you make or keep is listed here."));
      if (hadFocus) first.focus();
    },
  };
}
