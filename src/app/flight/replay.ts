/** A flight being watched again. */

import { STEP_SECONDS, secondsOf } from "../../game/state/world.ts";
import type { View } from "../../render/cameras/viewpoint.ts";
import type { TerrainRenderer } from "../../render/landscape/terrain-renderer.ts";
import type { Playback } from "../../ui/pages/replay.ts";
import { FlightView } from "./flight-view.ts";
import { localSeat } from "./local-seat.ts";
import { Session } from "./session.ts";

interface Run {
  readonly flightView: FlightView;
  readonly session: Session;
}

export class Replay implements Playback {
  speed = 1;
  isPlaying = true;
  private run: Run;

  constructor(
    private readonly flight: Session,
    private readonly renderer: TerrainRenderer,
    view: View,
  ) {
    this.run = this.rewind(view);
  }

  get flightView(): FlightView {
    return this.run.flightView;
  }

  get seconds(): number {
    return secondsOf(this.flightView.world);
  }

  get lengthSeconds(): number {
    return this.flight.steps * STEP_SECONDS;
  }

  toggle(): void {
    if (this.isAtEnd) this.run = this.rewind(this.flightView.scene.viewpoint.chosen);
    this.isPlaying = !this.isPlaying;
  }

  step(): void {
    const { flightView, session } = this.run;
    if (!this.isAtEnd) {
      session.step();
      flightView.update();
    }
    if (this.isAtEnd) this.isPlaying = false;
  }

  private get isAtEnd(): boolean {
    return this.flightView.world.tick >= this.flight.steps;
  }

  private rewind(view: View): Run {
    const { world, assets, tapes } = this.flight;
    const session = new Session(
      world.spec,
      assets,
      tapes.map((tape) => tape.play()),
    );
    return {
      flightView: new FlightView(this.renderer, session.world, localSeat(session.world), view),
      session,
    };
  }
}
