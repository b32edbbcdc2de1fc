/** The missions, every one of them open: a list, the map, and a card for the one in focus. */

import { RACE_IDS } from "../../content/catalogue.ts";
import type { MissionFile } from "../../game/spec/mission-format.ts";
import type { ProgressStore } from "../../storage/progress-store.ts";
import { button } from "../controls.ts";
import { fill, h } from "../dom.ts";
import { medalPicture } from "../medal.ts";
import type { Page } from "../page.ts";
import { clockTime, gloss, prose, sheet, shortcut } from "../parts.ts";
import { describeScenario, type TerrainNames } from "../scenario-controls.ts";
import { CampaignMap } from "./campaign-map.ts";

export interface CampaignActions {
  openBriefing(file: MissionFile): void;
  openRaces(): void;
  openEnding(): void;
  back(): void;
}

export function missionsPage(
  missions: readonly MissionFile[],
  store: ProgressStore,
  terrainNames: TerrainNames,
  { openBriefing, openRaces, openEnding, back }: CampaignActions,
): Page {
  const card = h("aside.card.fine");
  const tally = h("span");
  const map = new CampaignMap(terrainNames);
  const ending = button("See the ending", openEnding);

  function showCard(file: MissionFile): void {
    const best = store.progress.missions[file.id];
    fill(
      card,
      h("p.aside", prose("b", file.title), ` ${describeScenario(file, terrainNames)}`),
      h("p", `Par ${clockTime(file.par.seconds)}`, best && `, best ${clockTime(best.seconds)}`),
    );
  }

  const rows = missions.map((file, index) => {
    const award = h("span.award");
    const name = h("span", h("b", index === 0 ? "" : String(index)), file.title);
    const root = button(name, () => openBriefing(file), award);
    root.addEventListener("focus", () => {
      showCard(file);
      map.select(index);
    });
    return { file, award, root };
  });

  map.listen(
    (index) => rows[index].root.focus(),
    (index) => rows[index].root.click(),
  );
  const root = sheet(
    "Missions",
    tally,
    [h("nav.missions.fine", ...rows.map(({ root }) => root)), map.root, card],
    [
      button("Races", openRaces, gloss(`${RACE_IDS.length} time trials`)),
      ending,
      button("Back", back, shortcut("pause")),
    ],
    "campaign",
  );

  return {
    root,
    first: rows.find(({ file }) => !store.progress.missions[file.id])?.root,
    refresh() {
      const bests = store.progress.missions;
      for (const { file, award } of rows) {
        const best = bests[file.id];
        fill(award, h("span.aside.fine", best && String(best.score)), medalPicture(best?.medal));
      }
      // The flight school is at home, which the Tithe never takes.
      map.show(
        missions.map(({ id, title }, index) => ({
          id,
          title,
          medal: bests[id]?.medal,
          isFree: index === 0 || id in bests,
        })),
      );
      ending.hidden = !bests[missions[missions.length - 1].id];
      const [, ...campaign] = missions;
      fill(tally, `${campaign.filter(({ id }) => bests[id]).length} of ${campaign.length} won`);
    },
  };
}
