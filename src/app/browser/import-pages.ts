/** Builds the page for each import screen. It is fetched when first needed, with everything that importing uses. */

import { ImportWorker, withWorker } from "../../content/importing/import-worker.ts";
import { detailsPage } from "../../ui/imports/details-page.ts";
import { draftPage } from "../../ui/imports/draft-page.ts";
import { findPage } from "../../ui/imports/find-page.ts";
import { listPage } from "../../ui/imports/list-page.ts";
import { renamePage } from "../../ui/imports/rename-page.ts";
import { squarePage, type Use } from "../../ui/imports/square-page.ts";
import type { Page } from "../../ui/page.ts";
import { PlaceScreens } from "../imports/place-screens.ts";
import { pageServer } from "./page-servers.ts";
import "../../ui/styles/imports.css";
import { ImportScreens } from "../imports/import-screens.ts";
import { loadImportedMission } from "../imports/imported-mission.ts";
import type { ImportScreen } from "../screens/screen.ts";
import type { Screens, Services } from "../screens/screens.ts";

export class ImportPages {
  readonly imports: ImportScreens;
  readonly places: PlaceScreens;

  constructor(
    private readonly screens: Screens,
    private readonly services: Services,
    private readonly openOperation: (link: URLSearchParams) => void,
    onChange: () => void,
  ) {
    const startWorker = (): ImportWorker => new ImportWorker();
    const servers = { tiles: pageServer("tiles"), search: pageServer("search") };
    this.imports = new ImportScreens(screens, services, startWorker, onChange);
    this.places = new PlaceScreens(screens, services, servers, startWorker, onChange);
  }

  /** Does what the player chose to do with a terrain that is kept. */
  private use(terrain: string, use: Use): void {
    const { screens, imports } = this;
    screens.chooseHunt({ terrain });
    if (use === "keep") imports.showKept(terrain);
    else if (use !== "operation") screens.fly(imports.scenarioOn(terrain, use));
    else {
      const seed = screens.nextSeed();
      this.openOperation(new URLSearchParams({ operation: String(seed), terrain }));
    }
  }

  build(screen: ImportScreen): Page {
    const { screens, imports, places } = this;
    const { library, assets, progress } = this.services;
    const back = screens.stack.pop;
    const fly = (id: string, type: "hunt" | "free"): void => screens.fly(imports.scenarioOn(id, type));
    const loadedTerrain = (id: string) =>
      assets.cachedRenderer(imports.scenarioOn(id, "hunt"))?.terrain ?? null;
    switch (screen.step) {
      case "list":
        return listPage(library, imports, {
          importFiles: (files) => imports.open(files),
          findPlace: places.servers.tiles === null ? null : () => imports.whenFree(() => places.openFinder()),
          openDetails: (entry) => imports.openDetails(entry),
          back: () => imports.back(),
        });
      case "find":
        return findPage(places);
      case "square":
        return squarePage(screen, { use: (id, use) => this.use(id, use), back });
      case "draft":
        return draftPage(screen.draft, {
          preview: (id) => screens.preview(imports.scenarioOn(id, "hunt")),
          loadedTerrain,
          chooseForHunt: (terrain) => screens.chooseHunt({ terrain }),
          fly,
          discard: (choices) => imports.discardDraft(screen.draft, choices),
          back,
        });
      case "rename":
        return renamePage(screen.entry, (name) => imports.rename(screen.entry, name), back);
      case "details": {
        const { entry } = screen;
        return detailsPage(entry, progress, {
          use: (use) => this.use(entry.id, use),
          loadedTerrain: () => loadedTerrain(entry.id),
          reshape: () => imports.reshape(entry),
          createKernel: () => assets.createKernel(),
          loadMission: () => withWorker((worker) => loadImportedMission(entry, this.services, worker)),
          openBriefing: (file) => screens.openBriefing(file),
          rename: () => imports.openRenaming(entry),
          remove: () => imports.remove(entry),
          back,
        });
      }
    }
  }
}
