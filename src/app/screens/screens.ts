/**
 * The game's state machine: which screen is open, which flight runs behind it, and what each choice leads to.
 * It uses no DOM. The menus, the canvas and the sound follow it.
 */
import { SEEDS } from "../../content/catalogue.ts";
import { isRace } from "../../game/missions/scripted/race.ts";
import { type FlightSpec, missionScenario, type Scenario, soloFlight } from "../../game/spec/flight-spec.ts";
import type { MissionFile } from "../../game/spec/mission-format.ts";
import type { Command } from "../../game/state/command.ts";
import { helicopterOf } from "../../game/state/seats.ts";
import type { Checksum } from "../../session/checkpoint.ts";
import type { Library } from "../../storage/library.ts";
import type { ProgressStore } from "../../storage/progress-store.ts";
import type { Place } from "../../storage/settings.ts";
import type { SettingsStore } from "../../storage/settings-store.ts";
import type { FlightHost } from "../flight/flight-host.ts";
import type { FlightView } from "../flight/flight-view.ts";
import { PlayerFlight, type Purpose } from "../flight/player-flight.ts";
import { Tour } from "../flight/tour.ts";
import type { AssetCache } from "../loading/asset-cache.ts";
import type { Deferred } from "../loading/deferred.ts";
import { findTerrain } from "../loading/terrain-names.ts";
import type { Replay } from "../replay/replay.ts";
import type { Address } from "./address.ts";
import { MenuStack } from "./menu-stack.ts";
import { ScenarioChoices } from "./scenario-choices.ts";
import { type Screen, type ScreenName, showsPlayerFlight } from "./screen.ts";
import type { ViewToggles } from "./view-toggles.ts";

/** What the app makes once, as it starts. */
export interface Services {
  readonly settings: SettingsStore;
  readonly progress: ProgressStore;
  readonly library: Library;
  readonly assets: AssetCache;
  readonly toggles: ViewToggles;
  readonly campaign: Deferred<Campaign>;
}

interface Campaign {
  /** Flight school, then the campaign. */
  readonly missions: readonly MissionFile[];
  readonly races: readonly MissionFile[];
  /** Flies a race against the player's best run of it. */
  raceHost(file: MissionFile, screens: Screens, services: Services): FlightHost;
}

/** The friends that the player has invited, or has joined. It is fetched when first needed. */
export interface Crew {
  /** The link that others join by. */
  readonly link: string | null;
  /** How many people are in the player's flight. */
  readonly flying: number;
  /** Call it for each frame. It steps a shared flight. */
  frame(frameSeconds: number): void;
  /** Call it when a screen or a flight may have changed. */
  follow(): void;
  /** Opens its page. The host's has a button for `fly`. */
  open(fly?: () => void): void;
}

/** Behind these screens, the tour is of whichever terrain is loaded. */
const ON_ANY_GROUND: readonly Screen["name"][] = [
  "campaign",
  "ending",
  "progress",
  "races",
  "operation",
  "drafts",
];

export class Screens {
  readonly stack = new MenuStack(() => this.onStackChange());
  /** A flight has been asked for, and starts when its assets have loaded. */
  isStartingFlight = false;
  /** What is wrong with the page's address, a link or a crew's connection. It is shown until the next flight. */
  problems: readonly string[];
  crew: Crew | null = null;
  private flight: PlayerFlight | Tour | null = null;
  /** The address's mission is on its way, and a tour's terrain would hold it up. */
  private awaitsMission = false;
  private readonly choices: ScenarioChoices;

  /** `onChange` is called whenever the stack changes. */
  constructor(
    readonly address: Address,
    private readonly services: Services,
    private readonly onChange: () => void,
  ) {
    this.problems = address.problems;
    this.choices = new ScenarioChoices(services.settings, services.library, address.seed);
  }

  get name(): ScreenName {
    const { assets, campaign } = this.services;
    if (assets.isPending || campaign.isPending || !(this.flight || this.stack.top)) return "loading";
    return this.stack.screens.map(({ name }) => name).findLast((name) => name !== "confirm") ?? "flight";
  }

  /** The pause menu is open, or a screen that was opened from it. */
  get isPaused(): boolean {
    return this.stack.screens[0]?.name === "paused";
  }

