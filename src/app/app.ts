/** The work of one frame, and where each key goes. What follows what is in flow.ts. */
import type { Speakers } from "../audio/speakers.ts";
import type { Action } from "../input/bindings.ts";
import { Keyboard } from "../input/keyboard.ts";
import { MashGuard } from "../input/mash-guard.ts";
import { MOVES } from "../input/moves.ts";
import { Captions } from "../ui/captions.ts";
import { element } from "../ui/dom.ts";
import { isScenery, type Page } from "../ui/page.ts";
import { showLoading, showNotices, showScreen } from "../ui/status.ts";
import type { Address } from "./address.ts";
import { Clock } from "./clock.ts";
import type { Display } from "./display.ts";
import { Flow } from "./flow.ts";
import type { Drawn } from "./probe.ts";
import { Switches } from "./switches.ts";

function nowSeconds(): number {
  return performance.now() / 1000;
}

export class App {
  readonly drawn: Drawn = { screen: "loading", sortie: null, width: 0, height: 0, blend: 0 };
  private readonly flow: Flow;
  private readonly switches = new Switches();
  private readonly clock = new Clock();
  private readonly captions = new Captions(element("captions"));
  private readonly mashGuard = new MashGuard();
  private readonly keyboard = new Keyboard(
    window,
    (action) => this.onPress(action),
    (action) => this.onRepeat(action),
  );
  private page: Page | undefined;
  private isHeard = false;

  constructor(
    address: Address,
    private readonly display: Display,
    private readonly speakers: Speakers,
  ) {
    this.flow = new Flow(address, this.switches, element("page"), () => this.onChange());
    window.addEventListener("blur", () => this.onAbsence());
    document.addEventListener("visibilitychange", () => this.onAbsence());
    window.addEventListener("click", () => speakers.unlock());
    this.flow.begin();
  }

  frame(seconds: number): void {
    const { flow, clock } = this;
    for (let steps = clock.advance(seconds, flow.speed); steps > 0 && flow.speed > 0; steps--) {
      flow.step(this.keyboard.command());
      if (this.listen() && flow.sortie) this.speakers.step(flow.sortie.world);
    }
    this.listen();
    this.draw();
  }

  private draw(): void {
    const { display, drawn, switches } = this;
    const { sortie, screen, menus } = this.flow;
    if (!sortie) return;
    const { blend } = this.clock;
    const hasHud = screen === "flight" || screen === "replay";
    if (hasHud) sortie.scene.viewpoint.chosen = switches.view;
    const frame = display.prepare(sortie.stage.kernel, switches.detail);
    sortie.draw(frame, display.surface, blend, hasHud ? switches.options : null);
    display.show(frame);
    this.captions.show(hasHud && !switches.options.showsMap ? sortie.world.mission : null);
    if (screen === "replay") menus.top?.refresh?.();
    drawn.screen = screen;
    drawn.sortie = sortie;
    drawn.width = display.surface.width;
    drawn.height = display.surface.height;
    drawn.blend = blend;
  }

  /** Returns whether the world on show is heard, and cuts the sound off when it stops being. */
  private listen(): boolean {
    const { screen, speed } = this.flow;
    const wasHeard = this.isHeard;
    this.isHeard = screen === "flight" || (screen === "replay" && speed === 1);
    if (wasHeard && !this.isHeard) this.speakers.silence();
    return this.isHeard;
  }

  private onChange(): void {
    const { screen, notices, theatre, menus } = this.flow;
    if (menus.top !== this.page) {
      if (!this.page && !isScenery(screen)) this.mashGuard.raise(nowSeconds());
      this.page = menus.top;
      this.keyboard.forgetPresses();
    }
    showScreen(screen);
    showLoading(theatre.progress);
    showNotices(notices);
    this.page?.refresh?.();
  }

  private onAbsence(): void {
    this.flow.pause();
    // A hidden tab gets no frames, so the silence cannot wait for the next one.
    this.listen();
  }

  private onPress(action: Action): void {
    const { flow, page } = this;
    this.speakers.unlock();
    if (!this.mashGuard.admits(action, nowSeconds()) && page) return;
    if (!page || page.screen === "replay" || action === "detail") this.switches.press(action);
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
