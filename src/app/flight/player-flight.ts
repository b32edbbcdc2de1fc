/** The player's own flight: its session, the view of the local seat, and that seat's recorder. */

import type { FlightSpec } from "../../game/spec/flight-spec.ts";
import { type Command, idleCommand } from "../../game/state/command.ts";
import { AUTOPILOT } from "../../game/trial.ts";
import type { View } from "../../render/cameras/viewpoint.ts";
import type { TerrainRenderer } from "../../render/landscape/terrain-renderer.ts";
import type { ProgressStore } from "../../storage/progress-store.ts";
import type { FlightHost } from "./flight-host.ts";
import { FlightRecorder, type SortieLink } from "./flight-recorder.ts";
import { FlightView } from "./flight-view.ts";
import { localSeat } from "./local-seat.ts";
import { Session } from "./session.ts";

/** What a flight is part of. */
export interface Purpose {
  readonly sortie?: SortieLink;
  readonly host?: FlightHost;
}

interface FlightOptions extends Purpose {
  readonly view: View;
  readonly isAutopiloted: boolean;
}

export class PlayerFlight {
  readonly session: Session;
  readonly flightView: FlightView;
  readonly recorder: FlightRecorder;
  readonly host?: FlightHost;
  private readonly afterStep?: () => void;
  private command = idleCommand();

  constructor(
    readonly spec: FlightSpec,
    renderer: TerrainRenderer,
    progress: ProgressStore,
    { view, isAutopiloted, sortie, host }: FlightOptions,
  ) {
    const { terrain, models } = renderer;
    this.session = new Session(spec, { terrain, models }, [isAutopiloted ? AUTOPILOT : () => this.command]);
    const { world } = this.session;
    const seat = localSeat(world);
    this.flightView = new FlightView(renderer, world, seat, view);
    const savesRecords = !isAutopiloted && host?.savesRecords !== false;
    this.recorder = new FlightRecorder(world, seat, savesRecords ? progress : null, sortie, isAutopiloted);
    this.host = host;
    this.afterStep = host?.follow({ flightView: this.flightView, isAutopiloted });
  }

  /** It is gates and nothing else. */
  get isRace(): boolean {
    const { mode } = this.spec;
    return mode.type === "mission" && mode.file.objectives.every(({ type }) => type === "race");
  }

  /** What the player would lose by ending it now, as a sentence. A race and a test are made to be thrown away. */
  get stake(): string {
    return this.isRace || this.host?.isTest ? "" : this.recorder.stake;
  }

  step(command: Command): void {
    this.command = command;
    this.session.step();
    this.flightView.update();
    this.recorder.update();
    this.afterStep?.();
  }

  /** Steps the world behind the debrief. Nothing is recorded. */
  coast(): void {
    this.session.coast();
    this.flightView.update();
  }
}
