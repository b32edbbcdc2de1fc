/** Builds the page for each of an operation's screens. It is fetched when first needed, with all that operations use. */
import { shippedModels } from "../../content/shipped-models.ts";
import type { MissionFile } from "../../game/spec/mission-format.ts";
import { type OperationStore, resultOf } from "../../storage/operation-store.ts";
import { endPage } from "../../ui/operation/end-page.ts";
import type { Hangar } from "../../ui/operation/hangar.ts";
import { mapPage } from "../../ui/operation/map-page.ts";
import "../../ui/operation/operation.css";
import { planningPage } from "../../ui/operation/planning-page.ts";
import { type Choices, startPage } from "../../ui/operation/start-page.ts";
import { upgradePage } from "../../ui/operation/upgrade-page.ts";
import type { Page } from "../../ui/page.ts";
import { terrainNames } from "../loading/terrain-names.ts";
import { chatLines } from "../operation/chat-lines.ts";
import { dailySetup, linkTo } from "../operation/link.ts";
import { OperationScreens } from "../operation/operation-screens.ts";
import type { OperationScreen } from "../screens/screen.ts";
import type { Screens, Services } from "../screens/screens.ts";
import { workerPlanner } from "./worker-planner.ts";

export class OperationPages {
  readonly operations: OperationScreens;
  private readonly choices: Choices = { terrain: "", helicopter: "player", tier: 0 };

  constructor(
    private readonly screens: Screens,
    private readonly services: Services,
    private readonly store: OperationStore,
    onChange: () => void,
    private readonly invite: (() => void) | null,
    private readonly editCopy: (file: MissionFile, onLeave: () => void) => void,
  ) {
    this.operations = new OperationScreens(screens, services, store, workerPlanner(), onChange);
  }

  build(screen: OperationScreen): Page {
    const { screens, operations, store, choices } = this;
    const { settings, library, assets } = this.services;
    const hangar: Hangar = { models: shippedModels(), createKernel: () => assets.createKernel() };
    const back = screens.stack.pop;
    switch (screen.name) {
      case "operation":
        if (!terrainNames(library).has(choices.terrain)) choices.terrain = screens.hunt.terrain;
        return startPage(
          { store, settings, hangar, choices, daily: dailySetup, terrainNames: () => terrainNames(library) },
          {
            resume: (saved) => operations.resume(saved),
            beginDaily: () => operations.beginDaily(),
            beginNew: () => operations.beginNew(choices),
            preview: (terrain) => screens.previewOn(terrain),
            back,
          },
        );
      case "planning":
        return planningPage(() => operations.progress, back);
      case "war-map":
        return mapPage(
          { ...screen, link: linkTo(screen.war, screen.terrain, null, location.href) },
          {
            fly: (offer) => operations.fly(offer),
            edit: ({ mission }) => this.editCopy(mission, () => operations.carryOn()),
            invite: this.invite,
            back,
          },
        );
      case "upgrade":
        return upgradePage(screen.war, hangar, { pick: (kind) => operations.fit(kind), back });
      case "operation-end": {
        const { war, terrain } = screen;
        const { savedId } = operations;
        const earlier = savedId ? store.results(savedId) : null;
        return endPage(
          { war, terrain, result: resultOf(war), earlier, chatLines: chatLines(war, terrain, location.href) },
          { again: () => operations.begin(war.setup), another: back },
        );
      }
    }
  }
}
