/** A body against the terrain: it bounces, slides and comes to rest. */
import { type Vec3, vec3 } from "../math/vector.ts";
import { wrap } from "../math/wrap.ts";
import { groundHeight, groundNormal, type Relief } from "../terrain/terrain.ts";
import { type Body, kineticJoules } from "./body.ts";

export interface Footing {
  readonly restitution: number;
  /** Sliding on the flat loses this many g. */
  readonly friction: number;
}

/** Slower impacts do not bounce, or nothing would ever lie still. */
const SETTLING_METRES_PER_SECOND = 1.5;
const normal: Vec3 = [0, 0, 0];

/** Keeps a body above the ground. Returns the energy of the impact, or -1 if it is in the air. */
export function touchGround(body: Body, relief: Relief, footing: Footing): number {
  const { position, previous, velocity } = body;
  const floor = groundHeight(relief, position[0], position[2]) + body.halfHeightMetres;
  if (position[1] > floor) return -1;
  position[1] = floor;
  groundNormal(normal, relief, position[0], position[2]);
  const closing = -vec3.dot(velocity, normal);
  if (closing <= 0) return 0;

  // Friction takes a share of the blow from the slide. At rest that blow is g × dt: a constant deceleration.
  vec3.scaleAndAdd(velocity, velocity, normal, closing);
  const sliding = vec3.length(velocity);
  const grip = footing.friction * closing;
  vec3.scale(velocity, velocity, sliding > grip ? 1 - grip / sliding : 0);

  if (closing > SETTLING_METRES_PER_SECOND) {
    vec3.scaleAndAdd(velocity, velocity, normal, closing * footing.restitution);
  } else if (sliding <= grip) {
    // Held fast: take back the step's creep too.
    position[0] = previous[0] = wrap(previous[0]);
    position[2] = previous[2] = wrap(previous[2]);
    position[1] = groundHeight(relief, position[0], position[2]) + body.halfHeightMetres;
  }
  return kineticJoules(body.massKg, closing);
}