  /** Whether closing the page would end a flight in which the player has something to lose. */
  get hasStake(): boolean {
    const { flight, address } = this;
    return flight instanceof PlayerFlight && !address.autopilot && flight.stake !== "";
  }

  /** The player's flight, until it has been recorded. */
  get liveFlight(): PlayerFlight | null {
    const { flight } = this;
    return flight instanceof PlayerFlight && !flight.recorder.isFinished ? flight : null;
  }

  /** What is drawn. Null until the first terrain has loaded. */
  get flightView(): FlightView | null {
    return (this.replay ?? this.flight)?.flightView ?? null;
  }

  /** The drawn world's latest checkpoint. */
  get checkpoint(): Checksum | null {
    return (this.replay ?? this.flight?.session)?.checkpoint ?? null;
  }

  /** Behind the editor, and while a square's terrain is being made, the backdrop stands still and leaves the processor free. */
  get isBackdropHeld(): boolean {
    const { top } = this.stack;
    if (this.stack.screens.some(({ name }) => name === "editor")) return true;
    return top?.name === "imports" && top.step === "square" && top.model.progress !== null;
  }

  /** How fast the drawn world runs: 1 is real time, and 0 is stopped. */
  get speed(): number {
    const { flight, replay, name } = this;
    if (replay) return replay.isPlaying ? replay.speed : 0;
    if (flight instanceof Tour) return this.isBackdropHeld ? 0 : 1;
    // A wreck keeps burning behind the debrief. Otherwise the world stops, so that the player is not shot at.
    if (flight && name === "debrief")
      return helicopterOf(flight.flightView.world, flight.flightView.seat).wreck ? 1 : 0;
    return name === "flight" ? this.services.settings.current.gameSpeed : 0;
  }

  /** How many presses of Back the game has a use for. A flight takes one to pause, and one to ask about giving up. */
  get depth(): number {
    const { screens } = this.stack;
    if (screens.length === 0) return this.flight ? 2 : 0;
    return screens.filter(({ name }) => name !== "title").length;
  }

  /** The Hunt that the title offers. */
  get hunt(): Scenario {
    return this.choices.hunt;
  }

  get freeFlight(): Scenario {
    return this.choices.freeFlight;
  }

  get replay(): Replay | null {
    const { top } = this.stack;
    return top?.name === "replay" ? top.replay : null;
  }

  /** Opens the title, and starts the flight that the address names, if any. `terrain` stands in for the address's own. */
  start(terrain = this.address.terrain): void {
    const found = terrain === undefined ? null : findTerrain(this.services.library, terrain);
    if (found && "id" in found) this.choices.offerHuntOn(found.id);
    else if (found) this.addProblem(found.problem);
    const mission = this.problems.length > 0 ? null : this.address.mission;
    this.awaitsMission = mission !== null && mission !== "hunt";
    this.stack.set({ name: "title" });
    this.awaitsMission = false;
    if (mission === "hunt") this.fly(this.hunt);
    else if (mission)
      this.withCampaign(() => {
        const file = [...this.missions, ...(this.services.campaign.part?.races ?? [])].find(
          ({ id }) => id === mission,
        );
        if (file) this.fly(missionScenario(file));
        else this.preview();
      });
  }

  addProblem(problem: string): void {
    this.problems = [...this.problems, problem];
  }

  /** The address's seed, or else a new one. */
  nextSeed(): number {
    return this.address.seed ?? Math.floor(Math.random() * SEEDS);
  }

  /** Steps the drawn world once. `command` is from the player's controls, and counts only in flight. A shared flight goes on behind a menu, by the autopilot. */
  step(command: Command | null): void {
    const { flight, replay } = this;
    if (replay) {
      replay.step();
    } else if (flight instanceof Tour) {
      flight.step();
      if (flight.flightView.isOver)
        this.flight = new Tour(this.specFor(flight.spec), flight.flightView.renderer);
    } else if (flight && this.name === "flight") {
      flight.step(command);
      if (flight.flightView.isOver && !flight.isShared) this.debrief(flight);
    } else if (flight?.isShared) {
      flight.step(null);
    } else {
      flight?.coast();
    }
  }

