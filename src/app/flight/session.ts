/** A flight in progress: its world, a source of commands for each seat, and all that a replay needs. It needs no page, and views only read it. */

import { createWorld } from "../../game/create-world.ts";
import type { Assets, FlightSpec } from "../../game/spec/flight-spec.ts";
import { idleCommand } from "../../game/state/command.ts";
import type { World } from "../../game/state/world.ts";
import { step } from "../../game/step.ts";
import type { Pilot } from "../../game/trial.ts";
import { Checkpoint } from "./checkpoint.ts";
import { Keyframes } from "./keyframes.ts";
import { Marks } from "./marks.ts";
import { Tape } from "./tape.ts";

export class Session {
  readonly world: World;
  /** One for each seat. */
  readonly tapes: readonly Tape[];
  /** One for each seat. */
  readonly marks: readonly Marks[];
  readonly keyframes = new Keyframes();
  checkpoint: Checkpoint;
  /** How many steps the tapes hold. */
  steps = 0;

  constructor(
    spec: FlightSpec,
    readonly assets: Assets,
    private readonly pilots: readonly Pilot[],
  ) {
    this.world = createWorld(spec, assets);
    this.tapes = pilots.map(() => new Tape());
    this.marks = pilots.map(() => new Marks());
    this.checkpoint = new Checkpoint(this.world);
    this.keyframes.offer(this.checkpoint.snapshot);
  }

  step(): void {
    const { world } = this;
    const commands = this.pilots.map((pilot) => pilot(world));
    for (const [seat, command] of commands.entries()) this.tapes[seat].record(command);
    step(world, commands);
    this.steps++;
    for (const [seat, marks] of this.marks.entries()) marks.update(world, world.seats[seat]);
    if (!Checkpoint.isDue(world)) return;
    this.checkpoint = new Checkpoint(world);
    this.keyframes.offer(this.checkpoint.snapshot);
  }

  /** Steps the world after the flight has ended, with idle controls. It is not recorded. */
  coast(): void {
    step(this.world, this.pilots.map(idleCommand));
    if (Checkpoint.isDue(this.world)) this.checkpoint = new Checkpoint(this.world);
  }
}
