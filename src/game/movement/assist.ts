/** Terrain following with the assist: it looks along the helicopter's way, and climbs and brakes for whatever is there. */

import { square } from "../../math/portable.ts";
import { horizontalLength, type ReadonlyVec3 } from "../../math/vector.ts";
import { type Body, GRAVITY } from "../../physics/body.ts";
import { obstacleTop } from "../../physics/solid.ts";
import { CELL_METRES, surfaceHeight } from "../../terrain/terrain.ts";
import type { Aircraft } from "../state/aircraft.ts";
import type { World } from "../state/world.ts";
import type { Airframe } from "../tables/unit-spec.ts";

const LOOK_SECONDS = 1.8;
/** Even a hover looks this fast, so that it sees the wall it is about to creep into. */
const SLOWEST_LOOK_METRES_PER_SECOND = 12;
/** The helicopter aims to be at its set height this far ahead. */
const TRACKING_SECONDS = 0.22;
/** For ground beyond that, it delays the climb for as long as this share of the rotor's thrust could still make it. */
const LATE_CLIMB_SHARE = 0.55;
/** Speed is given up rather than pass closer to the ground than this, under the skids. */
const LEAST_GAP_METRES = 2.5;
/** Directly below, this share of the set height is enough: it lets the helicopter dive off a crest. */
const CREST_SHARE = 0.7;
/** A descent is stopped with this share of the rotor's pull. */
const FLARE_SHARE = 0.4;
/** Far ground is sampled more sparsely, since it will be looked at again. */
const FAR_STEP_SHARE = 0.12;
/** Where the stick and the velocity differ by less than this, one look serves both. */
const AGREEING_METRES_PER_SECOND = 6;

/** Sets the flight's rate of climb and safe speed, looking both where it is going and where the stick points. */
export function followGroundAssisted(
  world: World,
  aircraft: Aircraft,
  body: Body,
  wanted: ReadonlyVec3,
  heightMetres: number,
): void {
  const { position, velocity } = body;
  const { climbMetresPerSecond } = aircraft.airframe;
  const below = position[1] - floorAt(world, body, position[0], position[2], heightMetres);
  const isHovering = Math.abs(velocity[0]) + Math.abs(velocity[2]) < SLOWEST_LOOK_METRES_PER_SECOND;
  const least = Math.max(
    heightMetres * (isHovering ? 1 : CREST_SHARE),
    body.halfHeightMetres + LEAST_GAP_METRES,
  );
  aircraft.climbMetresPerSecond = Math.max(
    (least - below) / TRACKING_SECONDS,
    -sinkLimit(aircraft.airframe, below - least),
  );
  aircraft.wallSeconds = Infinity;
  aircraft.safeMetresPerSecond = Infinity;
  scan(world, aircraft, body, velocity, heightMetres);
  if (isTurning(velocity, wanted)) scan(world, aircraft, body, wanted, heightMetres);
  aircraft.climbMetresPerSecond = Math.min(aircraft.climbMetresPerSecond, climbMetresPerSecond);
}

/** The fastest descent that can still be stopped within `metres`. */
export function sinkLimit({ thrustG, climbMetresPerSecond }: Airframe, metres: number): number {
  return Math.min(climbMetresPerSecond, Math.sqrt(2 * FLARE_SHARE * thrustG * GRAVITY * Math.max(0, metres)));
}

function scan(world: World, aircraft: Aircraft, body: Body, way: ReadonlyVec3, heightMetres: number): void {
  const { position, velocity } = body;
  const { climbMetresPerSecond, thrustG, lagSeconds } = aircraft.airframe;
  const speed = horizontalLength(way);
  if (speed < 1) return;
  const pace = Math.max(speed, SLOWEST_LOOK_METRES_PER_SECOND);
  const pull = thrustG * GRAVITY;
  // The time lost before a full climb is under way.
  const startSeconds =
    square(climbMetresPerSecond - velocity[1]) / (2 * pull * climbMetresPerSecond) + lagSeconds;

  for (
    let metres = CELL_METRES;
    metres <= pace * LOOK_SECONDS;
    metres += Math.max(CELL_METRES, metres * FAR_STEP_SHARE)
  ) {
    const share = metres / speed;
    const rise =
      floorAt(world, body, position[0] + way[0] * share, position[2] + way[2] * share, heightMetres) -
      position[1];
    const seconds = metres / pace;
    const spare = Math.max(0, seconds - TRACKING_SECONDS);
    const later = (LATE_CLIMB_SHARE * pull * spare * spare) / 2;
    const height = seconds < TRACKING_SECONDS ? heightMetres * CREST_SHARE : heightMetres;
    const climb = (rise + height - later) / Math.max(seconds, TRACKING_SECONDS);
    aircraft.climbMetresPerSecond = Math.max(aircraft.climbMetresPerSecond, climb);

    const mustRise = rise + body.halfHeightMetres + LEAST_GAP_METRES;
    if (mustRise > 0) {
      const safe = (metres - CELL_METRES) / (mustRise / climbMetresPerSecond + startSeconds);
      aircraft.safeMetresPerSecond = Math.min(aircraft.safeMetresPerSecond, safe);
    }
  }
}

function isTurning(velocity: ReadonlyVec3, wanted: ReadonlyVec3): boolean {
  return Math.abs(velocity[0] - wanted[0]) + Math.abs(velocity[2] - wanted[2]) > AGREEING_METRES_PER_SECOND;
}

/** The top of the ground, the water or a building that is in the way. A bridge with room under it is not. */
export function floorAt(
  { relief, solids }: World,
  body: Body,
  x: number,
  z: number,
  heightMetres: number,
): number {
  let floor = surfaceHeight(relief, x, z);
  const head = Math.max(floor + heightMetres, body.position[1]) + body.halfHeightMetres + LEAST_GAP_METRES;
  for (const solid of solids.at(x, z)) {
    floor = Math.max(floor, obstacleTop(solid, x, z, head, body.radiusMetres + LEAST_GAP_METRES));
  }
  return floor;
}
