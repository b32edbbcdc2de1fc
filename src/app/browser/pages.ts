/** Builds the page for each screen, and wires its buttons to the state machine. */

import { scriptOf } from "../../game/missions/scripted/script.ts";
import { missionScenario } from "../../game/spec/flight-spec.ts";
import { helicopterOf } from "../../game/state/seats.ts";
import type { Page } from "../../ui/page.ts";
import { briefingPage } from "../../ui/pages/briefing.ts";
import { confirmPage } from "../../ui/pages/confirm.ts";
import { debriefPage } from "../../ui/pages/debrief.ts";
import { freeFlightPage } from "../../ui/pages/free-flight.ts";
import { morePage } from "../../ui/pages/more.ts";
import { pausePage } from "../../ui/pages/pause.ts";
import { settingsPage } from "../../ui/pages/settings.ts";
import { titlePage } from "../../ui/pages/title.ts";
import type { PlayerFlight } from "../flight/player-flight.ts";
import type { Deferred } from "../loading/deferred.ts";
import { terrainNames } from "../loading/terrain-names.ts";
import type { Replay } from "../replay/replay.ts";
import type { Address } from "../screens/address.ts";
import type { Screen } from "../screens/screen.ts";
import type { Screens, Services } from "../screens/screens.ts";
import type { ImportPages } from "./import-pages.ts";
import type { OperationPages } from "./operation-pages.ts";

export class Pages {
  /** Null until the code of operations has been fetched. */
  private operationPages: OperationPages | null = null;
  /** Null until the import code has been fetched. */
  private importPages: ImportPages | null = null;
  /** Null until the first replay. */
  private buildReplayPage: ((replay: Replay) => Page) | null = null;
  /** Null until Controls is first opened. */
  private buildControlsPage: (() => Page) | null = null;

  constructor(
    private readonly screens: Screens,
    private readonly services: Services,
    private readonly campaign: Deferred<typeof import("./campaign-pages.ts")>,
    private readonly onChange: () => void,
  ) {}

  /** Fetches the import code if need be, opens the list of imports, and imports these files. */
  async openImports(files: readonly File[]): Promise<void> {
    this.screens.pause();
    await (await this.loadImportPages()).imports.open(files);
  }

  /** Fetches the address's place, and then does what the rest of the address asks, over that ground. */
  async openPlace({ where, name }: NonNullable<Address["place"]>): Promise<void> {
    const terrain = await (await this.loadImportPages()).places.openLink(where, name);
    const { operation } = this.screens.address;
    if (terrain && operation)
      await this.openOperations(new URLSearchParams({ ...Object.fromEntries(operation), terrain }));
    else if (terrain) this.screens.start(terrain);
  }

  private async loadImportPages(): Promise<ImportPages> {
    const { ImportPages } = await import("./import-pages.ts");
    this.importPages ??= new ImportPages(
      this.screens,
      this.services,
      (link) => this.openOperations(link),
      this.onChange,
    );
    return this.importPages;
  }

  /** Opens the operation that `link` names. With none it opens the page that offers them, if the title is still up. */
  async openOperations(link?: URLSearchParams): Promise<void> {
    const { screens, services } = this;
    const [{ OperationPages }, store] = await Promise.all([
      import("./operation-pages.ts"),
      services.progress.loadOperations(),
    ]);
    this.operationPages ??= new OperationPages(screens, services, store, this.onChange);
    if (link) await this.operationPages.operations.openLink(link);
    else if (screens.stack.top?.name === "title") this.operationPages.operations.openStart();
  }

  private async openReplay(flight: PlayerFlight): Promise<void> {
    const [{ clipRecorder }, { replayPage }] = await Promise.all([
      import("../replay/clip.ts"),
      import("../../ui/replay/replay-page.ts"),
    ]);
    const leave = this.screens.stack.pop;
    this.buildReplayPage = (replay) => replayPage(replay, { recordClip: clipRecorder(replay), leave });
    await this.screens.watchReplay(flight);
  }

