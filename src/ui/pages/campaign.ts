/** The list of missions, every one of them open, beside a card for the one in focus. */

import type { MissionFile } from "../../game/spec/mission-format.ts";
import type { ProgressStore } from "../../storage/progress-store.ts";
import { button } from "../controls.ts";
import { fill, h } from "../dom.ts";
import { medalPicture } from "../medal.ts";
import type { Page } from "../page.ts";
import { clockTime, figures, prose, sheet, shortcut } from "../parts.ts";
import { describeScenario, type TerrainNames } from "../scenario-controls.ts";

export interface CampaignActions {
  openBriefing(file: MissionFile): void;
  back(): void;
}

export function campaignPage(
  missions: readonly MissionFile[],
  store: ProgressStore,
  terrainNames: TerrainNames,
  { openBriefing, back }: CampaignActions,
): Page {
  const card = h("aside.card.fine");
  const tally = h("span");

  function showCard(file: MissionFile): void {
    const best = store.progress.missions[file.id];
    fill(
      card,
      prose("h3", file.title),
      h("p.aside", describeScenario(file, terrainNames)),
      prose("p.story", file.briefing ?? ""),
      figures({ Par: clockTime(file.par.seconds), "Best time": best && clockTime(best.seconds) }),
    );
  }

  const rows = missions.map((file, index) => {
    const award = h("span.award");
    const name = h("span", h("b", index === 0 ? "" : String(index)), file.title);
    const root = button(name, () => openBriefing(file), award);
    root.addEventListener("focus", () => showCard(file));
    return { file, award, root };
  });

  return {
    root: sheet(
      "Missions",
      tally,
      [h("nav.missions", ...rows.map(({ root }) => root)), card],
      [button("Back", back, shortcut("pause"))],
    ),
    first: rows.find(({ file }) => !store.progress.missions[file.id])?.root,
    refresh() {
      const bests = store.progress.missions;
      for (const { file, award } of rows) {
        const best = bests[file.id];
        fill(award, h("span.aside.fine", best && String(best.score)), medalPicture(best?.medal));
      }
      const [, ...campaign] = missions;
      fill(tally, `${campaign.filter(({ id }) => bests[id]).length} of ${campaign.length} won`);
    },
  };
}
