/** Medals and Hunt records, and their way to and from a file. */
import { button, scroller } from "../controls.ts";
import { type Child, fill, h, withAttributes } from "../dom.ts";
import { pickFiles, saveFile } from "../files.ts";
import type { Lobby } from "../lobby.ts";
import { medalPicture } from "../medal.ts";
import type { Page } from "../page.ts";
import { clockTime, sheet, shortcut } from "../parts.ts";

const NOTHING = "-";

function table(headings: readonly string[], rows: readonly Child[][]): HTMLElement {
  const body = rows.map((cells) => h("tr", ...cells.map((cell) => h("td", cell))));
  return h("table", h("tr", ...headings.map((heading) => h("th", heading))), ...body);
}

function missionTable({ missions, store }: Lobby): HTMLElement {
  const rows = missions.map(({ id, title }) => {
    const best = store.progress.missions[id];
    const [score, time] = best ? [String(best.score), clockTime(best.seconds)] : [NOTHING, NOTHING];
    return [h("span.award", medalPicture(best?.medal), title), score, time];
  });
  return table(["Mission", "Score", "Time"], rows);
}

function huntTable({ terrains, store }: Lobby): HTMLElement {
  const rows = [...terrains].map(([id, name]) => {
    const best = store.progress.hunts[id];
    return [name, String(best?.score ?? NOTHING), String(best?.wave ?? NOTHING)];
  });
  return table(["Hunt", "Score", "Wave"], rows);
}

export function progressPage(lobby: Lobby): Page {
  const { menus, store } = lobby;
  const medals = scroller("Medals");
  const records = h("div");
  const result = withAttributes(h("p"), { role: "status" });

  function report(text: string, isBad: boolean): void {
    fill(result, h(isBad ? "span.bad" : "span.good", text));
  }

  function exportProgress(): void {
    const name = "ridgeline-progress.json";
    saveFile(new File([store.exportText()], name));
    report(`Exported as ${name}.`, false);
  }

  async function importProgress([file]: readonly File[]): Promise<void> {
    try {
      await store.importFile(file);
      report(`Imported ${file.name}. The better of each record is kept.`, false);
    } catch (error) {
      report(`${file.name}: ${(error as Error).message}`, true);
    }
  }

  const setAside = button("Download set-aside save", () => {
    for (const [index, text] of store.setAside.entries())
      saveFile(new File([text], `ridgeline-set-aside-${index + 1}.json`));
  });
  const exporter = button("Export", exportProgress);
  return {
    screen: "progress",
    root: sheet(
      "Progress",
      "Kept in this browser",
      [medals, h("div.column", scroller("Hunt records", records, result), h("div.fine", setAside))],
      [
        exporter,
        button("Import", () => pickFiles(".json,application/json", false, importProgress)),
        button("Back", () => menus.pop(), shortcut("pause")),
      ],
    ),
    first: exporter,
    enter: () => lobby.preview(null),
    refresh() {
      fill(medals, missionTable(lobby));
      fill(records, huntTable(lobby));
      setAside.hidden = store.setAside.length === 0;
    },
  };
}
