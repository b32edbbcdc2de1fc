/** Committing to a move for a while, so that a behaviour does not change its mind at every decision. */
import { type ReadonlyVec3, vec3 } from "../../math/vector.ts";
import type { Plan } from "../state/plan.ts";
import type { Unit } from "../state/unit.ts";
import { tickAfter, type World } from "../state/world.ts";

export function commit(
  world: World,
  { plan }: Unit,
  move: Plan["move"],
  seconds: number,
  place: ReadonlyVec3 = plan.place,
): void {
  plan.move = move;
  vec3.copy(plan.place, place);
  plan.untilTick = tickAfter(world, seconds);
}

export function isDoing(world: World, { plan }: Unit, move: Plan["move"]): boolean {
  return plan.move === move && world.tick < plan.untilTick;
}
