/** One key turns the helicopter toward the worst threat. Any turn by the player cancels it. */
import { DEGREE } from "../../math/angle.ts";
import { bearing } from "../sensors/sight.ts";
import { incomingMissile, worstThreat } from "../sensors/threats.ts";
import type { Unit } from "../state/unit.ts";
import { livingUnit, type World } from "../state/world.ts";
import { commit, isDoing } from "./plan.ts";
import { turnAlong, wayTo } from "./steering.ts";

const LONGEST_SECONDS = 3;
const FACING = 3 * DEGREE;

/** A missile outranks everything, so it is its launcher that is faced. */
export function faceThreat(world: World, unit: Unit): void {
  const threat = livingUnit(world, incomingMissile(world, unit)?.ownerId ?? null) ?? worstThreat(world, unit);
  unit.plan.quarryId = threat?.id ?? null;
  commit(world, unit, "face", LONGEST_SECONDS);
}

export function keepTurning(world: World, unit: Unit): void {
  if (!isDoing(world, unit, "face")) return;
  const threat = livingUnit(world, unit.plan.quarryId);
  if (!threat || unit.command.turn !== 0 || Math.abs(bearing(unit, threat.body.position)) < FACING)
    unit.plan.move = "none";
  else turnAlong(unit, unit.command, wayTo(unit, threat.body.position));
}
