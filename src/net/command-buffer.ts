/** One guest's commands at the host, from when they arrive until their tick comes. It never makes the host wait. */
import type { Command } from "../game/state/command.ts";
import { STEPS_PER_SECOND } from "../game/state/world.ts";
import { MOST_TICKS_AHEAD } from "./timing.ts";
import { held } from "./turns.ts";

/** The autopilot takes a seat that has sent nothing for this long. */
const SILENT_TICKS = STEPS_PER_SECOND / 2;

export class CommandBuffer {
  private readonly early = new Map<number, Command | null>();
  private latest: Command | null = null;
  private latestTick = -Infinity;
  /** Presses that came too late for their own tick. Each is made at the next chance. */
  private readonly latePresses: Pick<Command, "weapon" | "deed">[] = [];

  /** `nextTick` is the one that `take` will be asked for next. */
  add(tick: number, command: Command | null, nextTick: number): void {
    if (tick <= this.latestTick || tick < nextTick - SILENT_TICKS || tick > nextTick + MOST_TICKS_AHEAD)
      return;
    if (tick >= nextTick) {
      this.early.set(tick, command);
      return;
    }
    this.latest = held(command);
    this.latestTick = tick;
    if (command && hasPress(command)) this.latePresses.push({ weapon: command.weapon, deed: command.deed });
  }

  take(tick: number): Command | null {
    const onTime = this.early.get(tick);
    if (this.early.delete(tick)) this.latestTick = tick;
    const command = onTime === undefined ? this.latest : onTime;
    this.latest = held(command);
    if (!command || tick - this.latestTick > SILENT_TICKS) {
      this.latePresses.length = 0;
      return null;
    }
    return hasPress(command) ? command : { ...command, ...this.latePresses.shift() };
  }
}

function hasPress({ weapon, deed }: Command): boolean {
  return weapon !== null || deed !== null;
}
