/**
 * Terrain following without the assist. It keeps close over any slope up to a limit, and hops banks and vehicles.
 * Anything steeper is a wall: it neither climbs nor brakes for that, and reports how soon it will strike.
 */

import { square } from "../../math/portable.ts";
import { clamp } from "../../math/scalar.ts";
import { horizontalLength, type ReadonlyVec3 } from "../../math/vector.ts";
import { shortest } from "../../math/wrap.ts";
import { type Body, GRAVITY } from "../../physics/body.ts";
import type { Aircraft } from "../state/aircraft.ts";
import { groundSpeed, isFixed, type Unit } from "../state/unit.ts";
import { secondsSince, type World } from "../state/world.ts";
import { floorAt, sinkLimit } from "./assist.ts";
import { canopyMetres } from "./trees.ts";

/** A wall is ground that stands more than `hopMetres` above a ramp of this gradient. */
const CLIMB_LIMIT = { gradient: 0.68, hopMetres: 11 } as const;
const LOOK = { seconds: 1.6, leastMetres: 55, stepMetres: 4 } as const;
const TRACKING_SECONDS = 0.16;
/** It delays a climb for as long as this share of the rotor's thrust could still make it. */
const LATE_CLIMB_SHARE = 0.3;
/** Below this speed it does brake for a wall, and stops `gapMetres` short, so that creeping into cover is safe. */
const CREEP = { metresPerSecond: 30, gapMetres: 14, seconds: 0.8 } as const;
const IMMINENT_SECONDS = 0.45;
const SLOWEST_LOOK_METRES_PER_SECOND = 12;

const vehicles: Body[] = [];

/** Sets the flight's rate of climb, its safe speed and its `wallSeconds`. `wanted` is what the stick asks for. */
export function skimGround(world: World, unit: Unit, aircraft: Aircraft, wanted: ReadonlyVec3): void {
  const { body } = unit;
  const { position, velocity } = body;
  const speed = groundSpeed(unit);
  findVehicles(world, unit, speed);
  const below = position[1] - topAt(world, body, position[0], position[2], aircraft.setHeightMetres);
  const aboveSet = below - aircraft.setHeightMetres;
  aircraft.climbMetresPerSecond = Math.max(
    -aboveSet / TRACKING_SECONDS,
    -sinkLimit(aircraft.airframe, aboveSet),
  );

  const isCreeping = speed < CREEP.metresPerSecond;
  const wallMetres = scan(world, aircraft, body, velocity, speed);
  const wantedWallMetres = isCreeping ? scan(world, aircraft, body, wanted, speed) : Infinity;
  aircraft.wallSeconds = isCreeping ? wantedWallMetres / CREEP.metresPerSecond : wallMetres / speed;
  if (aircraft.wallSeconds < IMMINENT_SECONDS) aircraft.wallTick = world.tick;
  aircraft.safeMetresPerSecond =
    wantedWallMetres === Infinity
      ? Infinity
      : clamp((wantedWallMetres - CREEP.gapMetres) / CREEP.seconds, 0, CREEP.metresPerSecond - 1);
  aircraft.climbMetresPerSecond = Math.min(
    aircraft.climbMetresPerSecond,
    aircraft.airframe.climbMetresPerSecond,
  );
}

/** Whether ground met now is a wall that was reported. Any other is the terrain following's fault, and must not hurt. */
export function isAtWall(world: World, { wallTick }: Aircraft): boolean {
  return secondsSince(world, wallTick) < 2 * IMMINENT_SECONDS;
}

/** How far a skimming helicopter could go along `way`, up to `metres`, before it met a wall; Infinity if it would meet none. */
export function metresToWall(world: World, body: Body, way: ReadonlyVec3, metres: number): number {
  const { position } = body;
  const length = horizontalLength(way);
  const skids = position[1] - body.halfHeightMetres;
  let ramp = skids;
  let footMetres = 0;
  for (let along = LOOK.stepMetres; along <= metres && length > 0; along += LOOK.stepMetres) {
    const share = along / length;
    const floor = floorAt(world, body, position[0] + way[0] * share, position[2] + way[2] * share, 0);
    ramp += CLIMB_LIMIT.gradient * LOOK.stepMetres;
    if (floor > ramp + CLIMB_LIMIT.hopMetres) return footMetres + LOOK.stepMetres;
    if (floor > ramp) continue;
    ramp = Math.max(floor, skids);
    footMetres = along;
  }
  return Infinity;
}

/** Raises the rate of climb to clear what lies along `way`, as far as the foot of a wall. Returns the metres to that. */
function scan(world: World, aircraft: Aircraft, body: Body, way: ReadonlyVec3, speed: number): number {
  const { position } = body;
  const length = horizontalLength(way);
  if (length < 1) return Infinity;
  const wallMetres = metresToWall(world, body, way, Math.max(LOOK.leastMetres, speed * LOOK.seconds));
  const pace = Math.max(speed, SLOWEST_LOOK_METRES_PER_SECOND);
  const pull = aircraft.airframe.thrustG * GRAVITY;
  const { setHeightMetres } = aircraft;
  for (let metres = LOOK.stepMetres; metres < Math.min(wallMetres, pace); metres += LOOK.stepMetres) {
    const share = metres / length;
    const top = topAt(
      world,
      body,
      position[0] + way[0] * share,
      position[2] + way[2] * share,
      setHeightMetres,
    );
    const seconds = Math.max(metres / pace, TRACKING_SECONDS);
    const later = (LATE_CLIMB_SHARE * pull * square(seconds - TRACKING_SECONDS)) / 2;
    const climb = (top + setHeightMetres - position[1] - later) / seconds;
    aircraft.climbMetresPerSecond = Math.max(aircraft.climbMetresPerSecond, climb);
  }
  return wallMetres;
}

/** Gathers what stands or floats within a second's flight, wrecks included. */
function findVehicles(world: World, unit: Unit, speed: number): void {
  vehicles.length = 0;
  world.grid.forEachNear(unit.body.position, Math.max(speed, LOOK.leastMetres), (other) => {
    if (!isFixed(other) && (other.wreck ? other.wreck.hasLanded : other.spec.chassis))
      vehicles.push(other.body);
  });
}

/** The top of all that is flown over: ground, water, buildings, woods and vehicles. */
function topAt(world: World, body: Body, x: number, z: number, heightMetres: number): number {
  let top = floorAt(world, body, x, z, heightMetres) + canopyMetres(world, x, z);
  for (const { position, radiusMetres, halfHeightMetres } of vehicles) {
    const reach = radiusMetres + body.radiusMetres + LOOK.stepMetres;
    const isOver = Math.abs(shortest(position[0] - x)) < reach && Math.abs(shortest(position[2] - z)) < reach;
    // One that is crossing a bridge overhead is not in the way.
    if (isOver && position[1] - halfHeightMetres < body.position[1] + CLIMB_LIMIT.hopMetres)
      top = Math.max(top, position[1] + halfHeightMetres);
  }
  return top;
}
