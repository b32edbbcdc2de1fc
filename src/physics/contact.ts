/** The narrow phase: whether two bodies touch, what an impact does to them, and where a path enters one. */

import { type ReadonlyVec3, type Vec3, vec3 } from "../math/vector.ts";
import { horizontalDistance, offsetBetween } from "../math/wrap.ts";
import { type Body, displace, kineticJoules } from "./body.ts";

const normal: Vec3 = [0, 0, 0];

/** How deeply two bodies overlap; zero or less if their circles or their heights are apart. */
export function overlapMetres(a: Body, b: Body): number {
  const apartMetres = horizontalDistance(a.position[0], a.position[2], b.position[0], b.position[2]);
  return Math.min(
    a.radiusMetres + b.radiusMetres - apartMetres,
    a.halfHeightMetres + b.halfHeightMetres - Math.abs(b.position[1] - a.position[1]),
  );
}

/**
 * Separates two overlapping bodies, with an impulse along the line of their centres. Restitution scales
 * their *relative* speed along that line, which conserves momentum. Returns the energy of the impact.
 */
export function collide(a: Body, b: Body, restitution: number): number {
  const overlap = overlapMetres(a, b);
  if (overlap <= 0) return 0;
  offsetBetween(normal, a.position, b.position);
  if (vec3.squaredLength(normal) === 0) vec3.set(normal, 1, 0, 0);
  vec3.normalize(normal, normal);

  const reducedMassKg = 1 / (1 / a.massKg + 1 / b.massKg);
  displace(a, normal, (-overlap * reducedMassKg) / a.massKg);
  displace(b, normal, (overlap * reducedMassKg) / b.massKg);

  const closing = vec3.dot(a.velocity, normal) - vec3.dot(b.velocity, normal);
  if (closing <= 0) return 0;
  const impulse = (1 + restitution) * closing * reducedMassKg;
  vec3.scaleAndAdd(a.velocity, a.velocity, normal, -impulse / a.massKg);
  vec3.scaleAndAdd(b.velocity, b.velocity, normal, impulse / b.massKg);
  return kineticJoules(reducedMassKg, closing);
}

/**
 * Continuous collision detection: the share of the last step, from 0 to 1, at which `mover` entered `target`,
 * or Infinity. It sweeps their relative motion, so neither can tunnel through the other.
 */
export function sweptHit(mover: Body, target: Body): number {
  const pathX = travel(mover, 0) - travel(target, 0);
  const pathY = travel(mover, 1) - travel(target, 1);
  const pathZ = travel(mover, 2) - travel(target, 2);
  const start: ReadonlyVec3 = offsetBetween(normal, target.previous, mover.previous);
  const radius = target.radiusMetres + mover.radiusMetres;
  const halfHeight = target.halfHeightMetres + mover.halfHeightMetres;
  let enter = 0;
  let leave = 1;

  const a = pathX * pathX + pathZ * pathZ;
  const halfB = start[0] * pathX + start[2] * pathZ;
  const c = start[0] * start[0] + start[2] * start[2] - radius * radius;
  const discriminant = halfB * halfB - a * c;
  if (a === 0 ? c > 0 : discriminant < 0) return Infinity;
  if (a > 0) {
    enter = Math.max(enter, (-halfB - Math.sqrt(discriminant)) / a);
    leave = Math.min(leave, (-halfB + Math.sqrt(discriminant)) / a);
  }

  if (pathY === 0) return Math.abs(start[1]) <= halfHeight && enter <= leave ? enter : Infinity;
  const nearCap = -Math.sign(pathY) * halfHeight;
  enter = Math.max(enter, (nearCap - start[1]) / pathY);
  leave = Math.min(leave, (-nearCap - start[1]) / pathY);
  return enter <= leave ? enter : Infinity;
}

function travel(body: Body, axis: number): number {
  return body.position[axis] - body.previous[axis];
}
