/** Wires the game together, runs each frame, and routes each press. The state machine is in screens/screens.ts. */

import { shippedMissions } from "../content/shipped-missions.ts";
import type { Action } from "../input/bindings.ts";
import { MashGuard } from "../input/mash-guard.ts";
import { MOVES } from "../input/moves.ts";
import { Library } from "../storage/library.ts";
import { ProgressStore } from "../storage/progress-store.ts";
import { SettingsStore } from "../storage/settings-store.ts";
import { element } from "../ui/dom.ts";
import { acceptDrops } from "../ui/files.ts";
import { Menus } from "../ui/menus.ts";
import type { Page } from "../ui/page.ts";
import { showLoading, showNotices, showScreen } from "../ui/status.ts";
import { Devices } from "./browser/devices.ts";
import { GameCanvas } from "./browser/game-canvas.ts";
import { Pages } from "./browser/pages.ts";
import { Soundtrack } from "./browser/soundtrack.ts";
import { Clock } from "./flight/clock.ts";
import { SlowMotion } from "./flight/slow-motion.ts";
import { AssetCache } from "./loading/asset-cache.ts";
import { fetchKernel, fetchTerrain } from "./loading/downloads.ts";
import { offlineTerrain } from "./loading/offline.ts";
import type { Address } from "./screens/address.ts";
import { type Screen, showsPlayerFlight } from "./screens/screen.ts";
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
  private readonly mashGuard = new MashGuard();
  private readonly devices = new Devices(this.settings, {
    onPress: (action) => this.onPress(action),
    onRepeat: (action) => this.onRepeat(action),
    onUnplug: () => this.screens.pause(),
  });
  private slowMotion: SlowMotion | null = null;
  private page: Page | undefined;

  constructor(address: Address) {
    const { settings } = this;
    const onChange = (): void => this.onChange();
    const library = new Library(onChange);
    const assets = new AssetCache({ fetchKernel, fetchTerrain }, library, onChange);
    const toggles = new ViewToggles(settings);
    const progress = new ProgressStore(onChange);
    this.services = { settings, progress, library, assets, toggles, missions: shippedMissions() };
    const screens = new Screens(address, this.services, onChange);
    const pages = new Pages(screens, this.services, onChange);
    this.screens = screens;
    this.menus = new Menus(element("page"), {
      buildPage: (screen) => pages.build(screen),
      onShow: onChange,
      back: screens.stack.pop,
    });
    this.canvas = new GameCanvas(screens, settings, toggles);
    this.soundtrack = new Soundtrack(screens, settings);
    settings.watch(onChange);
    window.addEventListener("online", assets.retry);
    window.addEventListener("blur", () => this.onFocusChange());
    document.addEventListener("visibilitychange", () => this.onFocusChange());
    acceptDrops((files) => pages.openImports(files));
    const terrain = offlineTerrain();
    if (terrain && address.seed === null) screens.chooseHunt({ terrain });
    library.load();
    screens.start();
  }

  frame(seconds: number): void {
    const { screens, clock } = this;
    this.devices.poll(nowSeconds());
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
    this.soundtrack.follow();
    this.canvas.draw(clock.blend, this.devices.prompts.names);
    if (screens.name === "replay") this.page?.refresh?.();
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
    const { assets, progress, settings } = this.services;
    menus.follow(screens.stack.screens);
    if (menus.page !== this.page) {
      if (!this.page && showsPlayerFlight(screens.name)) this.mashGuard.raise(nowSeconds());
      this.page = menus.page;
      this.devices.changeScreen(this.page !== undefined);
    }
    showScreen(screens.name);
    showLoading(assets.progress);
    const notices = [...screens.addressProblems, ...progress.notices, ...settings.notices];
    if (assets.error) showNotices([assets.error, ...notices], assets.retry);
    else showNotices(notices, null);
    this.page?.refresh?.();
  }

  private onFocusChange(): void {
    this.screens.pause();
    this.soundtrack.follow();
  }

  private onPress(action: Action): void {
    const { screens, page } = this;
    if (!this.mashGuard.admits(action, nowSeconds()) && page) return;
    // A replay has views of its own, so there the View key leaves the setting alone.
    if (!page || (screens.name === "replay" && action !== "view") || action === "detail")
      this.services.toggles.press(action);
    const shortcut = page?.shortcuts?.[action];
    if (shortcut) shortcut();
    else if (page) this.move(action);
    else if (action === "pause") screens.pause();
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
