/** The searchlight that a boss's guns depend on, and the shutters over its core. */
import { DEGREE, headingOf, signedAngle } from "../../math/angle.ts";
import { clamp } from "../../math/scalar.ts";
import type { ReadonlyVec3, Vec3 } from "../../math/vector.ts";
import { offsetBetween } from "../../math/wrap.ts";
import { isClear, rangeMetres } from "../sensors/sight.ts";
import { type Boss, pointOn } from "../state/boss.ts";
import type { Unit } from "../state/unit.ts";
import { isTimeToDecide, livingUnit, STEP_SECONDS, secondsSince, type World } from "../state/world.ts";

/** It follows whoever it has caught more slowly than a helicopter sidesteps. `lamp` is a point of the boss's model. */
export const SEARCHLIGHT = {
  lamp: [0, 68.5, 0] as ReadonlyVec3,
  rangeMetres: 380,
  halfWidth: 11 * DEGREE,
  sweepPerSecond: 55 * DEGREE,
  followPerSecond: 13 * DEGREE,
} as const;
/** In seconds since the core last fired. They open as its shells land. */
const SHUTTERS = { open: 2, shut: 6 } as const;

const offset: Vec3 = [0, 0, 0];
const lamp: Vec3 = [0, 0, 0];

export function sweepSearchlight(world: World, boss: Boss): void {
  const state = boss.boss;
  const offBeam = ({ body }: Unit): number =>
    signedAngle(headingOf(offsetBetween(offset, boss.body.position, body.position)) - state.beamHeading);
  const isCaught = (unit: Unit): boolean =>
    Math.abs(offBeam(unit)) < SEARCHLIGHT.halfWidth &&
    rangeMetres(boss, unit) < SEARCHLIGHT.rangeMetres &&
    isClear(world, pointOn(lamp, boss, SEARCHLIGHT.lamp), unit.body.position, boss.id, unit.id);
  if (isTimeToDecide(world, boss)) state.litId = world.teams.friend.find(isCaught)?.id ?? null;
  const lit = livingUnit(world, state.litId);
  if (!lit) {
    state.beamHeading = signedAngle(
      state.beamHeading + state.sweep * SEARCHLIGHT.sweepPerSecond * STEP_SECONDS,
    );
    return;
  }
  const most = SEARCHLIGHT.followPerSecond * STEP_SECONDS;
  state.beamHeading += clamp(offBeam(lit), -most, most);
  // Once shaken off, it goes the long way round.
  state.sweep = offBeam(lit) > 0 ? -1 : 1;
}

export function areShuttersOpen(world: World, { arms }: Unit): boolean {
  const seconds = secondsSince(world, arms?.lastShotTick ?? -Infinity);
  return seconds > SHUTTERS.open && seconds < SHUTTERS.shut;
}
