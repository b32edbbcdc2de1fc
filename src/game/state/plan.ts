/** A crew's orders, and all that its behaviour remembers from one decision to the next. */

import type { Vec3 } from "../../math/vector.ts";
import type { Site } from "./site.ts";

export interface Plan {
  /** Where an aircraft goes while it knows of no enemy. */
  post: Site;
  route: readonly Site[];
  /** If the route does not loop, the unit arrives at its end. */
  loops: boolean;
  waypoint: number;
  throttle: number;
  isParked: boolean;
  hasArrived: boolean;
  /** Whom a wingman follows, and what it has been sent after. */
  leaderId: number | null;
  quarryId: number | null;

  /** What it is in the middle of: it holds to that, and to `place`, until `untilTick`. To "extend" is to break away from a fight. */
  move: "none" | "hide" | "flank" | "extend" | "rearm" | "face" | "paint" | "duck";
  readonly place: Vec3;
  untilTick: number;
  /** When it last broke off a fight. */
  breakOffTick: number;
  /** It stays popped up until then, to clear a wall. */
  popUpUntilTick: number;
  /** A pop-up marked nothing, so it tries no other until then. */
  noAmbushUntilTick: number;
  /** Where and when it last made headway. Boxed in by walls, it uses the assist until `assistUntilTick` to climb out. */
  headway: Site & { readonly tick: number };
  assistUntilTick: number;
}

export const EASY_THROTTLE = 0.6;

export function createPlan(post: Site): Plan {
  return {
    post,
    route: [],
    loops: true,
    waypoint: 0,
    throttle: EASY_THROTTLE,
    isParked: false,
    hasArrived: false,
    leaderId: null,
    quarryId: null,
    move: "none",
    place: [0, 0, 0],
    untilTick: 0,
    breakOffTick: -Infinity,
    popUpUntilTick: 0,
    noAmbushUntilTick: 0,
    headway: { ...post, tick: 0 },
    assistUntilTick: 0,
  };
}
