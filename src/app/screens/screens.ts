/** The flow from screen to screen: which page is up, and what each choice leads to. */
import { TERRAIN_IDS, terrainForSeed } from "../../content/catalogue.ts";
import { shippedMissions } from "../../content/shipped-missions.ts";
import { scriptOf } from "../../game/missions/scripted/script.ts";
import type { Command } from "../../game/state/command.ts";
import { Library, OWN } from "../../storage/library.ts";
import { ProgressStore } from "../../storage/progress-store.ts";
import type { SettingsStore } from "../../storage/settings-store.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import type { FlightPlan, Lobby } from "../../ui/lobby.ts";
import { Menus } from "../../ui/menus.ts";
import type { Screen } from "../../ui/page.ts";
import { briefingPage } from "../../ui/pages/briefing.ts";
import { campaignPage } from "../../ui/pages/campaign.ts";
import { debriefPage } from "../../ui/pages/debrief.ts";
import { pausePage } from "../../ui/pages/pause.ts";
import { settingsPage } from "../../ui/pages/settings.ts";
import { titlePage } from "../../ui/pages/title.ts";
import type { FlightView } from "../flight/flight-view.ts";
import { Theatre } from "../loading/asset-cache.ts";
import { terrainName } from "../loading/downloads.ts";
import type { Address } from "./address.ts";
import { type FlightAct, Show } from "./show.ts";
import type { Switches } from "./view-toggles.ts";

export class Flow implements Lobby {
  readonly menus: Menus;
  readonly store: ProgressStore;
  readonly theatre: Theatre;
  readonly missions = shippedMissions();
  readonly library: Library;
  readonly chosen: Lobby["chosen"];
  /** A flight has been asked for, and starts when its stage is ready. */
  isBoarding = false;
  readonly show: Show;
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
    this.show = new Show(address, settings, this.store);
    this.library = new Library(() => {
      if (!this.terrains.has(this.chosen.hunt.terrain))
        this.chosen.hunt = { ...this.chosen.hunt, terrain: hunt.terrain };
      onChange();
    });
    this.theatre = new Theatre(this.library, onChange);
    this.addressProblems = address.problems;
    const hunt = { terrain: terrainForSeed(this.show.drawSeed()), hour: "day", weather: "clear" } as const;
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

  get flightView(): FlightView | null {
    return this.show.flightView;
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
    return this.show.speedOn(this.screen);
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
    const { show } = this;
    const isFlying = this.screen === "flight";
    show.step(isFlying ? asked : null);
    if (isFlying && show.act?.kind === "flight" && show.act.flightView.isOver) this.debrief(show.act);
  }

  preview(asked: FlightPlan | null): void {
    const { show, theatre } = this;
    const atHand = show.plan && theatre.rendererFor(show.plan) ? show.plan : null;
    const plan = asked ?? atHand ?? { kind: "hunt", setting: this.chosen.hunt };
    this.isBoarding = false;
    theatre.request(plan, (renderer) => {
      if (show.act?.kind !== "tour" || show.act.flightView.renderer !== renderer) show.tour(plan, renderer);
    });
  }

  fly(plan: FlightPlan): void {
    this.isBoarding = true;
    this.addressProblems = [];
    this.theatre.request(plan, (renderer) => {
      this.show.fly(plan, renderer);
      this.isBoarding = false;
      this.switches.showsMap = false;
      this.menus.open();
    });
  }

  terrainOf(plan: FlightPlan): Terrain | null {
    return this.theatre.rendererFor(plan)?.terrain ?? null;
  }

  async openImports(files: readonly File[]): Promise<void> {
    this.pause();
    const { listPage } = await import("../../ui/imports/list-page.ts");
    const { show, menus } = this;
    if (show.act?.kind === "flight") show.act.recorder.finish();
    // The page that is up may have a use for the files.
    if (menus.top?.take?.(files)) return;
    const page = listPage(this);
    if (menus.top?.screen === "title") menus.push(page);
    else menus.open(titlePage(this), page);
    page.take?.(files);
  }

  pause(): void {
    const { menus } = this;
    const { act } = this.show;
    if (act?.kind === "replay" && act.replay.isPlaying) act.replay.toggle();
    if (act?.kind !== "flight" || this.screen !== "flight") return;
    const { recorder, plan } = act;
    const { world } = act.session;
    menus.open(
      pausePage(plan, scriptOf(world), {
        resume: () => menus.open(),
        settings: () => menus.push(settingsPage(this)),
        restart: () => {
          recorder.finish();
          this.fly(plan);
        },
        giveUp: () => {
          recorder.finish();
          if (plan.kind === "free") this.debrief(act);
          else this.leave(plan);
        },
      }),
    );
  }

  private debrief(act: FlightAct): void {
    const { recorder, plan, flightView } = act;
    const { menus, missions } = this;
    const report = recorder.finish();
    const next = report.medal && missions.find((_, index) => missions[index - 1] === plan.setting);
    menus.open(
      debriefPage(report, flightView.renderer.terrain, {
        retry: () => this.fly(plan),
        next: next ? () => menus.open(titlePage(this), campaignPage(this), briefingPage(this, next)) : null,
        replay: () => this.watch(act),
        leave: () => this.leave(plan),
      }),
    );
  }

  private async watch(act: FlightAct): Promise<void> {
    const { menus, switches, show } = this;
    const debrief = menus.top;
    const [{ Replay }, { clipRecorder }, { replayPage }] = await Promise.all([
      import("../replay/replay.ts"),
      import("../replay/clip.ts"),
      import("../../ui/replay/replay-page.ts"),
    ]);
    if (menus.top !== debrief) return;
    const replay = new Replay(act.session, act.flightView.renderer, this.settings.current.view);
    show.act = { kind: "replay", replay };
    switches.showsMap = false;
    menus.push(
      replayPage(replay, {
        recordClip: clipRecorder(replay),
        leave: () => {
          show.act = act;
          menus.pop();
        },
      }),
    );
  }

  private leave({ setting }: FlightPlan): void {
    const isInCampaign = this.missions.some((file) => file === setting);
    this.menus.open(titlePage(this), ...(isInCampaign ? [campaignPage(this)] : []));
  }
}
