/** Shadows its enemy from a distance, and when that comes close, runs for the lowest ground. */
import { DEGREE, direction, headingOf } from "../../math/angle.ts";
import { lerp } from "../../math/scalar.ts";
import type { Vec3 } from "../../math/vector.ts";
import { offsetBetween } from "../../math/wrap.ts";
import { surfaceHeight } from "../../terrain/terrain.ts";
import type { Command } from "../command.ts";
import { nearestEnemy, rangeMetres } from "../sensors/sight.ts";
import type { Unit } from "../unit.ts";
import type { World } from "../world.ts";
import { standOff, turnAlong, weave } from "./steering.ts";

const FLEEING_METRES = 420;
const SHADOWING_METRES = 470;
const UNSKILLED_THROTTLE = 0.55;
const JINK = { angle: 30 * DEGREE, seconds: 1.8 } as const;
const ESCAPES = [-50 * DEGREE, -25 * DEGREE, 0, 25 * DEGREE, 50 * DEGREE];
const ESCAPE_LOOK_METRES = 160;
/** How many metres of climb it would rather take than turn one radian off its line. */
const METRES_PER_RADIAN = 12;

const way: Vec3 = [0, 0, 0];

export function scout(world: World, unit: Unit, command: Command): void {
  const enemy = nearestEnemy(world, unit);
  if (!enemy) return;
  const side = weave(world, unit, JINK.seconds);
  if (rangeMetres(unit, enemy) > FLEEING_METRES) {
    standOff(unit, command, enemy.body.position, SHADOWING_METRES);
    command.strafe = side;
    return;
  }
  const { position } = unit.body;
  const away = headingOf(offsetBetween(way, enemy.body.position, position)) + side * JINK.angle;
  const cost = (turn: number): number => {
    direction(way, away + turn, 0);
    const x = position[0] + way[0] * ESCAPE_LOOK_METRES;
    const z = position[2] + way[2] * ESCAPE_LOOK_METRES;
    return surfaceHeight(world.relief, x, z) + Math.abs(turn) * METRES_PER_RADIAN;
  };
  const best = ESCAPES.reduce((a, b) => (cost(b) < cost(a) ? b : a));
  turnAlong(unit, command, direction(way, away + best, 0));
  command.forward = lerp(UNSKILLED_THROTTLE, 1, unit.skill);
}
