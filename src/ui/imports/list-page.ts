/** The list of the player's imports, beside the progress and results of the last drop. */
import type { Import, Library } from "../../storage/library.ts";
import { button, scroller } from "../controls.ts";
import { fill, h } from "../dom.ts";
import { pickFiles } from "../files.ts";
import type { Page } from "../page.ts";
import { figures, gloss, progressBar, sheet, shortcut, statusLine } from "../parts.ts";

const NO_RESULTS: ImportStatus["results"] = [];

function instructions(hasPlaces: boolean): HTMLElement[] {
  return [
    h(
      "p",
      hasPlaces ? "Find any place on Earth, or drop files on the game." : "Drop files anywhere on the game.",
    ),
    figures({
      Terrain: "A height map, or its tiles: GeoTIFF, PNG, .hgt, .asc, .raw and more",
      Model: "A Quake .map, as TrenchBroom saves it",
      Mission: "A .json file",
    }),
    h("p.aside", "Your files stay in this browser."),
  ];
}

export interface ImportStatus {
  /** Each run of the importer gets a new array, which only grows. */
  readonly results: readonly { readonly text: string; readonly isError: boolean }[];
  readonly progress: { readonly label: string; readonly share: number } | null;
  readonly isBusy: boolean;
}

export interface ListActions {
  importFiles(files: readonly File[]): void;
  /** Null if real places are switched off. */
  readonly findPlace: (() => void) | null;
  openDetails(entry: Import): void;
  back(): void;
}

export function listPage(library: Library, status: ImportStatus, actions: ListActions): Page {
  const list = h("nav.missions.imports");
  const results = statusLine("div.notes");
  const notices = h("div.notes");
  const working = h("div.status.fine");
  const add = button("Add files", () => pickFiles("", true, actions.importFiles));
  const find = actions.findPlace && button("Find a place", actions.findPlace);
  const backLabel = h("span");
  const back = button(backLabel, actions.back, shortcut("pause"));
  let listed: string | null = null;
  let shownResults: ImportStatus["results"] | null = null;

  function showStatus(): void {
    const { progress, isBusy } = status;
    fill(working, progress && progressBar(progress.label, progress.share), progress?.label);
    list.classList.toggle("aside", isBusy);
    fill(backLabel, isBusy ? "Cancel" : "Back");
    // Lines are only appended, so that a screen reader reads each one once.
    const source = isBusy || status.results.length > 0 ? status.results : NO_RESULTS;
    if (source !== shownResults) fill(results, ...(source === NO_RESULTS ? instructions(find !== null) : []));
    shownResults = source;
    for (const { text, isError } of source.slice(results.childElementCount))
      results.append(h(isError ? "p.bad.verbatim" : "p.good", text));
  }

  return {
    root: sheet(
      "Fly anywhere",
      "Real places, and your own files",
      [h("div.column", scroller("Results", results, notices), working), list],
      [find, add, back],
      "listing",
    ),
    first: find ?? add,
    moves: { back: actions.back },
    enter: () => library.load(),
    refresh() {
      showStatus();
      fill(notices, ...library.notices.map((notice) => h("p.bad", notice)));
      const { all } = library;
      // Making the rows again would lose the focus.
      const now = all.map(({ name, made }) => name + made).join();
      if (now === listed) return;
      listed = now;
      const hadFocus = list.contains(document.activeElement);
      const rows = all.map((entry) =>
        button(entry.name, () => actions.openDetails(entry), gloss(entry.kind)),
      );
      fill(list, ...rows, rows.length === 0 && h("p.aside.fine", "Nothing is imported yet."));
      if (hadFocus) add.focus();
    },
  };
}
