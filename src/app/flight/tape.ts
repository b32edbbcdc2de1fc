/** A flight's commands, one for each step. A hand changes them a few times a second, so equal ones share a run. */
import { type Command, idleCommand } from "../../game/state/command.ts";
import type { Pilot } from "../../game/trial.ts";

const FIELDS = Object.keys(idleCommand()) as (keyof Command)[];

export class Tape {
  readonly runs: { readonly command: Command | null; steps: number }[] = [];

  /** Null is a step that the autopilot flew. */
  record(command: Command | null): void {
    const last = this.runs.at(-1);
    if (last && FIELDS.every((field) => last.command?.[field] === command?.[field])) last.steps++;
    else this.runs.push({ command: command && { ...command }, steps: 1 });
  }

  /** A pilot who gives the same commands again, and then lets go. */
  play(): Pilot {
    const commands = this.commands();
    return () => {
      const { done, value } = commands.next();
      return done ? idleCommand() : value;
    };
  }

  private *commands(): Generator<Command | null, undefined> {
    for (const { command, steps } of this.runs) for (let step = 0; step < steps; step++) yield command;
  }
}
