/** Keeps watch. Once it has seen its enemy it runs for the lowest ground, and raises the alarm unless it is stopped. */
import { DEGREE, direction, headingOf } from "../../math/angle.ts";
import { lerp } from "../../math/scalar.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { surfaceHeight } from "../../terrain/terrain.ts";
import type { Command } from "../state/command.ts";
import type { Unit } from "../state/unit.ts";
import type { World } from "../state/world.ts";
import { followOrders, isEnRoute } from "./route.ts";
import { standOff, turnAlong, wayTo, weave } from "./steering.ts";

const FLEEING_METRES = 230;
const SHADOWING_METRES = 215;
const UNSKILLED_THROTTLE = 0.55;
const JINK = { angle: 30 * DEGREE, seconds: 1.8 } as const;
const ESCAPES = [-50 * DEGREE, -25 * DEGREE, 0, 25 * DEGREE, 50 * DEGREE];
const ESCAPE_LOOK_METRES = 160;
/** The cost of turning one radian, in metres of climb. */
const METRES_PER_RADIAN = 12;

const way: Vec3 = [0, 0, 0];

export function scout(world: World, unit: Unit, command: Command): void {
  const { sensor, body, plan } = unit;
  // On a one-way route it keeps going even when alerted.
  if (sensor.intent === "unaware" || (isEnRoute(plan) && !plan.loops)) {
    followOrders(unit, command);
    return;
  }
  const side = weave(world, unit, JINK.seconds);
  const toEnemy = wayTo(unit, sensor.lastSeen);
  if (vec3.length(toEnemy) > FLEEING_METRES) {
    standOff(unit, command, sensor.lastSeen, SHADOWING_METRES);
    command.strafe = side;
    return;
  }
  const away = headingOf(toEnemy) + Math.PI + side * JINK.angle;
  const cost = (turn: number): number => {
    vec3.scaleAndAdd(way, body.position, direction(way, away + turn, 0), ESCAPE_LOOK_METRES);
    return surfaceHeight(world.relief, way[0], way[2]) + Math.abs(turn) * METRES_PER_RADIAN;
  };
  const best = ESCAPES.reduce((a, b) => (cost(b) < cost(a) ? b : a));
  turnAlong(unit, command, direction(way, away + best, 0));
  command.forward = lerp(UNSKILLED_THROTTLE, 1, Math.min(1, unit.skill));
}
