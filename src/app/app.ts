/** The work of one frame, and where each press goes. What follows what is in flow.ts. */

import type { Action } from "../input/bindings.ts";
import { MashGuard } from "../input/mash-guard.ts";
import { MOVES } from "../input/moves.ts";
import { SettingsStore } from "../storage/settings-store.ts";
import { element } from "../ui/dom.ts";
import { acceptDrops } from "../ui/files.ts";
import { isScenery, type Page } from "../ui/page.ts";
import { showLoading, showNotices, showScreen } from "../ui/status.ts";
import { Devices } from "./browser/devices.ts";
import { Presenter } from "./browser/game-canvas.ts";
import { Soundtrack } from "./browser/soundtrack.ts";
import { Clock } from "./flight/clock.ts";
import { SlowMotion } from "./flight/slow-motion.ts";
import { keptTerrain } from "./loading/offline.ts";
import type { Address } from "./screens/address.ts";
import { Flow } from "./screens/screens.ts";
import { Switches } from "./screens/view-toggles.ts";

function nowSeconds(): number {
  return performance.now() / 1000;
}

export class App {
  readonly presenter: Presenter;
  private readonly flow: Flow;
  private readonly soundtrack: Soundtrack;
  private readonly settings = new SettingsStore();
  private readonly switches = new Switches(this.settings);
  private readonly clock = new Clock();
  private readonly mashGuard = new MashGuard();
  private readonly devices = new Devices(this.settings, {
    onPress: (action) => this.onPress(action),
    onRepeat: (action) => this.onRepeat(action),
    onUnplug: () => this.flow.pause(),
  });
  private slowMotion: SlowMotion | null = null;
  private page: Page | undefined;

  constructor(address: Address) {
    this.flow = new Flow(address, this.settings, this.switches, element("page"), () => this.onChange());
    this.presenter = new Presenter(this.flow, this.switches);
    this.soundtrack = new Soundtrack(this.flow);
    this.settings.watch(() => this.onChange());
    window.addEventListener("blur", () => this.onAbsence());
    document.addEventListener("visibilitychange", () => this.onAbsence());
    acceptDrops((files) => this.flow.openImports(files));
    const terrain = keptTerrain();
    if (terrain && address.seed === null) this.flow.chosen.hunt = { ...this.flow.chosen.hunt, terrain };
    this.flow.begin();
  }

  frame(seconds: number): void {
    const { flow, clock } = this;
    this.devices.poll(nowSeconds());
    const slowMotion = this.slowMotionOnShow();
    const speed = flow.speed * (slowMotion?.advance(seconds) ?? 1);
    for (let steps = clock.advance(seconds, speed); steps > 0 && flow.speed > 0; steps--) {
      flow.step(this.devices.command(flow.flightView));
      const hasFrozen = slowMotion?.observe();
      this.soundtrack.worldSpeed = slowMotion?.speed ?? 1;
      this.soundtrack.step();
      if (hasFrozen) {
        clock.stopAtStep();
        break;
      }
    }
    this.soundtrack.follow();
    this.presenter.draw(clock.blend, this.devices.prompts.names);
  }

  /** Null unless the player is flying, or watching a replay at normal speed, with full motion. */
  private slowMotionOnShow(): SlowMotion | null {
    const { flightView, screen, speed } = this.flow;
    const isWatched = screen === "flight" || (screen === "replay" && speed === 1);
    if (!flightView || !isWatched || flightView.scene.isCalm) this.slowMotion = null;
    else if (this.slowMotion?.world !== flightView.world)
      this.slowMotion = new SlowMotion(flightView.world, flightView.seat);
    return this.slowMotion;
  }

  private onChange(): void {
    const { screen, notices, theatre, menus } = this.flow;
    if (menus.top !== this.page) {
      if (!this.page && !isScenery(screen)) this.mashGuard.raise(nowSeconds());
      this.page = menus.top;
      this.devices.changeScreen(this.page !== undefined);
    }
    showScreen(screen);
    showLoading(theatre.progress);
    showNotices(notices, theatre.problem ? theatre.retry : null);
    this.page?.refresh?.();
  }

  private onAbsence(): void {
    this.flow.pause();
    this.soundtrack.follow();
  }

  private onPress(action: Action): void {
    const { flow, page } = this;
    if (!this.mashGuard.admits(action, nowSeconds()) && page) return;
    if (!page || (page.screen === "replay" && action !== "view") || action === "detail")
      this.switches.press(action);
    const shortcut = page?.shortcuts?.[action];
    if (shortcut) shortcut();
    else if (page) this.move(action);
    else if (action === "pause") flow.pause();
  }

  /** Holding a direction runs through a list; holding anything else does it only once. */
  private onRepeat(action: Action): void {
    if (MOVES[action] === "up" || MOVES[action] === "down") this.move(action);
  }

  private move(action: Action): void {
    const { menus, isBoarding, theatre } = this.flow;
    const move = MOVES[action];
    // While a flight loads, hands are already on its keys.
    if (move && (!isBoarding || theatre.problem || move === "back")) menus.move(move);
  }
}