  /** If the player has left Settings by the time the code arrives, nothing opens. */
  private async openControls(): Promise<void> {
    const { controlsPage } = await import("../../ui/pages/controls.ts");
    const { stack } = this.screens;
    this.buildControlsPage = () =>
      controlsPage(
        this.services.settings,
        (confirmation) => stack.push({ name: "confirm", ...confirmation }),
        stack.pop,
      );
    if (stack.top?.name === "settings") this.screens.open("controls");
  }

  build(screen: Screen): Page {
    const { screens } = this;
    const { settings, progress, library, assets } = this.services;
    const back = screens.stack.pop;
    const names = (): ReadonlyMap<string, string> => terrainNames(library);
    switch (screen.name) {
      case "title":
        return titlePage(
          {
            progress,
            settings,
            terrainNames: names,
            hunt: () => screens.hunt,
            credit: () => assets.cachedRenderer(screens.hunt)?.terrain.credit?.[0],
          },
          {
            chooseHunt: (change) => screens.chooseHunt(change),
            flyHunt: () => screens.fly(screens.hunt),
            open: (name) => screens.open(name),
            openOperations: () => this.openOperations(),
            openImports: () => this.openImports([]),
          },
        );
      case "more":
        return morePage((name) => screens.open(name), back);
      case "campaign":
      case "ending":
      case "progress":
        if (!this.campaign.part) throw new Error("A campaign screen was opened before its code arrived.");
        return this.campaign.part.buildPage(screen, screens, this.services, () => this.openOperations());
      case "briefing": {
        const scenario = missionScenario(screen.file);
        const terrain = () => assets.cachedRenderer(scenario)?.terrain ?? null;
        return briefingPage(
          { file: screen.file, settings, terrainNames: names(), terrain },
          { fly: () => screens.fly(scenario), back },
        );
      }
      case "free-flight":
        return freeFlightPage(() => screens.freeFlight, names, {
          choose: (change) => screens.chooseFreeFlight(change),
          fly: () => screens.fly(screens.freeFlight),
          back,
        });
      case "settings":
        return settingsPage(settings, { openControls: () => this.openControls(), back });
      case "controls":
        if (!this.buildControlsPage) throw new Error("The controls screen was opened without openControls.");
        return this.buildControlsPage();
      case "paused": {
        const { flight } = screen;
        const { world } = flight.session;
        const upgrades = helicopterOf(world, world.seats[0]).build?.upgrades ?? [];
        return pausePage(flight.spec.mode, scriptOf(world), upgrades, {
          resume: () => screens.resume(),
          settings: () => screens.open("settings"),
          restart: flight.recorder.sortie ? null : () => screens.restart(flight),
          giveUp: () => screens.giveUp(flight),
        });
      }
      case "debrief": {
        const { flight, report } = screen;
        const { sortie } = flight.recorder;
        const next = screens.nextMission(flight);
        return debriefPage(
          report,
          flight.flightView.renderer.terrain,
          {
            retry: sortie ? null : () => screens.restart(flight),
            next: next && (() => screens.continueCampaign(next)),
            ending: screens.endsCampaign(flight) ? () => screens.endCampaign() : null,
            replay: () => this.openReplay(flight),
            leave: () => screens.leave(flight),
          },
          sortie?.aftermath(),
        );
      }
      case "confirm":
        return confirmPage(screen, back);
      case "replay":
        if (!this.buildReplayPage) throw new Error("The replay screen was opened without openReplay.");
        return this.buildReplayPage(screen.replay);
      case "imports":
        if (!this.importPages) throw new Error("An import screen was opened without openImports.");
        return this.importPages.build(screen);
      case "operation":
      case "planning":
      case "war-map":
      case "upgrade":
      case "operation-end":
        if (!this.operationPages) throw new Error("An operation's screen was opened without openOperations.");
        return this.operationPages.build(screen);
    }
  }
}
