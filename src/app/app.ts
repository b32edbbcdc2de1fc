/** Wires the game together, runs each frame, and routes each press. The state machine is in screens/screens.ts. */

import type { Action } from "../input/bindings.ts";
import { MashGuard } from "../input/mash-guard.ts";
import { MOVES } from "../input/moves.ts";
import { Library, OWN } from "../storage/library.ts";
import { Persistence } from "../storage/persistence.ts";
import { ProgressStore } from "../storage/progress-store.ts";
import { SettingsStore } from "../storage/settings-store.ts";
import { element } from "../ui/dom.ts";
import { acceptDrops } from "../ui/files.ts";
import { Menus } from "../ui/menus.ts";
import type { Page } from "../ui/page.ts";
import { showLoading, showNotices, showScreen } from "../ui/status.ts";
import { BackButton } from "./browser/back-button.ts";
import { Devices } from "./browser/devices.ts";
import { GameCanvas } from "./browser/game-canvas.ts";
import { openDraftId } from "./browser/open-draft.ts";
import { Pages } from "./browser/pages.ts";
import { Soundtrack } from "./browser/soundtrack.ts";
import { Clock } from "./flight/clock.ts";
import { Governor } from "./flight/governor.ts";
import { SlowMotion } from "./flight/slow-motion.ts";
import { AssetCache } from "./loading/asset-cache.ts";
import { Deferred } from "./loading/deferred.ts";
import { fetchKernel, fetchTerrain } from "./loading/downloads.ts";
import { offlineTerrain } from "./loading/offline.ts";
import { type Address, readAddress } from "./screens/address.ts";
import type { Screen } from "./screens/screen.ts";
import { Screens, type Services } from "./screens/screens.ts";
import { ViewToggles } from "./screens/view-toggles.ts";

function nowSeconds(): number {
  return performance.now() / 1000;
}

export class App {
  readonly canvas: GameCanvas;
  private readonly settings = new SettingsStore();
  private readonly services: Services;
  private readonly screens: Screens;
  private readonly menus: Menus<Screen>;
  private readonly soundtrack: Soundtrack;
  private readonly clock = new Clock();
  private readonly governor = new Governor();
  private readonly mashGuard = new MashGuard();
  private readonly devices = new Devices(this.settings, {
    onPress: (action) => this.onPress(action),
    onRepeat: (action) => this.onRepeat(action),
    onUnplug: () => this.screens.pause(),
  });
  private readonly backButton = new BackButton(() => this.onPress(this.page ? "quit" : "pause"));
  private readonly persistence = new Persistence();
  private slowMotion: SlowMotion | null = null;
  private page: Page | undefined;

  constructor(address: Address) {
    const { settings } = this;
    const onChange = (): void => this.onChange();
    const library = new Library(onChange);
    const assets = new AssetCache({ fetchKernel, fetchTerrain }, library, onChange);
    const toggles = new ViewToggles(settings);
    const progress = new ProgressStore(onChange);
    const campaign = new Deferred(() => import("./browser/campaign-pages.ts"), onChange);
    this.services = { settings, progress, library, assets, toggles, campaign };
    const screens = new Screens(address, this.services, onChange);
    const pages = new Pages(screens, this.services, campaign, { onChange, step: this.stepShared });
    this.screens = screens;
    this.menus = new Menus(element("page"), {
      buildPage: (screen) => pages.build(screen),
      onShow: onChange,
      back: screens.stack.pop,
    });
    this.canvas = new GameCanvas(screens, settings, toggles);
    this.soundtrack = new Soundtrack(screens, settings);
    settings.watch(onChange);
    window.addEventListener("resize", () => screens.name === "settings" && this.page?.refresh?.());
    window.addEventListener("online", assets.retry);
    for (const type of ["blur", "beforeunload", "pagehide"])
      window.addEventListener(type, () => this.onFocusChange());
    document.addEventListener("visibilitychange", () => this.onFocusChange());
    // The browser then asks, in its own words, before it reloads or closes the page.
    window.addEventListener("beforeunload", (event) => screens.hasStake && event.preventDefault());
    // A link that is pasted over the open game changes only the fragment, which loads nothing by itself.
    window.addEventListener("hashchange", () => {
      const { missionLink, invitation } = readAddress("", location.hash);
      if (missionLink || invitation) location.reload();
    });
    this.guardDebriefFromTaps();
    acceptDrops((files) => pages.openImports(files));
    this.openAddress(address, pages);
  }

  /** Shows the first screen: whatever the address asks for, or else the title. */
  private openAddress(address: Address, pages: Pages): void {
    const { screens } = this;
    const { library, settings } = this.services;
    const { hunt } = settings.current;
    const terrain = hunt && navigator.onLine ? undefined : offlineTerrain();
    if (terrain && address.seed === null) screens.chooseHunt({ terrain });
    const listing = library.load();
    const draftId = openDraftId();
    if (address.invitation) pages.join(address.invitation);
    else if (draftId) pages.resumeEditing(draftId);
    else if (address.missionLink) pages.openMissionLink(address.missionLink);
    else if (address.place) pages.openPlace(address.place);
    else if (address.operation) pages.openOperations(address.operation);
    // The title can offer an imported terrain only once the imports have been listed.
    else if (address.terrain || hunt?.terrain.startsWith(OWN)) listing.then(() => screens.start());
    else screens.start();
    if (address.invite && !address.invitation) pages.openToFriends();
  }

