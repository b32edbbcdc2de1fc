/** Follows its route if it has one, keeps its distance, speeds up when alarmed, and fires if it is armed. */
import { DEGREE } from "../../math/angle.ts";
import { vec3 } from "../../math/vector.ts";
import { isOnDeck, isWayClear } from "../movement/drive.ts";
import { bearing, rangeMetres } from "../sensors/sight.ts";
import type { Command } from "../state/command.ts";
import type { Unit } from "../state/unit.ts";
import type { World } from "../state/world.ts";
import { shoot } from "./gunnery.ts";
import { isEnRoute, passWaypoint, throttleOf } from "./route.ts";
import { pointAt, turnAlong, wayTo } from "./steering.ts";

const ARRIVED = { metres: 11, radii: 1.2 } as const;
/** It stops to turn if its waypoint is farther off the nose than this. */
const DRIVING_ARC = 35 * DEGREE;
const LINED_UP = 4 * DEGREE;
const GAP = { radii: 2, arc: 25 * DEGREE } as const;

export function patrol(world: World, unit: Unit, command: Command): void {
  const { plan, body, spec, sensor } = unit;
  shoot(world, unit, command);
  // A vehicle with front armour turns to face its enemy, unless it is on a one-way route.
  const isStanding = !isEnRoute(plan) || (plan.loops && sensor.intent === "firing");
  if (spec.frontShare && isStanding && sensor.lock > 0) {
    turnAlong(unit, command, wayTo(unit, sensor.lastSeen));
    return;
  }
  if (!isEnRoute(plan)) return;
  const waypoint = pointAt(plan.route[plan.waypoint]);
  const offNose = Math.abs(bearing(unit, waypoint));
  const way = wayTo(unit, waypoint);
  turnAlong(unit, command, way);
  // On a one-way route it ignores obstacles. On a loop it skips a waypoint that is blocked.
  const isClear = !plan.loops || isWayClear(world, unit);
  const isThere = vec3.length(way) < Math.max(ARRIVED.metres, ARRIVED.radii * body.radiusMetres);
  if (isThere || (!isClear && offNose < LINED_UP)) passWaypoint(plan);

  const ahead = vehicleAhead(world, unit);
  // Stopping behind a vehicle that has arrived counts as arriving.
  if (ahead?.plan.hasArrived) plan.hasArrived = true;
  if (isClear && !ahead && offNose < DRIVING_ARC) command.forward = throttleOf(unit);
}

/** The friendly vehicle to queue behind: close ahead and going the same way, or wrecked on a bridge. */
function vehicleAhead(world: World, unit: Unit): Unit | null {
  const { position, radiusMetres } = unit.body;
  let ahead: Unit | null = null;
  world.grid.forEachNear(position, 2 * GAP.radii * radiusMetres, (other) => {
    const isAhead =
      other !== unit &&
      other.team === unit.team &&
      other.plan.route.length > 0 &&
      other.spec.chassis &&
      rangeMetres(unit, other) < GAP.radii * (radiusMetres + other.body.radiusMetres) &&
      Math.abs(bearing(unit, other.body.position)) < GAP.arc &&
      (other.wreck ? isOnDeck(world, other) : Math.abs(bearing(other, position)) > Math.PI / 2);
    if (isAhead) ahead = other;
  });
  return ahead;
}
