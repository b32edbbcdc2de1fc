/** How a boss travels: along its route, round its post if it flies, or turning on the spot. It is too heavy for anything to push. */

import { DEGREE, direction, headingOf, signedAngle } from "../../math/angle.ts";
import { clamp, ease } from "../../math/scalar.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { surfaceHeight } from "../../terrain/terrain.ts";
import { isEnRoute, steerToWaypoint } from "../ai/route.ts";
import { pointAt, wayTo } from "../ai/steering.ts";
import { type Boss, moveTo } from "../state/boss.ts";
import { groundSpeed } from "../state/unit.ts";
import { addSolid, STEP_SECONDS, type World } from "../state/world.ts";

const LAG_SECONDS = { speed: 1.5, turn: 1, height: 2, settling: 0.4, list: 2.5 } as const;
/** It turns for the next waypoint from this near, in seconds at top speed. */
const CORNER_SECONDS = 2.5;
/** It slows for a turn, and stands to make one as sharp as this, so that it never circles a waypoint. */
const STANDING_TURN = 80 * DEGREE;
const CIRCLE_METRES = 150;
/** An airship clears the ground from its tail to well ahead of its nose, and waits while it has this far to climb. */
const LOOK = { aheadMetres: [-60, -30, 0, 30, 60, 90], waitMetres: 25 } as const;
const CLIMB_METRES_PER_SECOND = 10;

const nose: Vec3 = [0, 0, 0];
const next: Vec3 = [0, 0, 0];

export function moveBoss(world: World, boss: Boss): void {
  if (boss.foundation) return;
  const { attitude, body, plan, spec } = boss;
  const { topMetresPerSecond, turnPerSecond, stages } = spec.boss;
  const { pace, flight } = stages[boss.boss.stage];
  const isUnderWay = pace > 0 && !plan.isParked && (isEnRoute(plan) || flight !== undefined);
  const turn = signedAngle((isUnderWay ? courseOf(boss) : headingToEnemy(boss)) - attitude.heading);
  attitude.heading += clamp(turn / LAG_SECONDS.turn, -turnPerSecond, turnPerSecond) * STEP_SECONDS;
  direction(nose, attitude.heading, 0);

  const [x, y, z] = body.position;
  const groundAt = (metres: number): number =>
    surfaceHeight(world.relief, x + nose[0] * metres, z + nose[2] * metres);
  const rise =
    (flight
      ? Math.max(...LOOK.aheadMetres.map(groundAt)) + flight.heightMetres
      : groundAt(0) + body.halfHeightMetres) - y;
  const hindrance = Math.max(Math.abs(turn) / STANDING_TURN, flight ? rise / LOOK.waitMetres : 0);
  const wanted = isUnderWay ? topMetresPerSecond * plan.throttle * pace * Math.max(0, 1 - hindrance) : 0;
  vec3.scaleAndAdd(
    next,
    body.position,
    nose,
    ease(groundSpeed(boss), wanted, LAG_SECONDS.speed, STEP_SECONDS) * STEP_SECONDS,
  );
  const climb = rise / (flight ? LAG_SECONDS.height : LAG_SECONDS.settling);
  next[1] += clamp(climb, -CLIMB_METRES_PER_SECOND, CLIMB_METRES_PER_SECOND) * STEP_SECONDS;
  if (flight) {
    attitude.pitch = ease(attitude.pitch, flight.pitch, LAG_SECONDS.list, STEP_SECONDS);
    attitude.bank = ease(attitude.bank, flight.bank, LAG_SECONDS.list, STEP_SECONDS);
  }
  world.solids.remove(boss.id, body.position);
  moveTo(boss, next);
  addSolid(world, boss);
}

function courseOf(boss: Boss): number {
  const { plan, spec } = boss;
  if (isEnRoute(plan)) return headingOf(steerToWaypoint(boss, CORNER_SECONDS * spec.boss.topMetresPerSecond));
  // From afar it makes for its post, and on the circle it keeps that abeam.
  const way = wayTo(boss, pointAt(plan.post));
  return headingOf(way) - (Math.PI / 2) * Math.min(1, CIRCLE_METRES / vec3.length(way));
}

function headingToEnemy(boss: Boss): number {
  const { sensor, attitude } = boss;
  return sensor.intent === "unaware" ? attitude.heading : headingOf(wayTo(boss, sensor.lastSeen));
}
