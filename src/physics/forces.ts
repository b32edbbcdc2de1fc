/** Forces other than gravity and drag: springs and ropes, buoyancy, repulsion and torque. */

import { square } from "../math/portable.ts";
import { clamp } from "../math/scalar.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../math/vector.ts";
import { offsetBetween } from "../math/wrap.ts";
import { type Body, GRAVITY, push } from "./body.ts";

export interface Spring {
  readonly newtonsPerMetre: number;
  readonly dampingKgPerSecond: number;
}

/** A body wholly under water loses this share of its speed each second. */
const WATER_DRAG_PER_SECOND = 2.2;
/** A body's moment of inertia is taken to be a solid ball's: 2/5 m r². */
const BALL_INERTIA = 0.4;

const ropeDirection: Vec3 = [0, 0, 0];

/** A damped one-way spring (Hooke's law): a leg never pulls, and a rope never pushes. */
export function springNewtons(spring: Spring, stretchMetres: number, stretchPerSecond: number): number {
  if (stretchMetres <= 0) return 0;
  return Math.max(0, spring.newtonsPerMetre * stretchMetres + spring.dampingKgPerSecond * stretchPerSecond);
}

/** Pulls two bodies toward each other, equally, if they are farther apart than the rope is long. */
export function pullRope(a: Body, b: Body, rope: Spring, lengthMetres: number): void {
  const metres = vec3.length(offsetBetween(ropeDirection, a.position, b.position));
  if (metres <= lengthMetres) return;
  vec3.scale(ropeDirection, ropeDirection, 1 / metres);
  const newtons = springNewtons(
    rope,
    metres - lengthMetres,
    vec3.dot(b.velocity, ropeDirection) - vec3.dot(a.velocity, ropeDirection),
  );
  push(a, ropeDirection, newtons);
  push(b, ropeDirection, -newtons);
}

/**
 * Lifts a body by the weight of the water it displaces, and damps it. At a `density` of 0.4 times the
 * water's it floats with 0.4 of its height under; above 1 it sinks. Returns the share that is under.
 */
export function applyBuoyancy(body: Body, surfaceMetres: number, density: number): number {
  const under = clamp((surfaceMetres - body.position[1]) / (2 * body.halfHeightMetres) + 0.5, 0, 1);
  body.force[1] += (body.massKg * GRAVITY * under) / density;
  push(body, body.velocity, -body.massKg * WATER_DRAG_PER_SECOND * under);
  return under;
}

/** A push away from `source` that is 1 at `unitMetres` and falls with the square of the distance. */
export function repulsion(
  out: Vec3,
  source: ReadonlyVec3,
  place: ReadonlyVec3,
  unitMetres: number,
  most: number,
): Vec3 {
  const metres = vec3.length(offsetBetween(out, source, place));
  if (metres === 0) vec3.set(out, 0, most, 0);
  else vec3.scale(out, out, Math.min(most, square(unitMetres / metres)) / metres);
  return out;
}

/** The angular velocity that an impulse gives a body when it lands `arm` from the centre: (r × J) / I. */
export function spinFrom(out: Vec3, body: Body, arm: ReadonlyVec3, impulse: ReadonlyVec3): Vec3 {
  vec3.cross(out, arm, impulse);
  vec3.scale(out, out, 1 / (BALL_INERTIA * body.massKg * square(body.radiusMetres)));
  return out;
}
