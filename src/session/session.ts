/** A flight in progress: its world, and all that a replay needs. It needs no page, and views only read it. */

import { type Commands, idleCommand } from "../game/state/command.ts";
import type { World } from "../game/state/world.ts";
import { step } from "../game/step.ts";
import { Checkpoint, type Checksum } from "./checkpoint.ts";
import { Keyframes } from "./keyframes.ts";
import { Marks } from "./marks.ts";
import { Tape } from "./tape.ts";

export class Session {
  /** One for each seat. */
  readonly tapes: Tape[] = [];
  /** One for each seat. */
  readonly marks: Marks[] = [];
  readonly keyframes: Keyframes;
  checkpoint: Checksum;
  /** The tapes run between these. A guest's begin at the tick when they joined. */
  readonly startTick: number;
  endTick: number;
  /** Each is called after every recorded step. */
  readonly listeners: (() => void)[] = [];

  /** A guest's `world` may be replaced by another of the same tick. */
  constructor(public world: World) {
    const checkpoint = new Checkpoint(world);
    this.startTick = this.endTick = world.tick;
    this.checkpoint = checkpoint;
    this.keyframes = new Keyframes(checkpoint.snapshot);
    this.addSeats(world.seats.length);
  }

  /** Seats beyond the last of the `commands` are flown by the autopilot. */
  step(commands: Commands): void {
    const { world } = this;
    this.addSeats(commands.length);
    for (const [seat, tape] of this.tapes.entries()) tape.record(commands[seat] ?? null);
    step(world, commands);
    this.endTick = world.tick;
    for (const [seat, marks] of this.marks.entries()) marks.update(world, world.seats[seat]);
    if (Checkpoint.isDue(world)) {
      const checkpoint = new Checkpoint(world);
      this.checkpoint = checkpoint;
      this.keyframes.offer(checkpoint.snapshot);
    }
    for (const listener of this.listeners) listener();
  }

  /** What the step from this tick was given. */
  commandsAt(tick: number): Commands {
    return this.tapes.filter(({ startTick }) => startTick <= tick).map((tape) => tape.commandAt(tick));
  }

  /** Steps the world after the flight has ended, with idle controls. It is not recorded. */
  coast(): void {
    step(this.world, this.world.seats.map(idleCommand));
    if (Checkpoint.isDue(this.world)) this.checkpoint = new Checkpoint(this.world);
  }

  private addSeats(count: number): void {
    while (this.tapes.length < count) {
      this.tapes.push(new Tape(this.world.tick));
      this.marks.push(new Marks());
    }
  }
}
