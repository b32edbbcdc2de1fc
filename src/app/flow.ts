/** The flow from screen to screen: which page is up, which world is on show, and who flies it. */
import { SEEDS, TERRAIN_IDS, terrainForSeed } from "../content/catalogue.ts";
import { shippedMissions } from "../content/shipped-missions.ts";
import { type Command, idleCommand } from "../game/command.ts";
import { startHunt } from "../game/missions/hunt.ts";
import { playerOf, type Setup } from "../game/world.ts";
import type { Stage } from "../render/stage.ts";
import { Library, OWN } from "../storage/library.ts";
import { ProgressStore } from "../storage/progress-store.ts";
import type { SettingsStore } from "../storage/settings-store.ts";
import type { Terrain } from "../terrain/terrain.ts";
import type { FlightPlan, Lobby } from "../ui/lobby.ts";
import { Menus } from "../ui/menus.ts";
import type { Screen } from "../ui/page.ts";
import { briefingPage } from "../ui/pages/briefing.ts";
import { campaignPage } from "../ui/pages/campaign.ts";
import { debriefPage } from "../ui/pages/debrief.ts";
import { pausePage } from "../ui/pages/pause.ts";
import { replayPage } from "../ui/pages/replay.ts";
import { settingsPage } from "../ui/pages/settings.ts";
import { titlePage } from "../ui/pages/title.ts";
import type { Address } from "./address.ts";
import { Flight, startWorld } from "./flight.ts";
import { Replay } from "./replay.ts";
import { terrainName } from "./shipped.ts";
import { Sortie } from "./sortie.ts";
import type { Switches } from "./switches.ts";
import { Theatre } from "./theatre.ts";

/** What is on show: a flight behind the menus, the player's own, or that again. */
type Act =
  | { readonly kind: "tour"; readonly sortie: Sortie; readonly plan: FlightPlan }
  | { readonly kind: "flight"; readonly sortie: Sortie; readonly flight: Flight }
  | { readonly kind: "replay"; readonly replay: Replay };

export class Flow implements Lobby {
  readonly menus: Menus;
  readonly store: ProgressStore;
  readonly theatre: Theatre;
  readonly missions = shippedMissions();
  readonly library: Library;
  readonly chosen: Lobby["chosen"];
  /** A flight has been asked for, and starts when its stage is ready. */
  isBoarding = false;
  private act: Act | null = null;
  /** The plan of the last tour or flight, whose stage is the one at hand. */
  private staged: FlightPlan | null = null;
  private addressProblems: readonly string[];

  /** `onChange` hears of whatever may change the screen, the notices or what a page shows. */
  constructor(
    private readonly address: Address,
    readonly settings: SettingsStore,
    private readonly switches: Switches,
    holder: HTMLElement,
    onChange: () => void,
  ) {
    this.menus = new Menus(holder, onChange);
    this.store = new ProgressStore(onChange);
    this.library = new Library(() => {
      if (!this.terrains.has(this.chosen.hunt.terrain))
        this.chosen.hunt = { ...this.chosen.hunt, terrain: hunt.terrain };
      onChange();
    });
    this.theatre = new Theatre(this.library, onChange);
    this.addressProblems = address.problems;
    const hunt = { terrain: terrainForSeed(this.drawSeed()), hour: "day", weather: "clear" } as const;
    this.chosen = { hunt };
  }

  get terrains(): ReadonlyMap<string, string> {
    const own = this.library.all.filter(({ kind }) => kind === "terrain");
    return new Map([
      ...TERRAIN_IDS.map((id) => [id, terrainName(id)] as const),
      ...own.map(({ name }) => [OWN + name, name] as const),
    ]);
  }

  get screen(): Screen {
    return this.theatre.isWaiting ? "loading" : (this.menus.top?.screen ?? "flight");
  }

  /** The pause menu is up, or a page that was opened from it. */
  get isPaused(): boolean {
    return this.menus.bottom?.screen === "paused";
  }

  get sortie(): Sortie | null {
    return this.act?.kind === "replay" ? this.act.replay.sortie : (this.act?.sortie ?? null);
  }

  get notices(): readonly string[] {
    const { problem } = this.theatre;
    return [
      ...(problem ? [problem] : []),
      ...this.addressProblems,
      ...this.store.notices,
      ...this.settings.notices,
    ];
  }

  /** How fast the world on show runs: 1 is life, and 0 is not at all. */
  get speed(): number {
    const { act, screen } = this;
    if (act?.kind === "replay") return act.replay.isPlaying ? act.replay.speed : 0;
    // A wreck burns on behind the debrief, but a pilot who is reading is not left to be shot at.
    if (act?.kind === "flight" && screen === "debrief") return playerOf(act.sortie.world).wreck ? 1 : 0;
    if (act?.kind === "tour") return 1;
    return screen === "flight" ? this.settings.current.gameSpeed : 0;
  }

