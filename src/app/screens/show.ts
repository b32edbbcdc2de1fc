/** The world on show, and who flies it: the autopilot behind the menus, the player, or the tape of the player's flight. */
import { SEEDS } from "../../content/catalogue.ts";
import { missionScenario, soloFlight } from "../../game/spec/flight-spec.ts";
import { type Command, idleCommand } from "../../game/state/command.ts";
import { helicopterOf } from "../../game/state/seats.ts";
import { AUTOPILOT, type Pilot } from "../../game/trial.ts";
import type { TerrainRenderer } from "../../render/landscape/terrain-renderer.ts";
import type { ProgressStore } from "../../storage/progress-store.ts";
import type { SettingsStore } from "../../storage/settings-store.ts";
import type { FlightPlan } from "../../ui/lobby.ts";
import type { Screen } from "../../ui/page.ts";
import { FlightRecorder } from "../flight/flight-recorder.ts";
import { FlightView } from "../flight/flight-view.ts";
import { localSeat } from "../flight/local-seat.ts";
import { Session } from "../flight/session.ts";
import type { Replay } from "../replay/replay.ts";
import type { Address } from "./address.ts";

export interface FlightAct {
  readonly kind: "flight";
  readonly flightView: FlightView;
  readonly session: Session;
  readonly recorder: FlightRecorder;
  readonly plan: FlightPlan;
}

type Act =
  | FlightAct
  | {
      readonly kind: "tour";
      readonly session: Session;
      readonly flightView: FlightView;
      readonly plan: FlightPlan;
    }
  | { readonly kind: "replay"; readonly replay: Replay };

export class Show {
  act: Act | null = null;
  /** The plan of the last tour or flight. */
  plan: FlightPlan | null = null;
  private command = idleCommand();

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
    if (act?.kind === "flight" && screen === "debrief")
      return helicopterOf(act.flightView.world, act.flightView.seat).wreck ? 1 : 0;
    if (act?.kind === "tour") return 1;
    return screen === "flight" ? this.settings.current.gameSpeed : 0;
  }

  /** `asked` is what the player's controls say, or null while a page has them. */
  step(asked: Command | null): void {
    const { act } = this;
    if (act?.kind === "replay") {
      act.replay.step();
    } else if (act?.kind === "tour") {
      act.session.step();
      act.flightView.update();
      if (act.flightView.isOver) this.tour(act.plan, act.flightView.renderer);
    } else if (act && asked) {
      this.command = asked;
      act.session.step();
      act.flightView.update();
      act.recorder.update();
    } else {
      act?.session.coast();
      act?.flightView.update();
    }
  }

  tour(plan: FlightPlan, renderer: TerrainRenderer): void {
    // With no enemy and no errand, the autopilot would only hover.
    const session = this.start(plan.kind === "free" ? { ...plan, kind: "hunt" } : plan, renderer, AUTOPILOT);
    const { world } = session;
    this.act = {
      kind: "tour",
      plan,
      session,
      flightView: new FlightView(renderer, world, localSeat(world), "tour"),
    };
    this.plan = plan;
  }

  fly(plan: FlightPlan, renderer: TerrainRenderer): void {
    const session = this.start(plan, renderer, this.address.autopilot ? AUTOPILOT : () => this.command);
    const { world } = session;
    const seat = localSeat(world);
    this.act = {
      kind: "flight",
      plan,
      session,
      recorder: new FlightRecorder(world, seat, this.store),
      flightView: new FlightView(renderer, world, seat, this.settings.current.view),
    };
    this.plan = plan;
  }

  drawSeed(): number {
    return this.address.seed ?? Math.floor(Math.random() * SEEDS);
  }

  private start({ kind, setting }: FlightPlan, { terrain, models }: TerrainRenderer, pilot: Pilot): Session {
    const scenario = kind === "mission" ? missionScenario(setting) : { ...setting, mode: { type: kind } };
    const spec = soloFlight(scenario, this.drawSeed(), this.settings.current.difficulty);
    return new Session(spec, { terrain, models }, [pilot]);
  }
}
