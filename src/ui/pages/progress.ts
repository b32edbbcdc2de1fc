/** Medals and Hunt records, with export to a file and import from one. */

import type { MissionFile } from "../../game/spec/mission-format.ts";
import type { ProgressStore } from "../../storage/progress-store.ts";
import { button, scroller } from "../controls.ts";
import { type Child, fill, h } from "../dom.ts";
import { pickFiles, saveFile } from "../files.ts";
import { medalPicture } from "../medal.ts";
import type { Page } from "../page.ts";
import { clockTime, savedRemark, sheet, shortcut, statusLine } from "../parts.ts";
import type { TerrainNames } from "../scenario-controls.ts";

const NOTHING = "-";
const CLEARING = "Safari clears a site's data after a week with no visit. Export keeps a copy.";

function table(headings: readonly string[], rows: readonly Child[][]): HTMLElement {
  const body = rows.map((cells) => h("tr", ...cells.map((cell) => h("td", cell))));
  return h("table", h("tr", ...headings.map((heading) => h("th", heading))), ...body);
}

function missionTable(missions: readonly MissionFile[], store: ProgressStore): HTMLElement {
  const rows = missions.map(({ id, title }) => {
    const best = store.progress.missions[id];
    const [score, time] = best ? [String(best.score), clockTime(best.seconds)] : [NOTHING, NOTHING];
    return [h("span.award", medalPicture(best?.medal), title), score, time];
  });
  return table(["Mission", "Score", "Time"], rows);
}

function huntTable(terrains: TerrainNames, store: ProgressStore): HTMLElement {
  const rows = [...terrains].map(([id, name]) => {
    const best = store.progress.hunts[id];
    return [name, String(best?.score ?? NOTHING), String(best?.wave ?? NOTHING)];
  });
  return table(["Hunt", "Score", "Wave"], rows);
}

export function progressPage(
  missions: readonly MissionFile[],
  store: ProgressStore,
  terrainNames: () => TerrainNames,
  back: () => void,
): Page {
  const medals = scroller("Medals");
  const saved = h("span");
  const records = h("div");
  const result = statusLine();

  function report(text: string, isBad: boolean): void {
    fill(result, h(isBad ? "span.bad" : "span.good", text));
  }

  async function exportProgress(): Promise<void> {
    const name = "ridgeline-progress.json";
    saveFile(new File([await store.exportFile()], name));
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
    root: sheet(
      "Progress",
      saved,
      [
        medals,
        h(
          "div.column",
          scroller("Hunt records", records, result, h("p.aside", CLEARING)),
          h("div.fine", setAside),
        ),
      ],
      [
        exporter,
        button("Import", () => pickFiles(".json,application/json", false, importProgress)),
        button("Back", back, shortcut("pause")),
      ],
    ),
    first: exporter,
    enter: () => store.loadOperations(),
    refresh() {
      fill(saved, savedRemark(store));
      fill(medals, missionTable(missions, store));
      fill(records, huntTable(terrainNames(), store));
      setAside.hidden = store.setAside.length === 0;
    },
  };
}
