/** One seat's commands, one for each step. They are run-length encoded, since a player changes them only a few times a second. */
import { type Command, idleCommand } from "../../game/state/command.ts";
import type { Pilot } from "../../game/trial.ts";

const FIELDS = Object.keys(idleCommand()) as (keyof Command)[];

export class Tape {
  /** Each command holds until the world reaches `endTick`. */
  readonly runs: { readonly command: Command | null; endTick: number }[] = [];

  /** Null is a step that the autopilot flew. */
  record(command: Command | null): void {
    const last = this.runs.at(-1);
    if (last && FIELDS.every((field) => last.command?.[field] === command?.[field])) last.endTick++;
    else this.runs.push({ command: command && { ...command }, endTick: (last?.endTick ?? 0) + 1 });
  }

  /** A pilot that gives the recorded commands, starting at any tick and going forward. Past the end it is idle. */
  play(): Pilot {
    const { runs } = this;
    let index = 0;
    return ({ tick }) => {
      while (index < runs.length && runs[index].endTick <= tick) index++;
      return index < runs.length ? runs[index].command : idleCommand();
    };
  }
}
