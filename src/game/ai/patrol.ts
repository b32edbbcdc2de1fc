/** Follows its route round and round, keeps its distance, speeds up when alarmed, and fires if it is armed. */
import { DEGREE } from "../../math/angle.ts";
import { vec3 } from "../../math/vector.ts";
import type { Command } from "../command.ts";
import { isWayClear } from "../drive.ts";
import { bearing, rangeMetres } from "../sensors/sight.ts";
import type { Unit } from "../unit.ts";
import type { World } from "../world.ts";
import { emplacement } from "./emplacement.ts";
import { pointAt, turnAlong, wayTo } from "./steering.ts";

const ARRIVED_METRES = 11;
const EASY_THROTTLE = 0.6;
/** It stops to turn if its waypoint is farther off the nose than this. */
const DRIVING_ARC = 35 * DEGREE;
const LINED_UP = 4 * DEGREE;
const GAP = { radii: 4, arc: 25 * DEGREE } as const;

export function patrol(world: World, unit: Unit, command: Command): void {
  const { plan, sensor, body } = unit;
  emplacement(world, unit, command);
  if (plan.route.length === 0) return;
  const waypoint = pointAt(plan.route[plan.waypoint]);
  const offNose = Math.abs(bearing(unit, waypoint));
  const way = wayTo(unit, waypoint);
  turnAlong(unit, command, way);
  const isClear = isWayClear(world, unit);
  // A waypoint that it faces and still cannot reach, for a crater say, is given up.
  if (vec3.length(way) < ARRIVED_METRES || (!isClear && offNose < LINED_UP))
    plan.waypoint = (plan.waypoint + 1) % plan.route.length;

  let isFollowing = false;
  const gap = GAP.radii * body.radiusMetres;
  world.grid.forEachNear(body.position, gap, (other) => {
    const isAhead =
      other !== unit &&
      rangeMetres(unit, other) < gap &&
      Math.abs(bearing(unit, other.body.position)) < GAP.arc;
    isFollowing ||=
      isAhead &&
      other.kind === unit.kind &&
      !other.wreck &&
      Math.abs(bearing(other, body.position)) > Math.PI / 2;
  });
  if (isClear && !isFollowing && offNose < DRIVING_ARC)
    command.forward = sensor.intent === "unaware" ? EASY_THROTTLE : 1;
}