  open(name: "more" | "make" | "free-flight" | "campaign" | "progress" | "settings"): void {
    if (name === "campaign" || name === "progress") this.withCampaign(() => this.stack.push({ name }));
    else this.stack.push({ name });
  }

  openBriefing(file: MissionFile): void {
    if (isRace(file)) this.withRaceHost(file, (host) => this.stack.push({ name: "briefing", file, host }));
    else this.stack.push({ name: "briefing", file });
  }

  /** Opens a screen directly over the title. A flight in progress ends, and its records are saved. */
  openOverTitle(screen: Screen): void {
    const { stack, flight } = this;
    if (flight instanceof PlayerFlight) flight.recorder.finish();
    stack.set(stack.top?.name === "title" ? stack.top : { name: "title" }, screen);
  }

  chooseHunt(change: Partial<Place>): void {
    this.choices.choose("hunt", change);
    if (this.stack.top?.name === "title") this.preview(this.hunt);
  }

  chooseFreeFlight(change: Partial<Place>): void {
    this.choices.choose("freeFlight", change);
    this.preview(this.freeFlight);
  }

  /** Runs a tour of this scenario behind the menus. With none, it uses whatever is loaded. */
  preview(scenario = this.loadedScenario() ?? this.hunt): void {
    this.isStartingFlight = false;
    this.services.assets.request(scenario, (renderer) => {
      const isTouring = this.flight instanceof Tour && this.flight.flightView.renderer === renderer;
      if (!isTouring) this.flight = new Tour(this.specFor(scenario), renderer);
    });
  }

  /** Runs a tour of this terrain behind the menus, under the sky that is loaded if it can. */
  previewOn(terrain: string): void {
    const loaded = this.loadedScenario();
    this.preview(loaded?.terrain === terrain ? loaded : { ...this.hunt, terrain });
  }

  fly(scenario: Scenario, host?: FlightHost): void {
    const { mode } = scenario;
    // The title shows the record of the terrain that it offers, so it offers the last one flown.
    if (mode.type === "hunt") this.choices.choose("hunt", scenario);
    if (!host && mode.type === "mission" && isRace(mode.file))
      this.withRaceHost(mode.file, (host) => this.fly(scenario, host));
    else this.takeOff(this.specFor(scenario), { host });
  }

  /** Loads what the flight needs, then closes the menus and starts it. */
  takeOff(spec: FlightSpec, purpose: Purpose = {}): void {
    const { assets, settings, progress, toggles } = this.services;
    this.isStartingFlight = true;
    this.problems = [];
    assets.request(spec, (renderer) => {
      const options = { view: settings.current.view, isAutopiloted: this.address.autopilot, ...purpose };
      this.flight = new PlayerFlight(spec, renderer, progress, options);
      this.isStartingFlight = false;
      toggles.reset();
      this.stack.set();
    });
  }

  /** Pauses the player's flight or a replay. The page may be about to close, so a Hunt's score is saved. */
  pause(): void {
    const { flight, replay } = this;
    if (replay?.isPlaying) replay.toggle();
    if (!(flight instanceof PlayerFlight) || this.name !== "flight") return;
    flight.recorder.saveScore();
    this.stack.set({ name: "paused", flight });
  }

  /** A key in flight: pause, or give up, which starts a race again at once. */
  interrupt(action: "pause" | "quit"): void {
    const { flight } = this;
    if (!(flight instanceof PlayerFlight)) return;
    if (action === "quit" && flight.isRace && !flight.isGuest) this.restart(flight);
    else if (action === "pause" && flight.host?.isTest) this.debrief(flight);
    else if (action === "pause" || flight.isRace) this.pause();
  }

  resume(): void {
    this.stack.set();
  }

  restart(flight: PlayerFlight): void {
    this.endFlight(flight, "Restart", () => this.fly(flight.spec, flight.host));
  }

  giveUp(flight: PlayerFlight): void {
    this.endFlight(flight, "Give up", () => this.debrief(flight));
  }

  /** Returns from a debrief to the operation or the campaign that the flight was part of, or else to the title. */
  leave(flight: PlayerFlight): void {
    const { sortie } = flight.recorder;
    if (flight.isGuest && this.crew) this.crew.open();
    else if (sortie) sortie.carryOn();
    else if (flight.host) flight.host.leave();
    else if (this.campaignIndex(flight) >= 0) this.stack.set({ name: "title" }, { name: "campaign" });
    else this.stack.set({ name: "title" });
  }

