/** Free flight: no enemy and no clock. The arrow shows the way to the pad when it is needed. */
import { nearest } from "../sensors/sight.ts";
import { isCrippled, isInNeed } from "../supplies.ts";
import type { Unit } from "../unit.ts";
import type { UnitKind } from "../unit-table.ts";
import { playerOf, type Setup, type World } from "../world.ts";
import { Chain } from "./chain.ts";
import { type Goal, goalOn, type Mission, whyDown } from "./mission.ts";
import { takeOffAnywhere } from "./take-off.ts";

export class FreeFlight implements Mission {
  goal: Goal | null = null;
  verdict = "";
  readonly orders = "";
  hint = "";
  readonly radio = null;
  readonly mustStayUnseen = false;
  readonly chain = new Chain();

  advance(world: World): void {
    this.goal = suggestedGoal(world);
    this.verdict = whyDown(world);
    if (this.verdict) world.outcome = "lost";
  }
}

export function startFreeFlight(setup: Setup): World {
  const world = takeOffAnywhere(setup);
  world.mission = new FreeFlight();
  return world;
}

/** Where the player has most reason to go, besides the enemy. */
function suggestedGoal(world: World): Goal | null {
  const player = playerOf(world);
  const find = (kind: UnitKind): Unit | null =>
    nearest(player, world.teams.neutral, (unit) => unit.kind === kind);
  const needsPad = player.flight?.slungId !== null || isCrippled(player);
  const unit = needsPad ? find("pad") : (find("crate") ?? find(isInNeed(player) ? "pad" : "cargo"));
  return unit && goalOn(unit, "hunt");
}
