/** Free flight: no enemy and no clock. The arrow shows the way to the pad when it is needed. */
import type { Setup, World } from "../world.ts";
import { Chain } from "./chain.ts";
import { errand } from "./hunt-support.ts";
import { type Goal, type Mission, whyDown } from "./mission.ts";
import { takeOffAnywhere } from "./take-off.ts";

export class FreeFlight implements Mission {
  goal: Goal | null = null;
  verdict = "";
  readonly orders = "";
  readonly hint = "";
  readonly radio = null;
  readonly mustStayUnseen = false;
  readonly chain = new Chain();

  advance(world: World): void {
    this.goal = errand(world);
    this.verdict = whyDown(world);
    if (this.verdict) world.outcome = "lost";
  }
}

export function startFreeFlight(setup: Setup): World {
  const world = takeOffAnywhere(setup);
  world.mission = new FreeFlight();
  return world;
}
