/** The boost: charged by flying fast and close to the ground, to a wall or under a bridge, and spent on speed. */

import { direction } from "../../math/angle.ts";
import { clamp, ease, smoothstep } from "../../math/scalar.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { surfaceHit } from "../../terrain/ray.ts";
import type { Aircraft } from "../state/aircraft.ts";
import { groundSpeed, traitsOf, type Unit } from "../state/unit.ts";
import { STEP_SECONDS, secondsSince, type World } from "../state/world.ts";
import { heightAboveCanopy } from "./trees.ts";

const BOOST = { seconds: 2.6, leastToStart: 0.2 } as const;
/** Each charges at its full rate at `fullMetres` and not at all at `noneMetres`. A full charge is 1. */
const SKIM = { fullMetres: 5.5, noneMetres: 20, perSecond: 0.15 } as const;
const WALL = { fullMetres: 12, noneMetres: 32, perSecond: 0.3 } as const;
const BRIDGE = { headroomMetres: 45, charge: 0.6, againSeconds: 4 } as const;
/** Shares of top speed. Slower than the first, nothing charges. */
const PACE = { none: 0.35, full: 0.8 } as const;
const LAG_SECONDS = 0.12;

const HEADROOM: Vec3 = [0, BRIDGE.headroomMetres, 0];
const ray: Vec3 = [0, 0, 0];

export function updateBoost(world: World, unit: Unit, aircraft: Aircraft): void {
  const { command, body, id } = unit;
  const canBoost = command.boost && aircraft.fuel > 0 && aircraft.slungId === null && !aircraft.isLanding;
  const wasBoosting = aircraft.isBoosting;
  aircraft.isBoostSpent = command.boost && (aircraft.isBoostSpent || (wasBoosting && aircraft.boost === 0));
  aircraft.isBoosting =
    canBoost && !aircraft.isBoostSpent && aircraft.boost > (wasBoosting ? 0 : BOOST.leastToStart);
  if (aircraft.isBoosting && !wasBoosting) world.events.push({ type: "boosted", unitId: id });

  const isSlowed = world.tick < aircraft.slowedUntilTick;
  const pace = isSlowed
    ? 0
    : smoothstep(PACE.none, PACE.full, groundSpeed(unit) / aircraft.airframe.topMetresPerSecond);
  const clearance = heightAboveCanopy(world, unit) - body.halfHeightMetres;
  const skim = pace * smoothstep(SKIM.noneMetres, SKIM.fullMetres, clearance);
  const left = wallNearness(world, unit, -1);
  const right = wallNearness(world, unit, 1);
  aircraft.skim = ease(aircraft.skim, skim, LAG_SECONDS, STEP_SECONDS);
  aircraft.wallHug = ease(aircraft.wallHug, pace * (left > right ? -left : right), LAG_SECONDS, STEP_SECONDS);

  const perSecond = aircraft.isBoosting
    ? -1 / BOOST.seconds
    : (aircraft.skim * SKIM.perSecond + Math.abs(aircraft.wallHug) * WALL.perSecond) *
      traitsOf(unit).charging;
  chargeBoost(aircraft, perSecond * STEP_SECONDS);
  if (pace === 0 || world.solids.hit(body.position, HEADROOM, id) > 1) return;
  if (secondsSince(world, aircraft.underpassTick) > BRIDGE.againSeconds) {
    chargeBoost(aircraft, BRIDGE.charge);
    world.events.push({ type: "underpassed", unitId: id });
  }
  aircraft.underpassTick = world.tick;
}

export function chargeBoost(aircraft: Aircraft, charge: number): void {
  aircraft.boost = clamp(aircraft.boost + charge, 0, 1);
}

/** From 0 to 1, for the ground that is level with the helicopter on one `side`: -1 for left, 1 for right. */
function wallNearness({ relief }: World, { body, attitude }: Unit, side: number): number {
  vec3.scale(ray, direction(ray, attitude.heading + (side * Math.PI) / 2, 0), WALL.noneMetres);
  const metres = Math.min(1, surfaceHit(relief, body.position, ray)) * WALL.noneMetres;
  return smoothstep(WALL.noneMetres, WALL.fullMetres, metres);
}