  /** The mission that follows a won campaign mission, if there is one. */
  nextMission(flight: PlayerFlight): MissionFile | null {
    const index = this.campaignIndex(flight);
    const isWon = flight.flightView.seat.outcome === "won";
    return (isWon && index >= 0 && this.missions[index + 1]) || null;
  }

  continueCampaign(file: MissionFile): void {
    this.stack.set({ name: "title" }, { name: "campaign" }, { name: "briefing", file });
  }

  /** Whether this flight won the campaign's last mission. */
  endsCampaign(flight: PlayerFlight): boolean {
    const isWon = flight.flightView.seat.outcome === "won";
    return isWon && this.campaignIndex(flight) >= 0 && !this.nextMission(flight);
  }

  endCampaign(): void {
    this.stack.set({ name: "title" }, { name: "campaign" }, { name: "ending" });
  }

  /** The replay's code is fetched first. If the player has left the debrief by then, nothing opens. */
  async watchReplay(flight: PlayerFlight): Promise<void> {
    const { Replay } = await import("../replay/replay.ts");
    const { settings, toggles } = this.services;
    const { top } = this.stack;
    if (top?.name !== "debrief" || top.flight !== flight) return;
    toggles.reset();
    this.stack.push({ name: "replay", replay: new Replay(flight, settings.current.view) });
  }

  /** Ends a flight and calls `next`. If anything would be lost, the player is first told what, and must choose `answer`. */
  private endFlight({ recorder, stake }: PlayerFlight, answer: string, next: () => void): void {
    const onYes = (): void => {
      recorder.finish();
      next();
    };
    if (stake) this.stack.push({ name: "confirm", question: `${answer}? ${stake}`, answer, onYes });
    else onYes();
  }

  private debrief(flight: PlayerFlight): void {
    const report = flight.recorder.finish();
    if (flight.host?.isTest) flight.host.leave();
    else this.stack.set({ name: "debrief", flight, report });
  }

  /** Puts the right tour behind the screen that has come to the top. */
  private onStackChange(): void {
    const top = this.awaitsMission ? undefined : this.stack.top;
    if (top?.name === "title" || top?.name === "more" || top?.name === "make") this.preview(this.hunt);
    else if (top?.name === "briefing") this.preview(missionScenario(top.file));
    else if (top?.name === "free-flight") this.preview(this.freeFlight);
    else if (top && ON_ANY_GROUND.includes(top.name)) this.preview();
    else if (
      top?.name === "imports" &&
      (top.step === "list" || top.step === "find") &&
      !showsPlayerFlight(this.stack.screens[0].name)
    )
      this.preview();
    else if (top?.name === "imports" && top.step === "details")
      this.preview(top.entry.kind === "terrain" ? { ...this.hunt, terrain: top.entry.id } : undefined);
    else if (top && "war" in top) this.previewOn(top.war.setup.terrain);
    this.onChange();
  }

  /** Empty until the campaign has been fetched, which is before any of its missions can be flown. */
  private get missions(): readonly MissionFile[] {
    return this.services.campaign.part?.missions ?? [];
  }

  /** Fetches the campaign if need be, and calls `next` unless the player has gone elsewhere by then. */
  private withCampaign(next: (campaign: Campaign) => void): void {
    const { top } = this.stack;
    this.services.campaign.request((part) => this.stack.top === top && next(part));
  }

  private withRaceHost(file: MissionFile, next: (host: FlightHost) => void): void {
    this.withCampaign(({ raceHost }) => next(raceHost(file, this, this.services)));
  }

  private loadedScenario(): Scenario | null {
    const spec = this.flight?.spec;
    return spec && this.services.assets.cachedRenderer(spec) ? spec : null;
  }

  private campaignIndex({ spec: { mode } }: PlayerFlight): number {
    return mode.type === "mission" ? this.missions.indexOf(mode.file) : -1;
  }

  specFor(scenario: Scenario): FlightSpec {
    return soloFlight(scenario, this.nextSeed(), this.services.settings.current.difficulty);
  }
}
