/** Cannot hover, so it makes passes: in on a line with its gun firing, straight on out, and round again. */
import { vec3 } from "../../math/vector.ts";
import type { Command } from "../state/command.ts";
import type { Unit } from "../state/unit.ts";
import type { World } from "../state/world.ts";
import { shoot } from "./gunnery.ts";
import { commit, isDoing } from "./plan.ts";
import { isEnRoute, wayOn } from "./route.ts";
import { turnAlong, wayTo } from "./steering.ts";

const OVERHEAD_METRES = 110;
const EXTEND_SECONDS = 3.5;

export function jet(world: World, unit: Unit, command: Command): void {
  const { sensor, plan } = unit;
  command.forward = 1;
  if (isDoing(world, unit, "extend")) return;
  const way = sensor.intent === "unaware" ? wayOn(unit) : wayTo(unit, sensor.lastSeen);
  const isPassing = sensor.intent !== "unaware" || !isEnRoute(plan);
  if (isPassing && vec3.length(way) < OVERHEAD_METRES) commit(world, unit, "extend", EXTEND_SECONDS);
  turnAlong(unit, command, way);
  shoot(world, unit, command);
}
