/** The boost: charged by flying fast and close to the ground, to a wall or under a bridge, and spent on speed. */
import { direction } from "../../math/angle.ts";
import { ease, smoothstep } from "../../math/scalar.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { surfaceHit } from "../../terrain/ray.ts";
import { groundSpeed, type Unit } from "../unit.ts";
import { STEP_SECONDS, secondsSince, type World } from "../world.ts";
import type { Flight } from "./airframe.ts";
import { heightAboveCanopy } from "./trees.ts";

const BOOST = { seconds: 2.6, leastToStart: 0.2 } as const;
/** Each pays in full at `fullMetres` and not at all at `noneMetres`. A full charge is 1. */
const SKIM = { fullMetres: 5.5, noneMetres: 20, perSecond: 0.15 } as const;
const WALL = { fullMetres: 12, noneMetres: 32, perSecond: 0.3 } as const;
const BRIDGE = { headroomMetres: 45, charge: 0.6, againSeconds: 4 } as const;
/** Shares of top speed. Slower than the first, nothing charges. */
const PACE = { none: 0.35, full: 0.8 } as const;
const LAG_SECONDS = 0.12;

const HEADROOM: Vec3 = [0, BRIDGE.headroomMetres, 0];
const ray: Vec3 = [0, 0, 0];

export function updateBoost(world: World, unit: Unit, flight: Flight): void {
  const { command, body, id } = unit;
  const canBoost = command.boost && flight.fuel > 0 && flight.slungId === null && !flight.isLanding;
  const wasBoosting = flight.isBoosting;
  flight.isBoostSpent = command.boost && (flight.isBoostSpent || (wasBoosting && flight.boost === 0));
  flight.isBoosting =
    canBoost && !flight.isBoostSpent && flight.boost > (wasBoosting ? 0 : BOOST.leastToStart);
  if (flight.isBoosting && !wasBoosting) world.events.push({ type: "boosted", unitId: id });

  const isSlowed = world.tick < flight.slowedUntilTick;
  const pace = isSlowed
    ? 0
    : smoothstep(PACE.none, PACE.full, groundSpeed(unit) / flight.airframe.topMetresPerSecond);
  const clearance = heightAboveCanopy(world, unit) - body.halfHeightMetres;
  const skim = pace * smoothstep(SKIM.noneMetres, SKIM.fullMetres, clearance);
  const left = wallNearness(world, unit, -1);
  const right = wallNearness(world, unit, 1);
  flight.skim = ease(flight.skim, skim, LAG_SECONDS, STEP_SECONDS);
  flight.wallHug = ease(flight.wallHug, pace * (left > right ? -left : right), LAG_SECONDS, STEP_SECONDS);

  const perSecond = flight.isBoosting
    ? -1 / BOOST.seconds
    : flight.skim * SKIM.perSecond + Math.abs(flight.wallHug) * WALL.perSecond;
  chargeBoost(flight, perSecond * STEP_SECONDS);
  if (pace === 0 || world.solids.hit(body.position, HEADROOM, id) > 1) return;
  if (secondsSince(world, flight.underpassTick) > BRIDGE.againSeconds) {
    chargeBoost(flight, BRIDGE.charge);
    world.events.push({ type: "underpassed", unitId: id });
  }
  flight.underpassTick = world.tick;
}

export function chargeBoost(flight: Flight, charge: number): void {
  flight.boost = Math.min(1, Math.max(0, flight.boost + charge));
}

/** From 0 to 1, for the ground that is level with the helicopter on one `side`: -1 for left, 1 for right. */
function wallNearness({ relief }: World, { body, attitude }: Unit, side: number): number {
  vec3.scale(ray, direction(ray, attitude.heading + (side * Math.PI) / 2, 0), WALL.noneMetres);
  const metres = Math.min(1, surfaceHit(relief, body.position, ray)) * WALL.noneMetres;
  return smoothstep(WALL.noneMetres, WALL.fullMetres, metres);
}
