/** What is left of a unit: no thrust, so it falls, tumbles, slides to rest and is later cleared away. */
import { signedAngle } from "../math/angle.ts";
import type { Attitude } from "../math/attitude.ts";
import { between } from "../math/random.ts";
import { ease } from "../math/scalar.ts";
import type { Unit } from "./unit.ts";
import { STEP_SECONDS, STEPS_PER_SECOND, type World } from "./world.ts";

export interface Wreck {
  readonly sinceTick: number;
  /** Radians a second. */
  readonly spin: Attitude;
  hasLanded: boolean;
}

export const WRECK_SECONDS = 30;
/** With its tail rotor gone, a helicopter spins against its main rotor. */
const SPIN = { slowest: 3, fastest: 6, tumble: 0.9 } as const;
const SETTLE_SECONDS = 0.25;
/** A wreck comes to rest tilted by no more than this. */
const RESTING_TILT = 0.45;

export function createWreck({ random, tick }: World, unit: Unit): Wreck {
  const spin = { heading: 0, pitch: 0, bank: 0 };
  if (unit.flight) {
    spin.heading = between(random, SPIN.slowest, SPIN.fastest);
    spin.pitch = between(random, -SPIN.tumble, 0) / 2;
    spin.bank = between(random, -SPIN.tumble, SPIN.tumble);
  }
  return { sinceTick: tick, spin, hasLanded: !unit.flight };
}

export function tumble({ attitude }: Unit, { spin, hasLanded }: Wreck): void {
  for (const axis of ["heading", "pitch", "bank"] as const) {
    attitude[axis] = signedAngle(attitude[axis] + spin[axis] * STEP_SECONDS);
    if (!hasLanded) continue;
    spin[axis] = ease(spin[axis], 0, SETTLE_SECONDS, STEP_SECONDS);
    if (axis !== "heading" && Math.abs(attitude[axis]) > RESTING_TILT) {
      attitude[axis] = ease(attitude[axis], 0, SETTLE_SECONDS, STEP_SECONDS);
    }
  }
}

export function clearOldWrecks(world: World): void {
  const isOld = ({ id, wreck }: Unit): boolean =>
    wreck !== null &&
    id !== world.playerId &&
    world.tick - wreck.sinceTick > WRECK_SECONDS * STEPS_PER_SECOND;
  if (!world.units.some(isOld)) return;
  for (const unit of world.units.filter(isOld)) world.unitsById.delete(unit.id);
  world.units = world.units.filter((unit) => !isOld(unit));
}
