/** A flight as the editor's map shows it: the path, and where it was hit. */

import { isSeen } from "../game/sensors/threats.ts";
import { helicopterOf } from "../game/state/seats.ts";
import type { Site } from "../game/state/site.ts";
import { siteOf } from "../game/state/unit.ts";
import { secondsOf, type World } from "../game/state/world.ts";
import { step } from "../game/step.ts";
import { LONGEST_SECONDS } from "../game/trial.ts";

const STEPS_PER_POINT = 15;

export class Trace {
  readonly path: (Site & { readonly isSeen: boolean })[] = [];
  readonly hits: Site[] = [];

  constructor(readonly world: World) {}

  get isOver(): boolean {
    return this.world.seats[0].outcome !== null || secondsOf(this.world) >= LONGEST_SECONDS;
  }

  /** Call after each step. */
  note(): void {
    const { world } = this;
    const helicopter = helicopterOf(world, world.seats[0]);
    if (world.seats[0].outcome === "won") return;
    if (world.tick % STEPS_PER_POINT === 1)
      this.path.push({ ...siteOf(helicopter), isSeen: isSeen(world, helicopter) });
    for (const event of world.events)
      if (event.type === "hit" && event.unitId === helicopter.id && event.damage >= 1)
        this.hits.push(siteOf(helicopter));
  }

  /** Lets the autopilot fly on for as long as `hasTime`. */
  fly(hasTime: () => boolean): void {
    while (!this.isOver && hasTime()) {
      step(this.world, [null]);
      this.note();
    }
  }
}
