/** The world on show, and who flies it: the autopilot behind the menus, the player, or the tape of the player's flight. */
import { SEEDS } from "../content/catalogue.ts";
import { type Command, idleCommand } from "../game/state/command.ts";
import { playerOf } from "../game/state/seats.ts";
import type { TerrainRenderer } from "../render/landscape/terrain-renderer.ts";
import type { ProgressStore } from "../storage/progress-store.ts";
import type { SettingsStore } from "../storage/settings-store.ts";
import type { FlightPlan } from "../ui/lobby.ts";
import type { Screen } from "../ui/page.ts";
import type { Address } from "./address.ts";
import type { Setup } from "./flight.ts";
import { Flight, startWorld } from "./flight.ts";
import { FlightView } from "./flight-view.ts";
import { Replay } from "./replay.ts";

export interface FlightAct {
  readonly kind: "flight";
  readonly flightView: FlightView;
  readonly flight: Flight;
}

type Act =
  | FlightAct
  | { readonly kind: "tour"; readonly flightView: FlightView; readonly plan: FlightPlan }
  | { readonly kind: "replay"; readonly replay: Replay };

export class Show {
  act: Act | null = null;
  /** The plan of the last tour or flight. */
  plan: FlightPlan | null = null;

  constructor(
    private readonly address: Address,
    private readonly settings: SettingsStore,
    private readonly store: ProgressStore,
  ) {}

  get flightView(): FlightView | null {
    return this.act?.kind === "replay" ? this.act.replay.flightView : (this.act?.flightView ?? null);
  }

  /** How fast it runs behind this screen: 1 is life, and 0 is not at all. */
  speedOn(screen: Screen): number {
    const { act } = this;
    if (act?.kind === "replay") return act.replay.isPlaying ? act.replay.speed : 0;
    // A wreck burns on behind the debrief, but a pilot who is reading is not left to be shot at.
    if (act?.kind === "flight" && screen === "debrief") return playerOf(act.flightView.world).wreck ? 1 : 0;
    if (act?.kind === "tour") return 1;
    return screen === "flight" ? this.settings.current.gameSpeed : 0;
  }

  /** `asked` is what the player's controls say, or null while a page has them. */
  step(asked: Command | null): void {
    const { act } = this;
    if (act?.kind === "replay") {
      act.replay.step();
    } else if (act?.kind === "tour") {
      act.flightView.step(null);
      if (act.flightView.isOver) this.tour(act.plan, act.flightView.renderer);
    } else if (act && asked) {
      act.flightView.step(act.flight.command(asked));
      act.flight.observe();
    } else {
      act?.flightView.step(idleCommand());
    }
  }

  tour(plan: FlightPlan, renderer: TerrainRenderer): void {
    const setup = this.setupOn(renderer);
    // With no enemy and no errand, the autopilot would only hover.
    const world = startWorld(plan.kind === "free" ? { ...plan, kind: "hunt" } : plan, setup);
    this.act = { kind: "tour", plan, flightView: new FlightView(renderer, world, "tour") };
    this.plan = plan;
  }

  fly(plan: FlightPlan, renderer: TerrainRenderer): void {
    const flight = new Flight(plan, this.setupOn(renderer), this.address.autopilot, this.store);
    this.act = {
      kind: "flight",
      flight,
      flightView: new FlightView(renderer, flight.world, this.settings.current.view),
    };
    this.plan = plan;
  }

  replay({ flight, flightView }: FlightAct): Replay {
    const replay = new Replay(flight, flightView.renderer, this.settings.current.view);
    this.act = { kind: "replay", replay };
    return replay;
  }

  drawSeed(): number {
    return this.address.seed ?? Math.floor(Math.random() * SEEDS);
  }

  private setupOn({ terrain, models }: TerrainRenderer): Setup {
    return { terrain, models, seed: this.drawSeed(), difficulty: this.settings.current.difficulty };
  }
}
