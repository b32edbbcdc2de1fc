/** Making the goals that the objective's arrow points at. */
import { createBody } from "../../../physics/body.ts";
import { surfaceHeight } from "../../../terrain/terrain.ts";
import { isCrippled, isInNeed } from "../../movement/supplies.ts";
import { nearest } from "../../sensors/sight.ts";
import type { Goal, Task } from "../../state/guidance.ts";
import type { Site } from "../../state/site.ts";
import type { Unit } from "../../state/unit.ts";
import type { World } from "../../state/world.ts";

const MARKER = { massKg: 1, dragKgPerSecond: 0, radiusMetres: 0, halfHeightMetres: 0 } as const;
const MARKER_HEIGHT_METRES = 12;

export function goalOn(unit: Unit, task: Task, withinMetres = 0): Goal {
  return { task, label: unit.spec.label, body: unit.body, unit, withinMetres };
}

export function goalAt(
  world: World,
  { x, z }: Site,
  task: Task,
  label: string,
  heightMetres = MARKER_HEIGHT_METRES,
): Goal {
  const body = createBody(MARKER, [x, surfaceHeight(world.relief, x, z) + heightMetres, z]);
  return { task, label, body, unit: null, withinMetres: 0 };
}

/** Where a player with no orders has most reason to go, besides the enemy: the pad, a crate or cargo. */
export function suggestedGoal(world: World, unit: Unit): Goal | null {
  const { neutral } = world.teams;
  const pad = (): Unit | null => nearest(unit, neutral, ({ spec }) => spec.resupplies === "landing");
  const needsPad = unit.aircraft?.slungId !== null || isCrippled(unit);
  const place = needsPad
    ? pad()
    : (nearest(unit, neutral, ({ spec }) => spec.resupplies === "pickup") ??
      (isInNeed(unit) ? pad() : nearest(unit, neutral, ({ spec }) => spec.isLiftable === true)));
  return place && goalOn(place, "hunt");
}
