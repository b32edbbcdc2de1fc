/** The shipped missions, the pages that list them, and the ending. It is fetched when first needed. */
import { shippedMissions } from "../../content/shipped-missions.ts";
import type { Page } from "../../ui/page.ts";
import "../../ui/campaign/campaign.css";
import { endingPage } from "../../ui/campaign/ending-page.ts";
import { missionsPage } from "../../ui/campaign/missions-page.ts";
import { progressPage } from "../../ui/pages/progress.ts";
import { terrainNames } from "../loading/terrain-names.ts";
import type { CampaignScreen } from "../screens/screen.ts";
import type { Screens, Services } from "../screens/screens.ts";

export const missions = shippedMissions();

export function buildPage(
  screen: CampaignScreen,
  screens: Screens,
  { progress, library }: Services,
  openOperations: () => void,
): Page {
  const back = screens.stack.pop;
  switch (screen.name) {
    case "campaign":
      return missionsPage(missions, progress, terrainNames(library), {
        openBriefing: (file) => screens.openBriefing(file),
        openEnding: () => screens.stack.push({ name: "ending" }),
        back,
      });
    case "ending":
      return endingPage(missions, progress.progress, terrainNames(library), {
        openOperations() {
          screens.stack.set({ name: "title" });
          openOperations();
        },
        back,
      });
    case "progress":
      return progressPage(missions, progress, () => terrainNames(library), back);
  }
}
