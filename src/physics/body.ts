/** Rigid bodies and their integrator. Each step: add forces with `push`, then `integrate`, then resolve contacts. */
import { type ReadonlyVec3, type Vec3, vec3 } from "../math/vector.ts";
import { wrap } from "../math/wrap.ts";

export const GRAVITY = 9.81;

/** An upright cylinder: a circle seen from above, with a height. */
export interface BodySpec {
  readonly massKg: number;
  /** The k of drag = -k × velocity through the air. A fall levels off at m g / k. */
  readonly dragKgPerSecond: number;
  readonly radiusMetres: number;
  readonly halfHeightMetres: number;
}

export interface Body extends BodySpec {
  /** The centre, always inside the world's square. */
  readonly position: Vec3;
  /** Where the last step began: the same copy of the world as `position`, even if the step crossed the seam. */
  readonly previous: Vec3;
  readonly velocity: Vec3;
  /** The force accumulator, in newtons. `integrate` clears it. */
  readonly force: Vec3;
}

export function createBody(spec: BodySpec, place: ReadonlyVec3, velocity: ReadonlyVec3 = [0, 0, 0]): Body {
  const position: Vec3 = [wrap(place[0]), place[1], wrap(place[2])];
  return {
    massKg: spec.massKg,
    dragKgPerSecond: spec.dragKgPerSecond,
    radiusMetres: spec.radiusMetres,
    halfHeightMetres: spec.halfHeightMetres,
    position,
    previous: [...position],
    velocity: [...velocity],
    force: [0, 0, 0],
  };
}

export function push(body: Body, direction: ReadonlyVec3, newtons: number): void {
  vec3.scaleAndAdd(body.force, body.force, direction, newtons);
}

/** Semi-implicit Euler: the forces change the velocity, and the *new* velocity moves the body. */
export function integrate(body: Body, wind: ReadonlyVec3, seconds: number): void {
  const { position, previous, velocity, force } = body;
  force[1] -= body.massKg * GRAVITY;
  for (let axis = 0; axis < 3; axis++) {
    const drag = body.dragKgPerSecond * (wind[axis] - velocity[axis]);
    velocity[axis] += ((force[axis] + drag) / body.massKg) * seconds;
    const travel = velocity[axis] * seconds;
    position[axis] = axis === 1 ? position[axis] + travel : wrap(position[axis] + travel);
    previous[axis] = position[axis] - travel;
    force[axis] = 0;
  }
}

/** Moves a body out of something it overlaps, without changing its velocity. */
export function displace(body: Body, direction: ReadonlyVec3, metres: number): void {
  for (let axis = 0; axis < 3; axis++) {
    const moved = body.position[axis] + direction[axis] * metres;
    body.position[axis] = axis === 1 ? moved : wrap(moved);
    body.previous[axis] += body.position[axis] - moved;
  }
}

export function kineticJoules(massKg: number, metresPerSecond: number): number {
  return (massKg * metresPerSecond * metresPerSecond) / 2;
}

export function isStill({ velocity }: Body): boolean {
  return velocity[0] === 0 && velocity[1] === 0 && velocity[2] === 0;
}