  /** Opens the title, and whichever flight the address names. */
  begin(): void {
    const { mission } = this.address;
    const file = this.missions.find(({ id }) => id === mission);
    this.library.load();
    this.menus.open(titlePage(this));
    if (file) this.fly({ kind: "mission", setting: file });
    else if (mission === "hunt") this.fly({ kind: "hunt", setting: this.chosen.hunt });
  }

  /** `asked` is what the player's controls say. */
  step(asked: Command): void {
    const { act } = this;
    if (act?.kind === "replay") {
      act.replay.step();
    } else if (act?.kind === "tour") {
      act.sortie.step(null);
      if (act.sortie.isOver) this.tour(act.plan, act.sortie.stage);
    } else if (act && this.screen === "flight") {
      act.sortie.step(act.flight.command(asked));
      act.flight.observe();
      if (act.sortie.isOver) this.debrief(act.flight, act.sortie);
    } else {
      act?.sortie.step(idleCommand());
    }
  }

  preview(asked: FlightPlan | null): void {
    const staged = this.staged && this.theatre.stageFor(this.staged) && this.staged;
    const plan = asked ?? staged ?? { kind: "hunt", setting: this.chosen.hunt };
    this.isBoarding = false;
    this.theatre.request(plan, (stage) => {
      if (this.act?.kind !== "tour" || this.act.sortie.stage !== stage) this.tour(plan, stage);
    });
  }

  fly(plan: FlightPlan): void {
    this.isBoarding = true;
    this.addressProblems = [];
    this.theatre.request(plan, (stage) => {
      const flight = new Flight(plan, this.setupOn(stage), this.address.autopilot, this.store);
      this.act = {
        kind: "flight",
        flight,
        sortie: new Sortie(stage, flight.world, this.settings.current.view),
      };
      this.staged = plan;
      this.isBoarding = false;
      this.switches.showsMap = false;
      this.menus.open();
    });
  }

  terrainOf(plan: FlightPlan): Terrain | null {
    return this.theatre.stageFor(plan)?.terrain ?? null;
  }

  async openImports(files: readonly File[]): Promise<void> {
    this.pause();
    const { listPage } = await import("../ui/imports/list-page.ts");
    if (this.act?.kind === "flight") this.act.flight.conclude();
    // The page that is up may have a use for the files.
    if (this.menus.top?.take?.(files)) return;
    const page = listPage(this);
    this.menus.open(titlePage(this), page);
    page.take?.(files);
  }

  pause(): void {
    const { act, menus } = this;
    if (act?.kind === "replay" && act.replay.isPlaying) act.replay.toggle();
    if (act?.kind !== "flight" || this.screen !== "flight") return;
    const { flight, sortie } = act;
    const { plan, world } = flight;
    menus.open(
      pausePage(plan, world.mission, {
        resume: () => menus.open(),
        settings: () => menus.push(settingsPage(this)),
        restart: () => {
          flight.conclude();
          this.fly(plan);
        },
        giveUp: () => {
          flight.conclude();
          if (plan.kind === "free") this.debrief(flight, sortie);
          else this.leave(plan);
        },
      }),
    );
  }

  private tour(plan: FlightPlan, stage: Stage): void {
    const setup = this.setupOn(stage);
    // With no enemy and no errand, the autopilot would only hover.
    const world = plan.kind === "free" ? startHunt(setup) : startWorld(plan, setup);
    this.act = { kind: "tour", plan, sortie: new Sortie(stage, world, "tour") };
    this.staged = plan;
  }

  private debrief(flight: Flight, sortie: Sortie): void {
    const { menus, missions } = this;
    const report = flight.conclude();
    const { plan } = flight;
    const next = report.medal && missions.find((_, index) => missions[index - 1] === plan.setting);
    menus.open(
      debriefPage(report, sortie.stage.terrain, {
        retry: () => this.fly(plan),
        next: next ? () => menus.open(titlePage(this), campaignPage(this), briefingPage(this, next)) : null,
        replay: () => this.watch(flight, sortie),
        leave: () => this.leave(plan),
      }),
    );
  }

  private watch(flight: Flight, sortie: Sortie): void {
    const { menus, switches } = this;
    const replay = new Replay(flight, sortie.stage, this.settings.current.view);
    this.act = { kind: "replay", replay };
    switches.showsMap = false;
    menus.push(
      replayPage(replay, {
        switchView: () => switches.press("view"),
        leave: () => {
          this.act = { kind: "flight", flight, sortie };
          menus.pop();
        },
      }),
    );
  }

  private leave({ setting }: FlightPlan): void {
    const isInCampaign = this.missions.some((file) => file === setting);
    this.menus.open(titlePage(this), ...(isInCampaign ? [campaignPage(this)] : []));
  }

  private setupOn({ terrain, models }: Stage): Setup {
    return { terrain, models, seed: this.drawSeed(), difficulty: this.settings.current.difficulty };
  }

  private drawSeed(): number {
    return this.address.seed ?? Math.floor(Math.random() * SEEDS);
  }
}
