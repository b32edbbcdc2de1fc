/** What is left of a unit: no thrust, so it falls with whatever spin the last blow gave it. */
import { direction } from "../math/angle.ts";
import type { Attitude } from "../math/attitude.ts";
import { type Vec3, vec3 } from "../math/vector.ts";
import { offsetBetween } from "../math/wrap.ts";
import { spinFrom } from "../physics/forces.ts";
import type { Blow, Cause } from "./damage.ts";
import { throwDebris } from "./debris.ts";
import { scar } from "./scars.ts";
import type { Unit } from "./unit.ts";
import { tickAfter, type World } from "./world.ts";

export interface Wreck {
  readonly sinceTick: number;
  /** When what it holds goes up. The delay is what makes a chain of explosions run. */
  readonly blastTick: number;
  readonly byId: number | null;
  readonly cause: Cause;
  /** Radians a second. */
  readonly spin: Attitude;
  hasLanded: boolean;
}

export const WRECK_SECONDS = 30;
const COOK_OFF_SECONDS = 0.45;
/** The last blow, and whatever it sets off inside, knocks an aircraft on by this much. */
const KICK_METRES_PER_SECOND = 11;
/** With its tail rotor gone, a helicopter also spins against its main rotor. */
const ROTOR_SPIN_PER_SECOND = 2.5;
const BLOWN_UP_RADII = 1.7;
const DEBRIS_PIECES = 5;

export function createWreck(world: World, unit: Unit, { at, along, byId, cause }: Blow): Wreck {
  const { body, attitude, flight } = unit;
  const spin = { heading: flight ? ROTOR_SPIN_PER_SECOND : 0, pitch: 0, bank: 0 };
  if (at && along && flight) {
    const impulse: Vec3 = [0, 0, 0];
    vec3.scale(impulse, vec3.normalize(impulse, along), body.massKg * KICK_METRES_PER_SECOND);
    vec3.scaleAndAdd(body.velocity, body.velocity, impulse, 1 / body.massKg);
    const turning = spinFrom([0, 0, 0], body, offsetBetween([0, 0, 0], body.position, at), impulse);
    spin.heading -= turning[1];
    spin.pitch = vec3.dot(turning, direction([0, 0, 0], attitude.heading + Math.PI / 2, 0));
    spin.bank = vec3.dot(turning, direction([0, 0, 0], attitude.heading, 0));
  }
  if (!flight) scar(world, body.position, body.radiusMetres * BLOWN_UP_RADII);
  throwDebris(world, body.position, body.velocity, DEBRIS_PIECES);
  return {
    sinceTick: world.tick,
    blastTick: tickAfter(world, COOK_OFF_SECONDS),
    byId,
    cause,
    spin,
    hasLanded: !flight,
  };
}
