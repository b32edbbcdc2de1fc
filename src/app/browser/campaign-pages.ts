/** The shipped missions, and the pages that list them. It is fetched when first needed. */
import { shippedMissions } from "../../content/shipped-missions.ts";
import type { Page } from "../../ui/page.ts";
import { campaignPage } from "../../ui/pages/campaign.ts";
import { progressPage } from "../../ui/pages/progress.ts";
import { terrainNames } from "../loading/terrain-names.ts";
import type { CampaignScreen } from "../screens/screen.ts";
import type { Screens, Services } from "../screens/screens.ts";

export const missions = shippedMissions();

export function buildPage(screen: CampaignScreen, screens: Screens, { progress, library }: Services): Page {
  const back = screens.stack.pop;
  switch (screen.name) {
    case "campaign":
      return campaignPage(missions, progress, terrainNames(library), {
        openBriefing: (file) => screens.openBriefing(file),
        back,
      });
    case "progress":
      return progressPage(missions, progress, () => terrainNames(library), back);
  }
}
