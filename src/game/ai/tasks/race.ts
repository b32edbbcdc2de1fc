/** Flies flat out for a gate, and boosts whenever it is lined up. */
import { direction } from "../../../math/angle.ts";
import { clamp } from "../../../math/scalar.ts";
import { type Vec3, vec3 } from "../../../math/vector.ts";
import { bearing } from "../../sensors/sight.ts";
import type { Command } from "../../state/command.ts";
import type { Goal } from "../../state/guidance.ts";
import type { Unit } from "../../state/unit.ts";
import type { World } from "../../state/world.ts";
import { flyTo, turnAlong, wayTo } from "../steering.ts";

/** The nose is within this many radians of the gate. */
const LINED_UP = { toFly: 0.9, toBoost: 0.3 } as const;
const BOOST = { leastCharge: 0.5, leastMetres: 110 } as const;
/** It begins to climb this far from a gate that is above it. */
const CLIMB_METRES = 250;
/** Sliding sideways this fast takes the whole stick to stop. */
const DRIFT_METRES_PER_SECOND = 25;

const right: Vec3 = [0, 0, 0];

export function race(_: World, unit: Unit, command: Command, { body, withinMetres }: Goal): void {
  const { aircraft, attitude } = unit;
  if (!aircraft) return;
  const offNose = Math.abs(bearing(unit, body.position));
  const way = wayTo(unit, body.position);
  const metres = vec3.length(way);
  const rise = body.position[1] - unit.body.position[1];
  if (metres < CLIMB_METRES && rise > metres / 2 + withinMetres / 2) command.lift = 1;
  if (offNose > LINED_UP.toFly || metres < withinMetres / 2) {
    flyTo(unit, command, body.position);
    return;
  }
  turnAlong(unit, command, way);
  const drift = vec3.dot(unit.body.velocity, direction(right, attitude.heading + Math.PI / 2, 0));
  command.forward = 1;
  command.strafe = clamp(-drift / DRIFT_METRES_PER_SECOND, -1, 1);
  command.boost =
    offNose < LINED_UP.toBoost &&
    (aircraft.isBoosting || (aircraft.boost > BOOST.leastCharge && metres > BOOST.leastMetres));
}
