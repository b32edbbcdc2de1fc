/** One voice at a time. A line lasts as long as it takes to read, and less when others are waiting. */
import { tickAfter, type World } from "../world.ts";
import type { RadioLine } from "./format.ts";

const READING = { seconds: 1.6, secondsPerLetter: 0.05, hurriedShare: 0.8 } as const;

export class Radio {
  line: RadioLine | null = null;
  private waiting: RadioLine[] = [];
  private untilTick = 0;

  /** A line is asked whether it `canBeSaid` when its turn comes, since its speaker may have been shot down while it waited. */
  constructor(private readonly canBeSaid: (line: RadioLine) => boolean) {}

  say(lines: readonly RadioLine[]): void {
    this.waiting.push(...lines);
  }

  /** Drops whatever has been overtaken by events. */
  clear(): void {
    this.waiting = [];
    this.untilTick = 0;
  }

  advance(world: World): void {
    if (world.tick < this.untilTick) return;
    this.waiting = this.waiting.filter(this.canBeSaid);
    this.line = this.waiting.shift() ?? null;
    if (!this.line) return;
    const seconds = READING.seconds + READING.secondsPerLetter * this.line.text.length;
    this.untilTick = tickAfter(world, seconds * (this.waiting.length > 1 ? READING.hurriedShare : 1));
    world.events.push({ type: "radioed" });
  }
}
