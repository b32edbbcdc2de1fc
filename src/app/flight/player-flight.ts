/** The player's own flight: its session, the view of the local seat, and that seat's recorder. */
import type { FlightSpec } from "../../game/spec/flight-spec.ts";
import { type Command, idleCommand } from "../../game/state/command.ts";
import { AUTOPILOT } from "../../game/trial.ts";
import type { View } from "../../render/cameras/viewpoint.ts";
import type { TerrainRenderer } from "../../render/landscape/terrain-renderer.ts";
import type { ProgressStore } from "../../storage/progress-store.ts";
import { FlightRecorder, type SortieLink } from "./flight-recorder.ts";
import { FlightView } from "./flight-view.ts";
import { localSeat } from "./local-seat.ts";
import { Session } from "./session.ts";

interface FlightOptions {
  readonly view: View;
  readonly isAutopiloted: boolean;
  readonly sortie?: SortieLink;
}

export class PlayerFlight {
  readonly session: Session;
  readonly flightView: FlightView;
  readonly recorder: FlightRecorder;
  private command = idleCommand();

  constructor(
    readonly spec: FlightSpec,
    renderer: TerrainRenderer,
    progress: ProgressStore,
    { view, isAutopiloted, sortie }: FlightOptions,
  ) {
    const { terrain, models } = renderer;
    this.session = new Session(spec, { terrain, models }, [isAutopiloted ? AUTOPILOT : () => this.command]);
    const { world } = this.session;
    const seat = localSeat(world);
    this.flightView = new FlightView(renderer, world, seat, view);
    this.recorder = new FlightRecorder(world, seat, isAutopiloted ? null : progress, sortie);
  }

  step(command: Command): void {
    this.command = command;
    this.session.step();
    this.flightView.update();
    this.recorder.update();
  }

  /** Steps the world behind the debrief. Nothing is recorded. */
  coast(): void {
    this.session.coast();
    this.flightView.update();
  }
}
