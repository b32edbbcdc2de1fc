/** The shipped missions and races, the pages that list them, and the ending. It is fetched when first needed. */
import { shippedMissions, shippedRaces } from "../../content/shipped-missions.ts";
import type { FlightReport } from "../../game/flight-report.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import { racesPage } from "../../ui/contest/races-page.ts";
import { type Extras, NO_EXTRAS, type Page } from "../../ui/page.ts";
import { Contest } from "../contest/contest.ts";
import type { FlightHost } from "../flight/flight-host.ts";
import { briefingExtras, debriefExtras } from "./contest-pages.ts";
import "../../ui/campaign/campaign.css";
import { endingPage } from "../../ui/campaign/ending-page.ts";
import { missionsPage } from "../../ui/campaign/missions-page.ts";
import { progressPage } from "../../ui/pages/progress.ts";
import { terrainNames } from "../loading/terrain-names.ts";
import type { CampaignScreen } from "../screens/screen.ts";
import type { Screens, Services } from "../screens/screens.ts";

export const missions = shippedMissions();
export const races = shippedRaces();
export { raceHost } from "../contest/race-host.ts";

export function extrasForBriefing(
  host: FlightHost,
  services: Services,
  terrain: () => Terrain | null,
): Extras {
  return host instanceof Contest ? briefingExtras(host, services, terrain) : NO_EXTRAS;
}

export function extrasForDebrief(
  host: FlightHost,
  report: FlightReport,
  services: Services,
  terrain: Terrain,
): Extras {
  return host instanceof Contest ? debriefExtras(host, report, services, terrain) : NO_EXTRAS;
}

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
        openRaces: () => screens.stack.push({ name: "races" }),
        openEnding: () => screens.stack.push({ name: "ending" }),
        back,
      });
    case "races":
      return racesPage(races, progress, terrainNames(library), {
        openBriefing: (file) => screens.openBriefing(file),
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
