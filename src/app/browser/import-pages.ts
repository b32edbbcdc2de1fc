/** Builds the page for each import screen. It is fetched when first needed, with everything that importing uses. */
import { ImportWorker, withWorker } from "../../content/importing/import-worker.ts";
import { detailsPage } from "../../ui/imports/details-page.ts";
import { draftPage } from "../../ui/imports/draft-page.ts";
import { listPage } from "../../ui/imports/list-page.ts";
import { renamePage } from "../../ui/imports/rename-page.ts";
import type { Page } from "../../ui/page.ts";
import "../../ui/styles/imports.css";
import { ImportScreens } from "../imports/import-screens.ts";
import { loadImportedMission } from "../imports/imported-mission.ts";
import type { ImportScreen } from "../screens/screen.ts";
import type { Screens, Services } from "../screens/screens.ts";

export class ImportPages {
  readonly imports: ImportScreens;

  constructor(
    private readonly screens: Screens,
    private readonly services: Services,
    onChange: () => void,
  ) {
    this.imports = new ImportScreens(screens, services, () => new ImportWorker(), onChange);
  }

  build(screen: ImportScreen): Page {
    const { screens, imports } = this;
    const { library, assets, progress } = this.services;
    const back = screens.stack.pop;
    const fly = (id: string, type: "hunt" | "free"): void => screens.fly(imports.scenarioOn(id, type));
    const loadedTerrain = (id: string) =>
      assets.cachedRenderer(imports.scenarioOn(id, "hunt"))?.terrain ?? null;
    switch (screen.step) {
      case "list":
        return listPage(library, imports, {
          importFiles: (files) => imports.open(files),
          openDetails: (entry) => imports.openDetails(entry),
          back: () => imports.back(),
        });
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
          fly: (type) => fly(entry.id, type),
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
