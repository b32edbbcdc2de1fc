/** The flow from screen to screen, and the work of one frame. */
import type { Speakers } from "../audio/speakers.ts";
import { SEEDS, terrainForSeed } from "../content/catalogue.ts";
import { DIFFICULTY_NAMES, type DifficultyName } from "../game/difficulty.ts";
import { Hunt, startHunt } from "../game/missions/hunt.ts";
import { playerOf, STEP_SECONDS } from "../game/world.ts";
import { STYLES } from "../hud/indicators.ts";
import { type Action, NUMBERED } from "../input/bindings.ts";
import { Keyboard } from "../input/keyboard.ts";
import type { Stage } from "../render/stage.ts";
import type { View } from "../render/viewpoint.ts";
import { isScenery, type Screen, type Screens } from "../ui/screens.ts";
import type { Address } from "./address.ts";
import { Clock } from "./clock.ts";
import type { Display } from "./display.ts";
import { DETAILS } from "./pixel-grid.ts";
import type { Drawn } from "./probe.ts";
import { DEFAULT_OPTIONS, Sortie } from "./sortie.ts";
import { cycled, Theatre } from "./theatre.ts";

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
  private difficulty: DifficultyName = "normal";
  private options = DEFAULT_OPTIONS;
  private isLoading = false;
  private detail: (typeof DETAILS)[number] = DETAILS[0];
  private readonly theatre: Theatre;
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
    window.addEventListener("blur", () => this.pause());
    document.addEventListener("visibilitychange", () => this.pause());
    this.theatre = new Theatre(terrainForSeed(this.drawSeed()));
    this.load();
  }

  frame(seconds: number): void {
    if (this.screen !== "paused") {
      for (let steps = this.clock.advance(seconds); steps > 0; steps--) this.step();
    }
    const { sortie, display, drawn, screen } = this;
    if (!sortie) return;
    const frame = display.prepare(sortie.stage.kernel, this.detail);
    sortie.draw(frame, display.surface, this.clock.blend, screen === "flight" ? this.options : null);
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
    sortie.step(isScenery(screen) || this.address.autopilot ? null : command);
    if (screen === "flight") this.speakers.step(world);
    if (sortie.endTick === null || (world.tick - sortie.endTick) * STEP_SECONDS < LAST_LOOK_SECONDS) return;
    if (screen === "title") this.start("title");
    if (screen === "flight") {
      this.screens.fill("fate", playerOf(world).wreck ? "You are down" : "Out of fuel");
      const wave = world.mission instanceof Hunt ? world.mission.wave : 0;
      this.screens.summarise(world.tally, wave, sortie.endTick * STEP_SECONDS);
      this.show("debrief");
    }
  }

  private onPress(action: Action): void {
    const { screen, sortie } = this;
    this.speakers.unlock();
    if (action === "detail") {
      this.detail = cycled(DETAILS, this.detail, 1);
      this.screens.fill("detail", `${this.detail}x`);
    } else if (screen === "loading" || screen === "title") {
      this.choose(action);
    } else if (screen === "flight") {
      if (action === "pause") this.pause();
      const { options } = this;
      if (action === "map") this.options = { ...options, showsMap: !options.showsMap };
      if (action === "nightVision") this.options = { ...options, hasNightVision: !options.hasNightVision };
      if (action === "indicators") this.options = { ...options, style: cycled(STYLES, options.style, 1) };
      if (action === "view" && sortie) {
        this.view = this.view === "cockpit" ? "chase" : "cockpit";
        sortie.scene.viewpoint.chosen = this.view;
      }
    } else if (screen === "paused") {
      if (action === "pause" || action === "confirm") this.show("flight");
      if (action === "quit") this.start("title");
    } else if (action === "confirm" || action === "pause") {
      this.start(action === "confirm" ? "flight" : "title");
    }
  }

  /** On the title, the arrow keys choose the terrain and the sky, and the first three numbers the difficulty. */
  private choose(action: Action): void {
    const terrains = Number(action === "turnRight") - Number(action === "turnLeft");
    const skies = Number(action === "back") - Number(action === "forward");
    this.difficulty = DIFFICULTY_NAMES[NUMBERED.indexOf(action)] ?? this.difficulty;
    this.screens.fill("difficulty", this.difficulty);
    if (action === "confirm") {
      this.screens.say([]);
      if (this.screen === "title") this.start("flight");
      else this.isImpatient = true;
    } else if ((terrains !== 0 || skies !== 0) && !this.isImpatient) {
      this.theatre.turn(terrains, skies);
    } else {
      return;
    }
    if (this.screen !== "flight") this.load();
  }

  private async load(): Promise<void> {
    if (this.isLoading) return;
    this.isLoading = true;
    this.show("loading");
    try {
      this.stage = await this.theatre.load((share) => this.screens.progress(share));
      this.screens.fill("terrain", this.stage.terrain.name);
      this.screens.fill("sky", this.theatre.sky.name);
      this.start(this.isImpatient ? "flight" : "title");
    } catch (error) {
      this.screens.say([`Could not load ${(error as Error).message}.`, "Press Enter to try again."]);
    } finally {
      this.isLoading = false;
      this.isImpatient = false;
    }
  }

  private drawSeed(): number {
    return this.address.seed ?? Math.floor(Math.random() * SEEDS);
  }

  private start(screen: "title" | "flight"): void {
    const { stage } = this;
    if (!stage) return;
    this.options = { ...this.options, showsMap: false };
    this.sortie = new Sortie(
      stage,
      startHunt({
        terrain: stage.terrain,
        models: stage.models,
        seed: this.drawSeed(),
        difficulty: this.difficulty,
      }),
      screen === "title" ? "tour" : this.view,
    );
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
