/** Builds the page for each screen, and wires its buttons to the state machine. */

import type { FlightReport } from "../../game/flight-report.ts";
import { scriptOf } from "../../game/missions/scripted/script.ts";
import { missionScenario } from "../../game/spec/flight-spec.ts";
import type { MissionFile } from "../../game/spec/mission-format.ts";
import { helicopterOf } from "../../game/state/seats.ts";
import { button } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { type Extras, NO_EXTRAS, type Page } from "../../ui/page.ts";
import { briefingPage } from "../../ui/pages/briefing.ts";
import { confirmPage } from "../../ui/pages/confirm.ts";
import { debriefPage } from "../../ui/pages/debrief.ts";
import { freeFlightPage } from "../../ui/pages/free-flight.ts";
import { makePage } from "../../ui/pages/make.ts";
import { morePage } from "../../ui/pages/more.ts";
import { pausePage } from "../../ui/pages/pause.ts";
import { settingsPage } from "../../ui/pages/settings.ts";
import { titlePage } from "../../ui/pages/title.ts";
import type { CrewHooks } from "../crew/pacer.ts";
import type { EditorScreens } from "../editor/editor-screens.ts";
import type { PlayerFlight } from "../flight/player-flight.ts";
import type { Deferred } from "../loading/deferred.ts";
import { terrainNames } from "../loading/terrain-names.ts";
import type { Replay } from "../replay/replay.ts";
import type { Address } from "../screens/address.ts";
import type { Screen } from "../screens/screen.ts";
import type { Screens, Services } from "../screens/screens.ts";
import { rowsAt } from "./display.ts";
import type { ImportPages } from "./import-pages.ts";
import type { OperationPages } from "./operation-pages.ts";

export class Pages {
  /** Null until the code of operations has been fetched. */
  private operationPages: OperationPages | null = null;
  /** Null until the import code has been fetched. */
  private importPages: ImportPages | null = null;
  /** Null until the editor has been fetched. */
  private editor: EditorScreens | null = null;
  /** Null until the first replay. */
  private buildReplayPage: ((replay: Replay) => Page) | null = null;

  constructor(
    private readonly screens: Screens,
    private readonly services: Services,
    private readonly campaign: Deferred<typeof import("./campaign-pages.ts")>,
    private readonly hooks: CrewHooks,
  ) {}

  private readonly onChange = (): void => this.hooks.onChange();

  /** Joins the flight that the address invites the player to. */
  async join(fragment: string): Promise<void> {
    (await import("./crews.ts")).join(fragment, this.screens, this.services, this.hooks);
  }

  /** Lets friends join whatever the player flies. */
  async openToFriends(): Promise<void> {
    (await import("./crews.ts")).host(this.screens, this.services, this.hooks);
  }

  /** Opens the page with the link, from which `fly` takes off. Null where the game is hosted with this switched off. */
  private inviter(): ((fly?: () => void) => void) | null {
    const { screens } = this;
    // Reading the setting in full would add its code to the first download.
    if (document.querySelector('meta[name="ridgeline-peers"][content="off"]')) return null;
    return async (fly) => {
      const { top } = screens.stack;
      await this.openToFriends();
      if (screens.stack.top === top) screens.crew?.open(fly);
    };
  }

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

  /** Opens the briefing of the mission that the address holds. */
  async openMissionLink(fragment: string): Promise<void> {
    const linking = import("../contest/open-link.ts");
    await this.campaign.request(() => {});
    await (await linking).openMissionLink(fragment, this.screens, this.services, this.borrowPlace);
  }

  private readonly borrowPlace = async (where: string, name: string): Promise<string | null> =>
    (await this.loadImportPages()).places.openLink(where, name, "borrow");

  /** If the player has gone elsewhere by the time the code arrives, `open` is not called. */
  private async withEditor(open: (editor: EditorScreens) => Promise<void> | void): Promise<void> {
    const { screens, services } = this;
    const { top } = screens.stack;
    const [{ editorScreens }] = await Promise.all([
      import("./editor-pages.ts"),
      this.campaign.request(() => {}),
    ]);
    this.editor ??= editorScreens(screens, services, this.borrowPlace);
    if (screens.stack.top === top) await open(this.editor);
  }

  resumeEditing(id: string): Promise<void> {
    return this.withEditor((editor) => editor.resume(id));
  }

