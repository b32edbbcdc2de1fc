/** The pop-up attack as a new player makes it: up, until no more rings close, and down to see what came of it. */
import type { Reading } from "../reading.ts";

const SECONDS = { afterLastMark: 0.8, most: 4, rest: 2 } as const;

export class PopUp {
  private letGoSeconds = -Infinity;
  private marks = 0;

  /** Does nothing while it is up, or has just come down. */
  begin(seconds: number): void {
    if (seconds < this.letGoSeconds + SECONDS.rest) return;
    this.letGoSeconds = seconds + SECONDS.most;
    this.marks = 0;
  }

  isUp(seconds: number): boolean {
    return seconds < this.letGoSeconds;
  }

  /** Call it for every look. */
  watch({ enemies }: Reading, seconds: number): void {
    const marks = enemies.reduce((sum, enemy) => sum + enemy.marks, 0);
    if (!this.isUp(seconds) || marks <= this.marks) return;
    this.letGoSeconds = seconds + SECONDS.afterLastMark;
    this.marks = marks;
  }
}
