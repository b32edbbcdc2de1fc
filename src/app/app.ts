/** The flow from screen to screen, and the work of one frame. */
import type { Speakers } from "../audio/speakers.ts";
import { Hunt, startHunt } from "../game/missions/hunt.ts";
import { STEP_SECONDS } from "../game/world.ts";
import type { Action } from "../input/bindings.ts";
import { Keyboard } from "../input/keyboard.ts";
import type { Stage } from "../render/stage.ts";
import type { View } from "../render/viewpoint.ts";
import type { Screen, Screens } from "../ui/screens.ts";
import { type Address, SEEDS } from "./address.ts";
import { Clock } from "./clock.ts";
import type { Display } from "./display.ts";
import type { Drawn } from "./probe.ts";
import { Sortie } from "./sortie.ts";

/** The player watches the wreck fall for this long before the summary. */
const LAST_LOOK_SECONDS = 2.5;

export class App {
  readonly drawn: Drawn = { screen: "loading", sortie: null, width: 0, height: 0, blend: 0 };
  private screen: Screen = "loading";
  private stage: Stage | null = null;
  private sortie: Sortie | null = null;
  private view: View = "cockpit";
  /** A flight was asked for before there was anything to fly over. */
  private isImpatient: boolean;
  private readonly clock = new Clock();
  private readonly keyboard = new Keyboard(window, (action) => this.onPress(action));

  constructor(
    private readonly address: Address,
    private readonly display: Display,
    private readonly screens: Screens,
    private readonly speakers: Speakers,
  ) {
    this.isImpatient = address.mission !== null;
    screens.say(address.problems);
    this.show("loading");
    window.addEventListener("blur", () => this.pause());
    document.addEventListener("visibilitychange", () => this.pause());
  }

  begin(stage: Stage): void {
    this.stage = stage;
    this.start(this.isImpatient ? "flight" : "title");
  }

  frame(seconds: number): void {
    if (this.screen !== "paused") {
      for (let steps = this.clock.advance(seconds); steps > 0; steps--) this.step();
    }
    const { sortie, display, drawn, screen } = this;
    if (!sortie) return;
    const frame = display.prepare(sortie.stage.kernel);
    sortie.draw(frame, display.surface, this.clock.blend, screen !== "title");
    display.show(frame);
    drawn.screen = screen;
    drawn.sortie = sortie;
    drawn.width = display.surface.width;
    drawn.height = display.surface.height;
    drawn.blend = this.clock.blend;
  }

  private step(): void {
    const { sortie, screen } = this;
    if (!sortie) return;
    const { world } = sortie;
    const command = this.keyboard.command();
    sortie.step(screen === "title" || this.address.autopilot ? null : command);
    if (screen === "flight") this.speakers.step(world);
    if (sortie.endTick === null || (world.tick - sortie.endTick) * STEP_SECONDS < LAST_LOOK_SECONDS) return;
    if (screen === "title") this.start("title");
    if (screen === "flight") {
      const wave = world.mission instanceof Hunt ? world.mission.wave : 0;
      this.screens.summarise(world.tally, wave, sortie.endTick * STEP_SECONDS);
      this.show("debrief");
    }
  }

  private onPress(action: Action): void {
    const { screen, sortie } = this;
    this.speakers.unlock();
    if (screen === "loading") {
      this.isImpatient ||= action === "confirm";
    } else if (screen === "flight") {
      if (action === "pause") this.pause();
      if (action === "view" && sortie) {
        this.view = this.view === "cockpit" ? "chase" : "cockpit";
        sortie.scene.viewpoint.chosen = this.view;
      }
    } else if (screen === "paused") {
      if (action === "pause" || action === "confirm") this.show("flight");
    } else if (action === "confirm") {
      this.screens.say([]);
      this.start("flight");
    } else if (action === "pause" && screen === "debrief") {
      this.start("title");
    }
  }

  private start(screen: "title" | "flight"): void {
    const { stage } = this;
    if (!stage) return;
    const seed = this.address.seed ?? Math.floor(Math.random() * SEEDS);
    this.sortie = new Sortie(stage, startHunt(stage.terrain, seed), screen === "title" ? "tour" : this.view);
    this.show(screen);
  }

  private pause(): void {
    if (this.screen === "flight") this.show("paused");
  }

  private show(screen: Screen): void {
    this.screen = screen;
    this.screens.show(screen);
    this.keyboard.forgetTaps();
    if (screen !== "flight") this.speakers.silence();
  }
}
