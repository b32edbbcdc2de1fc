/** Cannot hover, so it makes passes: in on a line with its gun firing, straight on out, and round again. */
import { vec3 } from "../../math/vector.ts";
import type { Command } from "../command.ts";
import type { Unit } from "../unit.ts";
import type { World } from "../world.ts";
import { commit, isDoing } from "./cover.ts";
import { emplacement } from "./emplacement.ts";
import { pointAt, turnAlong, wayTo } from "./steering.ts";

const OVERHEAD_METRES = 170;
const EXTEND_SECONDS = 5.5;

export function jet(world: World, unit: Unit, command: Command): void {
  const { sensor, plan } = unit;
  command.forward = 1;
  if (isDoing(world, unit, "extend")) return;
  const way = wayTo(unit, sensor.intent === "unaware" ? pointAt(plan.post) : sensor.lastSeen);
  if (vec3.length(way) < OVERHEAD_METRES) commit(world, unit, "extend", EXTEND_SECONDS);
  turnAlong(unit, command, way);
  emplacement(world, unit, command);
}
