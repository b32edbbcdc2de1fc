/** What is heard on each screen. */
import { Speakers } from "../audio/speakers.ts";
import type { Flow } from "./flow.ts";

export class Soundtrack {
  private readonly speakers = new Speakers();
  private isHeard = false;

  constructor(private readonly flow: Flow) {
    for (const type of ["keydown", "click"]) window.addEventListener(type, () => this.speakers.unlock());
  }

  /** Call after each step of the world on show. */
  step(): void {
    this.follow();
    if (this.isHeard && this.flow.sortie) this.speakers.step(this.flow.sortie.world);
  }

  /** Call for each frame, and when the player leaves, since a hidden tab gets no frames. */
  follow(): void {
    const { screen, speed } = this.flow;
    const wasHeard = this.isHeard;
    this.isHeard = screen === "flight" || (screen === "replay" && speed === 1);
    if (wasHeard && !this.isHeard) this.speakers.silence();
  }
}