  frame(seconds: number): void {
    const { screens, governor } = this;
    const began = performance.now();
    this.devices.poll(nowSeconds());
    screens.crew?.frame(Number(document.timeline.currentTime) / 1000);
    const share = screens.liveFlight?.share;
    if (!share?.isRunning) this.stepAlone(seconds);
    this.soundtrack.follow();
    this.canvas.draw(
      share?.isRunning ? share.blend : this.clock.blend,
      this.devices.prompts.names,
      governor.shedding,
    );
    if (screens.name === "replay") this.page?.refresh?.();
    governor.observe(seconds, performance.now() - began);
  }

  /** One step of a shared flight, which has no slow motion. While the page draws no frames, the autopilot flies. */
  private readonly stepShared = (isDrawing: boolean): void => {
    const { screens, soundtrack } = this;
    screens.step(isDrawing ? this.devices.command(screens.flightView) : null);
    soundtrack.worldSpeed = 1;
    soundtrack.step();
  };

  private stepAlone(seconds: number): void {
    const { screens, clock } = this;
    const slowMotion = this.activeSlowMotion();
    const speed = screens.speed * (slowMotion?.advance(seconds) ?? 1);
    for (let steps = clock.advance(seconds, speed); steps > 0 && screens.speed > 0; steps--) {
      screens.step(this.devices.command(screens.flightView));
      const hasFrozen = slowMotion?.observe();
      this.soundtrack.worldSpeed = slowMotion?.speed ?? 1;
      this.soundtrack.step();
      if (hasFrozen) {
        clock.stopAtStep();
        break;
      }
    }
  }

  /** Null unless the player is flying, or watching a replay at normal speed, with full motion. */
  private activeSlowMotion(): SlowMotion | null {
    const { flightView, name: screen, speed } = this.screens;
    const isWatched = screen === "flight" || (screen === "replay" && speed === 1);
    if (!flightView || !isWatched || flightView.scene.isCalm) this.slowMotion = null;
    else if (this.slowMotion?.world !== flightView.world)
      this.slowMotion = new SlowMotion(flightView.world, flightView.seat);
    return this.slowMotion;
  }

  /** Brings the DOM into line with the state machine, the stores and the asset cache. */
  private onChange(): void {
    const { screens, menus } = this;
    const { assets, library, progress, settings } = this.services;
    screens.crew?.follow();
    menus.follow(screens.stack.screens);
    if (menus.page !== this.page) {
      this.page = menus.page;
      this.devices.changeScreen(this.page !== undefined);
    }
    this.backButton.expect(screens.depth);
    showScreen(screens.name);
    showLoading(assets.progress);
    const notices = [...screens.problems, ...progress.notices, ...settings.notices];
    showNotices(assets.error ? [assets.error, ...notices] : notices, {
      retry: assets.error ? assets.retry : null,
      dismiss() {
        for (const store of [progress, settings]) store.dismissNotices();
      },
    });
    this.persistence.askIfDue(screens.name, progress.progress, library.all.length);
    this.page?.refresh?.();
  }

  /** The debrief's buttons come up under a mouse or a thumb that may still be firing. */
  private guardDebriefFromTaps(): void {
    const { screens, mashGuard } = this;
    const note = (): void => {
      if (!this.page && screens.flightView?.seat.outcome) mashGuard.noteInFlight("pointer", nowSeconds());
    };
    const refuse = (event: Event): void => {
      if (event.isTrusted && !mashGuard.admits("pointer", nowSeconds())) event.stopPropagation();
    };
    window.addEventListener("pointerdown", note, true);
    element("page").addEventListener("click", refuse, true);
  }

  private onFocusChange(): void {
    this.screens.pause();
    this.soundtrack.follow();
  }

  private onPress(action: Action): void {
    const { screens, page } = this;
    if (!page) this.mashGuard.noteInFlight(action, nowSeconds());
    else if (!this.mashGuard.admits(action, nowSeconds())) return;
    this.services.toggles.press(action, screens.name);
    const shortcut = page?.shortcuts?.[action];
    if (shortcut) shortcut();
    else if (page) this.move(action);
    else if (action === "pause" || action === "quit") screens.interrupt(action);
  }

  /** Holding a direction runs through a list; holding anything else does it only once. */
  private onRepeat(action: Action): void {
    if (MOVES[action] === "up" || MOVES[action] === "down") this.move(action);
  }

  private move(action: Action): void {
    const move = MOVES[action];
    // While a flight loads the player is already pressing flight keys, so only Back works the menu.
    const isLoadingFlight = this.screens.isStartingFlight && !this.services.assets.error;
    if (move && (!isLoadingFlight || move === "back")) this.menus.move(move);
  }
}
