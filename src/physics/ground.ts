/** A body against the terrain: it bounces, slides and comes to rest. */
import { horizontalLength, type ReadonlyVec3, type Vec3, vec3 } from "../math/vector.ts";
import { wrap } from "../math/wrap.ts";
import { groundHeight, groundNormal, type Relief } from "../terrain/terrain.ts";
import { type Body, isStill, kineticJoules } from "./body.ts";

export interface ContactMaterial {
  readonly restitution: number;
  /** Sliding on the flat loses this many g. */
  readonly friction: number;
  /** The step height: the body climbs onto a brush this low instead of colliding, as a lorry does onto a bridge. */
  readonly stepUpMetres?: number;
}

/** Restitution is ignored below this speed, so that bodies come to rest. */
const SETTLING_METRES_PER_SECOND = 1.5;
/** Ground steeper than about 37 degrees is a wall. */
const WALL_COSINE = 0.8;
const normal: Vec3 = [0, 0, 0];

/** Bounces a body off something immovable whose surface faces along `outward`. Returns its closing speed. */
export function bounce({ velocity }: Body, outward: ReadonlyVec3, material: ContactMaterial): number {
  const closing = -vec3.dot(velocity, outward);
  if (closing <= 0) return 0;
  // Coulomb friction, in proportion to the normal impulse. On the ground that is g × dt: a constant deceleration.
  vec3.scaleAndAdd(velocity, velocity, outward, closing);
  const sliding = vec3.length(velocity);
  const grip = material.friction * closing;
  if (sliding > grip) vec3.scale(velocity, velocity, 1 - grip / sliding);
  else vec3.zero(velocity);
  if (closing > SETTLING_METRES_PER_SECOND)
    vec3.scaleAndAdd(velocity, velocity, outward, closing * material.restitution);
  return closing;
}

/**
 * Stops a flying body at ground too steep to ride up, probing `reachMetres` ahead of its centre.
 * Returns the energy of the impact, or -1 if there is none.
 */
export function collideWithWall(
  body: Body,
  relief: Relief,
  material: ContactMaterial,
  reachMetres: number,
): number {
  const { position, velocity } = body;
  const speed = horizontalLength(velocity);
  if (speed === 0) return -1;
  const x = position[0] + (velocity[0] * reachMetres) / speed;
  const z = position[2] + (velocity[2] * reachMetres) / speed;
  if (groundHeight(relief, x, z) < position[1] || groundNormal(normal, relief, x, z)[1] > WALL_COSINE)
    return -1;
  normal[1] = 0;
  vec3.normalize(normal, normal);
  const closing = bounce(body, normal, material);
  return closing > 0 ? kineticJoules(body.massKg, closing) : -1;
}

/** Keeps a body above the ground. Returns the energy of the impact, or -1 if it is in the air. */
export function collideWithGround(body: Body, relief: Relief, material: ContactMaterial): number {
  const { position, previous } = body;
  const floor = groundHeight(relief, position[0], position[2]) + body.halfHeightMetres;
  if (position[1] > floor) return -1;
  position[1] = floor;
  const closing = bounce(body, groundNormal(normal, relief, position[0], position[2]), material);
  if (isStill(body)) {
    // Static friction: undo this step's movement, or the body would creep downhill.
    position[0] = previous[0] = wrap(previous[0]);
    position[2] = previous[2] = wrap(previous[2]);
    position[1] = previous[1] = groundHeight(relief, position[0], position[2]) + body.halfHeightMetres;
  }
  return kineticJoules(body.massKg, closing);
}
