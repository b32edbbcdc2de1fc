/** One seat's commands, one for each step. They are run-length encoded, since a player changes them only a few times a second. */
import { type Command, idleCommand, isSameCommand } from "../game/state/command.ts";

export class Tape {
  /** Each command holds until the world reaches `endTick`. */
  readonly runs: { readonly command: Command | null; endTick: number }[] = [];
  /** The run that was last read. Reading goes in order, so the next is seldom far from it. */
  private cursor = 0;

  constructor(readonly startTick = 0) {}

  /** Null is a step that the autopilot flew. */
  record(command: Command | null): void {
    const last = this.runs.at(-1);
    if (last && isSameCommand(last.command, command)) last.endTick++;
    else
      this.runs.push({ command: command && { ...command }, endTick: (last?.endTick ?? this.startTick) + 1 });
  }

  /** Past the end it is idle. */
  commandAt(tick: number): Command | null {
    const { runs } = this;
    while (this.cursor > 0 && runs[this.cursor - 1].endTick > tick) this.cursor--;
    while (this.cursor < runs.length && runs[this.cursor].endTick <= tick) this.cursor++;
    return this.cursor < runs.length ? runs[this.cursor].command : idleCommand();
  }
}
