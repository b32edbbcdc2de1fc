/** The shipped races, with a card of times for the one in focus. */
import type { MissionFile } from "../../game/spec/mission-format.ts";
import type { ProgressStore } from "../../storage/progress-store.ts";
import { button } from "../controls.ts";
import { fill, h } from "../dom.ts";
import { medalPicture } from "../medal.ts";
import type { Page } from "../page.ts";
import { gloss, prose, sheet, shortcut } from "../parts.ts";
import { describeScenario, type TerrainNames } from "../scenario-controls.ts";
import { ladder, raceTime } from "./times.ts";

export function racesPage(
  races: readonly MissionFile[],
  { progress: { missions: bests } }: ProgressStore,
  terrainNames: TerrainNames,
  actions: { openBriefing(file: MissionFile): void; back(): void },
): Page {
  const card = h("aside.notes.race-card.fine");
  const rows = races.map((file) => {
    const best = bests[file.id];
    const row = button(
      file.title,
      () => actions.openBriefing(file),
      gloss(best ? raceTime(best.seconds) : ""),
      medalPicture(best?.medal),
    );
    row.addEventListener("focus", () =>
      fill(
        card,
        h("p.aside", describeScenario(file, terrainNames)),
        prose("p.story", file.briefing ?? ""),
        ladder({ file, best: best?.seconds }),
      ),
    );
    return row;
  });
  const golds = races.filter(({ id }) => bests[id]?.medal === "gold").length;
  return {
    root: sheet(
      "Races",
      `${golds} of ${races.length} gold`,
      [h("nav.missions", ...rows), card],
      [button("Back", actions.back, shortcut("pause"))],
      "listing",
    ),
    first: rows.find((_, index) => bests[races[index].id]?.medal !== "gold"),
  };
}
