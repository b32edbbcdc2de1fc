/** Flying without the assist: going round a wall if a small turn will do, over it if not, and boosting where the way is clear. */

import { DEGREE, direction } from "../../math/angle.ts";
import type { Vec3 } from "../../math/vector.ts";
import { horizontalDistance } from "../../math/wrap.ts";
import { metresToWall } from "../movement/skimming.ts";
import type { Aircraft } from "../state/aircraft.ts";
import type { Command } from "../state/command.ts";
import { groundSpeed, siteOf, type Unit } from "../state/unit.ts";
import { secondsSince, tickAfter, type World } from "../state/world.ts";
import { steeredHeading, turnAlong } from "./steering.ts";

const SWERVES = [0, 12, -12, 26, -26].map((degrees) => degrees * DEGREE);
const LOOK = { seconds: 1.3, leastMetres: 50 } as const;
/** It pops up when a wall is this near in time, and stays up for at least `seconds`. */
const VAULT = { wallSeconds: 0.85, seconds: 0.55 } as const;
const BOOSTING = { fromMetres: 420, charge: 0.7, turn: 0.4 } as const;
/** It is boxed in if it has tried for `seconds` to leave a circle of `metres`. */
const BOXED_IN = { metres: 130, seconds: 6, assistSeconds: 6 } as const;
const FULL_STICK = 0.9;

const way: Vec3 = [0, 0, 0];

/** Amends a command that takes no notice of walls. `metresToGo` is how far off its destination is. */
export function flyLow(
  world: World,
  unit: Unit,
  aircraft: Aircraft,
  command: Command,
  metresToGo: number,
): void {
  const { plan } = unit;
  watchHeadway(world, unit, command, metresToGo);
  command.isAssisted = world.tick < plan.assistUntilTick;
  if (command.isAssisted) return;
  const isCruising = command.forward > FULL_STICK && !command.popUp;
  const swerve = isCruising ? findSwerve(world, unit, command) : 0;
  if (swerve) turnAlong(unit, command, direction(way, steeredHeading(unit, command) + swerve, 0));
  if (aircraft.wallSeconds < VAULT.wallSeconds) plan.popUpUntilTick = tickAfter(world, VAULT.seconds);
  command.popUp ||= world.tick < plan.popUpUntilTick;
  command.boost ||=
    isCruising &&
    swerve === 0 &&
    metresToGo > BOOSTING.fromMetres &&
    Math.abs(command.turn) < BOOSTING.turn &&
    (aircraft.isBoosting || aircraft.boost > BOOSTING.charge);
}

function watchHeadway(world: World, unit: Unit, { forward, strafe }: Command, metresToGo: number): void {
  const { plan } = unit;
  const { x, z } = siteOf(unit);
  const isTrying = metresToGo > BOXED_IN.metres && Math.abs(forward) + Math.abs(strafe) > FULL_STICK;
  const isStuck = isTrying && horizontalDistance(x, z, plan.headway.x, plan.headway.z) < BOXED_IN.metres;
  if (isStuck && secondsSince(world, plan.headway.tick) < BOXED_IN.seconds) return;
  if (isStuck) plan.assistUntilTick = tickAfter(world, BOXED_IN.assistSeconds);
  plan.headway = { x, z, tick: world.tick };
}

/** The least turn off its chosen heading that leaves the way clear; undefined if there is none. */
function findSwerve(world: World, unit: Unit, command: Command): number | undefined {
  const heading = steeredHeading(unit, command);
  const metres = Math.max(LOOK.leastMetres, groundSpeed(unit) * LOOK.seconds);
  return SWERVES.find(
    (swerve) => metresToWall(world, unit.body, direction(way, heading + swerve, 0), metres) === Infinity,
  );
}