  private openDrafts(): Promise<void> {
    return this.withEditor((editor) => editor.openList());
  }

  private editCopy(file: MissionFile, onLeave?: () => void): Promise<void> {
    return this.withEditor((editor) => editor.openCopy(file, onLeave));
  }

  private debriefExtras(flight: PlayerFlight, report: FlightReport): Extras {
    const crew = flight.company?.debriefExtras(report);
    const own = flight.isGuest ? undefined : this.purposeExtras(flight, report);
    return {
      ...NO_EXTRAS,
      ...own,
      notes: [own, crew].flatMap((each) => each?.notes ?? []),
      drawing: crew?.drawing,
    };
  }

  private purposeExtras(
    { host, recorder: { sortie }, flightView }: PlayerFlight,
    report: FlightReport,
  ): Extras | undefined {
    const { mode } = report.spec;
    if (sortie && mode.type === "mission")
      return {
        notes: [h("h3", sortie.aftermath())],
        controls: [button("Edit a copy", () => this.editCopy(mode.file, sortie.carryOn))],
      };
    return (
      host && this.campaign.part?.extrasForDebrief(host, report, this.services, flightView.renderer.terrain)
    );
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
    this.operationPages ??= new OperationPages(
      screens,
      services,
      store,
      this.onChange,
      this.inviter(),
      (file, onLeave) => this.editCopy(file, onLeave),
    );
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
    const build = (): Page =>
      controlsPage(
        this.services.settings,
        (confirmation) => stack.push({ name: "confirm", ...confirmation }),
        stack.pop,
      );
    if (stack.top?.name === "settings") stack.push({ name: "controls", build });
  }

  build(screen: Screen): Page {
    const { screens } = this;
    const { settings, progress, library, assets } = this.services;
    const back = screens.stack.pop;
    const invite = this.inviter();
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
            invite: invite && (() => invite(() => screens.fly(screens.hunt))),
          },
        );
      case "more":
        return morePage((name) => screens.open(name), back);
      case "make":
        return makePage({
          openImports: () => this.openImports([]),
          openEditor: () => this.openDrafts(),
          back,
        });
      case "controls":
      case "drafts":
      case "editor":
      case "crew":
        return screen.build();
      case "campaign":
      case "races":
      case "ending":
      case "progress":
        if (!this.campaign.part) throw new Error("A campaign screen was opened before its code arrived.");
        return this.campaign.part.buildPage(screen, screens, this.services, () => this.openOperations());
      case "briefing": {
        const { file, host } = screen;
        const scenario = missionScenario(file);
        const terrain = () => assets.cachedRenderer(scenario)?.terrain ?? null;
        // A link's real place is not among the imports until it is kept.
        const name = names().get(file.terrain) ?? library.terrain(file.terrain)?.name ?? file.terrain;
        const fly = (): void => screens.fly(scenario, host);
        return briefingPage(
          { file, settings, terrainNames: new Map([[file.terrain, name]]), terrain },
          { fly, invite: invite && (() => invite(fly)), edit: () => this.editCopy(file), back },
          host && this.campaign.part?.extrasForBriefing(host, this.services, terrain),
        );
      }
      case "free-flight":
        return freeFlightPage(() => screens.freeFlight, names, {
          choose: (change) => screens.chooseFreeFlight(change),
          fly: () => screens.fly(screens.freeFlight),
          back,
        });
      case "settings":
        return settingsPage(settings, {
          openControls: () => this.openControls(),
          rowsAt: (detail) => rowsAt(detail, settings.current.isFrameExact),
          back,
        });
      case "paused": {
        const { flight } = screen;
        const { world } = flight.session;
        const upgrades = helicopterOf(world, world.seats[flight.seatIndex]).build?.upgrades ?? [];
        return pausePage(flight, scriptOf(world), upgrades, {
          resume: () => screens.resume(),
          settings: () => screens.open("settings"),
          restart: flight.recorder.sortie || flight.isGuest ? null : () => screens.restart(flight),
          invite: flight.isGuest && !screens.crew ? null : invite && (() => invite()),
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
            retry: sortie || flight.isGuest ? null : () => screens.restart(flight),
            next: next && (() => screens.continueCampaign(next)),
            ending: screens.endsCampaign(flight) ? () => screens.endCampaign() : null,
            replay: () => this.openReplay(flight),
            leave: () => screens.leave(flight),
          },
          this.debriefExtras(flight, report),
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
