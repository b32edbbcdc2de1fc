/** A flight being watched again. */
import type { Pilot } from "../game/trial.ts";
import { STEP_SECONDS, secondsOf } from "../game/world.ts";
import type { Stage } from "../render/stage.ts";
import type { View } from "../render/viewpoint.ts";
import type { Playback } from "../ui/pages/replay.ts";
import type { Flight } from "./flight.ts";
import { Sortie } from "./sortie.ts";

interface Run {
  readonly sortie: Sortie;
  readonly pilot: Pilot;
}

export class Replay implements Playback {
  speed = 1;
  isPlaying = true;
  private run: Run;

  constructor(
    private readonly flight: Flight,
    private readonly stage: Stage,
    view: View,
  ) {
    this.run = this.rewind(view);
  }

  get sortie(): Sortie {
    return this.run.sortie;
  }

  get seconds(): number {
    return secondsOf(this.sortie.world);
  }

  get lengthSeconds(): number {
    return this.flight.steps * STEP_SECONDS;
  }

  toggle(): void {
    if (this.isAtEnd) this.run = this.rewind(this.sortie.scene.viewpoint.chosen);
    this.isPlaying = !this.isPlaying;
  }

  step(): void {
    const { sortie, pilot } = this.run;
    if (!this.isAtEnd) sortie.step(pilot(sortie.world));
    if (this.isAtEnd) this.isPlaying = false;
  }

  private get isAtEnd(): boolean {
    return this.sortie.world.tick >= this.flight.steps;
  }

  private rewind(view: View): Run {
    const { world, pilot } = this.flight.rewind();
    return { sortie: new Sortie(this.stage, world, view), pilot };
  }
}
