/** Builds the page for each import screen. It is fetched when first needed, with everything that importing uses. */
import { ImportWorker, withWorker } from "../../content/importing/import-worker.ts";
import { asFile, OWN } from "../../storage/library.ts";
import { detailsPage } from "../../ui/imports/details-page.ts";
import { draftPage } from "../../ui/imports/draft-page.ts";
import { listPage } from "../../ui/imports/list-page.ts";
import type { Page } from "../../ui/page.ts";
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
    this.imports = new ImportScreens(
      screens,
      services.library,
      services.assets,
      () => new ImportWorker(),
      onChange,
    );
  }

  build(screen: ImportScreen): Page {
    const { screens, imports } = this;
    const { library, assets, progress } = this.services;
    const back = screens.stack.pop;
    const fly = (name: string, type: "hunt" | "free"): void => screens.fly(imports.scenarioOn(name, type));
    const loadedTerrain = (name: string) =>
      assets.cachedRenderer(imports.scenarioOn(name, "hunt"))?.terrain ?? null;
    switch (screen.step) {
      case "list":
        return listPage(library, imports, {
          importFiles: (files) => imports.open(files),
          openDetails: (entry) => imports.openDetails(entry),
          back: () => imports.back(),
        });
      case "draft":
        return draftPage(screen.draft, library, {
          preview: (name) => screens.preview(imports.scenarioOn(name, "hunt")),
          loadedTerrain,
          chooseForHunt: (name) => screens.chooseHunt({ terrain: OWN + name }),
          fly,
          back,
        });
      case "details": {
        const { entry } = screen;
        const sources = entry.sources.map(asFile);
        return detailsPage(entry, progress, {
          fly: (type) => fly(entry.name, type),
          loadedTerrain: () => loadedTerrain(entry.name),
          reshape: () => imports.reimport(sources, entry.name),
          createKernel: () => assets.createKernel(),
          loadMission: async () =>
            (await withWorker((worker) => loadImportedMission(sources[0], library, assets, worker))).playable,
          openBriefing: (file) => screens.openBriefing(file),
          confirmDelete: (onYes) => imports.confirmDelete(entry, onYes),
          remove: () => library.remove(entry),
          back,
        });
      }
    }
  }
}
