/** Keeping to a route, by road, by sea or by air. */
import { type Vec3, vec3 } from "../../math/vector.ts";
import type { Command } from "../state/command.ts";
import { EASY_THROTTLE, type Plan } from "../state/plan.ts";
import type { Unit } from "../state/unit.ts";
import { pointAt, standOff, turnAlong, wayTo } from "./steering.ts";

/** An alarmed crew goes this much faster than its orders say. */
const HASTE = 1 / EASY_THROTTLE;
const LOITER = { metres: 120, stick: 0.45, pedal: 0.225 } as const;
/** An aircraft turns for the next waypoint when it is this many seconds from the last, at top speed. */
const CORNER_SECONDS = 1.1;

export function isEnRoute({ route, isParked, hasArrived }: Plan): boolean {
  return route.length > 0 && !isParked && !hasArrived;
}

export function passWaypoint(plan: Plan): void {
  if (plan.loops || plan.waypoint + 1 < plan.route.length)
    plan.waypoint = (plan.waypoint + 1) % plan.route.length;
  else plan.hasArrived = true;
}

export function throttleOf({ plan, sensor }: Unit): number {
  return Math.min(1, plan.throttle * (sensor.intent === "unaware" ? 1 : HASTE));
}

/** The horizontal offset to the present waypoint, which counts as passed from within `cornerMetres`. The last becomes the unit's post. */
export function steerToWaypoint(unit: Unit, cornerMetres: number): Vec3 {
  const { plan } = unit;
  const waypoint = plan.route[plan.waypoint];
  const way = wayTo(unit, pointAt(waypoint));
  if (vec3.length(way) < cornerMetres) passWaypoint(plan);
  if (plan.hasArrived) plan.post = waypoint;
  return way;
}

/** The horizontal offset to where an aircraft's orders take it next: along its route, and then to its post. */
export function wayOn(unit: Unit): Vec3 {
  const { plan, aircraft } = unit;
  if (!isEnRoute(plan)) return wayTo(unit, pointAt(plan.post));
  return steerToWaypoint(unit, CORNER_SECONDS * (aircraft?.airframe.topMetresPerSecond ?? 0));
}

/** A helicopter flies its route, or goes to its post and circles there. */
export function followOrders(unit: Unit, command: Command): void {
  if (isEnRoute(unit.plan)) {
    turnAlong(unit, command, wayOn(unit));
    command.forward = throttleOf(unit);
    return;
  }
  const isThere = vec3.length(wayOn(unit)) <= LOITER.metres;
  standOff(unit, command, pointAt(unit.plan.post), 0);
  if (!isThere) return;
  command.forward = LOITER.stick;
  command.turn = LOITER.pedal;
}
