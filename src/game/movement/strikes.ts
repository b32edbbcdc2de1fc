/** A piloted helicopter against the ground, a wall or a building. It is hurt and slowed, and glances off. */
import { DEGREE, direction, headingOf, signedAngle } from "../../math/angle.ts";
import { clamp } from "../../math/scalar.ts";
import { applyDamage } from "../damage/damage.ts";
import type { Aircraft } from "../state/aircraft.ts";
import type { Unit } from "../state/unit.ts";
import { secondsSince, tickAfter, type World } from "../state/world.ts";
import type { Cause } from "../state/wreck.ts";
import { metresToWall } from "./skimming.ts";

/** Damage grows with the speed into the wall, so a glancing blow costs little. No one blow wrecks a sound hull. */
const STRIKE = { harmlessMetresPerSecond: 14, damagePerMetrePerSecond: 0.42, mostDamage: 32 } as const;
/** One blow may last several steps, and hurts only once. */
const GRACE_SECONDS = 0.5;
const SLOWED_SECONDS = 0.9;
/** The nose is knocked toward the new course at this rate for each radian between them, up to `most`. */
const DEFLECTION = { perSecond: 9, most: 6 } as const;
/** After a square blow it looks this far to each side for the way out. */
const WAY_OUT = { turn: 70 * DEGREE, metres: 80 } as const;
const NOTICED_METRES_PER_SECOND = 8;

export function strike(
  world: World,
  unit: Unit,
  aircraft: Aircraft,
  joules: number,
  cause: Cause,
  byId: number | null,
): void {
  const { body, attitude } = unit;
  const metresPerSecond = Math.sqrt((2 * Math.max(0, joules)) / body.massKg);
  if (metresPerSecond < NOTICED_METRES_PER_SECOND || secondsSince(world, aircraft.strikeTick) < GRACE_SECONDS)
    return;
  aircraft.strikeTick = world.tick;
  aircraft.slowedUntilTick = tickAfter(world, SLOWED_SECONDS);
  world.events.push({ type: "scraped", unitId: unit.id, position: [...body.position], metresPerSecond });
  const offCourse = signedAngle(headingOf(body.velocity) - attitude.heading);
  const turn =
    Math.abs(offCourse) < Math.PI / 2 ? offCourse : cause === "collision" ? 0 : openSide(world, unit);
  aircraft.turnPerSecond = clamp(turn * DEFLECTION.perSecond, -DEFLECTION.most, DEFLECTION.most);
  const damage = (metresPerSecond - STRIKE.harmlessMetresPerSecond) * STRIKE.damagePerMetrePerSecond;
  applyDamage(world, unit, { damage: Math.min(STRIKE.mostDamage, damage), byId, cause });
}

function openSide(world: World, { body, attitude }: Unit): number {
  const room = (turn: number): number =>
    metresToWall(world, body, direction([0, 0, 0], attitude.heading + turn, 0), WAY_OUT.metres);
  return room(WAY_OUT.turn) >= room(-WAY_OUT.turn) ? WAY_OUT.turn : -WAY_OUT.turn;
}
