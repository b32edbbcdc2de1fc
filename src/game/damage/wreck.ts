/** What is left of a unit: no thrust, so it falls with whatever spin the last blow gave it. */
import { direction } from "../../math/angle.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { offsetBetween } from "../../math/wrap.ts";
import { spinFrom } from "../../physics/forces.ts";
import { isKinematic, type Unit } from "../state/unit.ts";
import { tickAfter, type World } from "../state/world.ts";
import type { Wreck } from "../state/wreck.ts";
import { throwDebris } from "./debris.ts";
import type { Hit } from "./hit.ts";
import { scar } from "./scars.ts";

export const WRECK_SECONDS = 30;
const COOK_OFF_SECONDS = 0.45;
/** The last blow, and whatever it sets off inside, knocks an aircraft on by this much. */
const KICK_METRES_PER_SECOND = 11;
/** With its tail rotor gone, a helicopter also spins against its main rotor. */
const ROTOR_SPIN_PER_SECOND = 2.5;
const BLOWN_UP_RADII = 1.7;
const DEBRIS_PIECES = 5;

export function createWreck(world: World, unit: Unit, { at, along, byId, cause }: Hit): Wreck {
  const { body, attitude, aircraft } = unit;
  const spin = { heading: aircraft ? ROTOR_SPIN_PER_SECOND : 0, pitch: 0, bank: 0 };
  if (at && along && aircraft) {
    const impulse: Vec3 = [0, 0, 0];
    vec3.scale(impulse, vec3.normalize(impulse, along), body.massKg * KICK_METRES_PER_SECOND);
    vec3.scaleAndAdd(body.velocity, body.velocity, impulse, 1 / body.massKg);
    const turning = spinFrom([0, 0, 0], body, offsetBetween([0, 0, 0], body.position, at), impulse);
    spin.heading -= turning[1];
    spin.pitch = vec3.dot(turning, direction([0, 0, 0], attitude.heading + Math.PI / 2, 0));
    spin.bank = vec3.dot(turning, direction([0, 0, 0], attitude.heading, 0));
  }
  if (!aircraft && !isKinematic(unit)) scar(world, body.position, body.radiusMetres * BLOWN_UP_RADII);
  throwDebris(world, body.position, body.velocity, DEBRIS_PIECES);
  return {
    sinceTick: world.tick,
    blastTick: tickAfter(world, unit.spec.boss?.throesSeconds ?? COOK_OFF_SECONDS),
    byId,
    cause,
    spin,
    hasLanded: !aircraft,
  };
}
