/** The world on show, and who flies it: the autopilot behind the menus, the player, or the tape of the player's flight. */
import { SEEDS } from "../content/catalogue.ts";
import { type Command, idleCommand } from "../game/command.ts";
import { startHunt } from "../game/missions/hunt.ts";
import { playerOf, type Setup } from "../game/world.ts";
import type { Stage } from "../render/stage.ts";
import type { ProgressStore } from "../storage/progress-store.ts";
import type { SettingsStore } from "../storage/settings-store.ts";
import type { FlightPlan } from "../ui/lobby.ts";
import type { Screen } from "../ui/page.ts";
import type { Address } from "./address.ts";
import { Flight, startWorld } from "./flight.ts";
import { Replay } from "./replay.ts";
import { Sortie } from "./sortie.ts";

export interface FlightAct {
  readonly kind: "flight";
  readonly sortie: Sortie;
  readonly flight: Flight;
}

type Act =
  | FlightAct
  | { readonly kind: "tour"; readonly sortie: Sortie; readonly plan: FlightPlan }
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

  get sortie(): Sortie | null {
    return this.act?.kind === "replay" ? this.act.replay.sortie : (this.act?.sortie ?? null);
  }

  /** How fast it runs behind this screen: 1 is life, and 0 is not at all. */
  speedOn(screen: Screen): number {
    const { act } = this;
    if (act?.kind === "replay") return act.replay.isPlaying ? act.replay.speed : 0;
    // A wreck burns on behind the debrief, but a pilot who is reading is not left to be shot at.
    if (act?.kind === "flight" && screen === "debrief") return playerOf(act.sortie.world).wreck ? 1 : 0;
    if (act?.kind === "tour") return 1;
    return screen === "flight" ? this.settings.current.gameSpeed : 0;
  }

  /** `asked` is what the player's controls say, or null while a page has them. */
  step(asked: Command | null): void {
    const { act } = this;
    if (act?.kind === "replay") {
      act.replay.step();
    } else if (act?.kind === "tour") {
      act.sortie.step(null);
      if (act.sortie.isOver) this.tour(act.plan, act.sortie.stage);
    } else if (act && asked) {
      act.sortie.step(act.flight.command(asked));
      act.flight.observe();
    } else {
      act?.sortie.step(idleCommand());
    }
  }

  tour(plan: FlightPlan, stage: Stage): void {
    const setup = this.setupOn(stage);
    // With no enemy and no errand, the autopilot would only hover.
    const world = plan.kind === "free" ? startHunt(setup) : startWorld(plan, setup);
    this.act = { kind: "tour", plan, sortie: new Sortie(stage, world, "tour") };
    this.plan = plan;
  }

  fly(plan: FlightPlan, stage: Stage): void {
    const flight = new Flight(plan, this.setupOn(stage), this.address.autopilot, this.store);
    this.act = {
      kind: "flight",
      flight,
      sortie: new Sortie(stage, flight.world, this.settings.current.view),
    };
    this.plan = plan;
  }

  replay({ flight, sortie }: FlightAct): Replay {
    const replay = new Replay(flight, sortie.stage, this.settings.current.view);
    this.act = { kind: "replay", replay };
    return replay;
  }

  drawSeed(): number {
    return this.address.seed ?? Math.floor(Math.random() * SEEDS);
  }

  private setupOn({ terrain, models }: Stage): Setup {
    return { terrain, models, seed: this.drawSeed(), difficulty: this.settings.current.difficulty };
  }
}
