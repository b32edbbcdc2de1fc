/** A flight in progress: its world, a source of commands for each seat, and the tape of them. It needs no page, and views only read it. */

import { createWorld } from "../../game/create-world.ts";
import type { Assets, FlightSpec } from "../../game/spec/flight-spec.ts";
import { idleCommand } from "../../game/state/command.ts";
import type { World } from "../../game/state/world.ts";
import { step } from "../../game/step.ts";
import type { Pilot } from "../../game/trial.ts";
import { Tape } from "./tape.ts";

export class Session {
  readonly world: World;
  /** One for each seat. */
  readonly tapes: readonly Tape[];
  /** How many steps the tapes hold. */
  steps = 0;

  constructor(
    spec: FlightSpec,
    readonly assets: Assets,
    private readonly pilots: readonly Pilot[],
  ) {
    this.world = createWorld(spec, assets);
    this.tapes = pilots.map(() => new Tape());
  }

  step(): void {
    const commands = this.pilots.map((pilot) => pilot(this.world));
    for (const [seat, command] of commands.entries()) this.tapes[seat].record(command);
    step(this.world, commands);
    this.steps++;
  }

  /** Steps the world after the flight has ended, with idle controls. It is not recorded. */
  coast(): void {
    step(this.world, this.pilots.map(idleCommand));
  }
}
