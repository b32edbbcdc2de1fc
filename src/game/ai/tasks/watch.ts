/** Creeps to within sight of its subject, rises just long enough to look, and drops before a lock completes. */

import type { Vec3 } from "../../../math/vector.ts";
import { distanceBetween, horizontalDistance } from "../../../math/wrap.ts";
import { POP_UP_METRES } from "../../movement/helicopter.ts";
import { contactsOf } from "../../sensors/knowledge.ts";
import type { Command } from "../../state/command.ts";
import type { Goal } from "../../state/guidance.ts";
import { guidanceOf } from "../../state/seats.ts";
import type { Unit } from "../../state/unit.ts";
import type { World } from "../../state/world.ts";
import { standOff } from "../steering.ts";
import { eyeOver, goRound, hasLineFrom } from "../vantage.ts";

const WATCH = {
  nearShare: 0.85,
  nervousLock: 0.55,
  pressMetres: 120,
  pressedMetres: 140,
} as const;

const eye: Vec3 = [0, 0, 0];

export function watch(
  world: World,
  unit: Unit,
  command: Command,
  { unit: subject, body, withinMetres }: Goal,
): void {
  const { aircraft } = unit;
  if (!subject || !aircraft) return;
  const [x, , z] = unit.body.position;
  const seesNow = hasLineFrom(world, unit.body.position, subject);
  const isNear = distanceBetween(unit.body.position, body.position) < withinMetres;
  const isNervous =
    guidanceOf(world, unit).mustStayUnseen &&
    contactsOf(world, unit).some(({ sensor }) => sensor.lock > WATCH.nervousLock);
  const hasLine =
    seesNow ||
    hasLineFrom(
      world,
      eyeOver(eye, world, unit.body.position, aircraft.setHeightMetres + POP_UP_METRES),
      subject,
    );
  const isPressed = horizontalDistance(x, z, body.position[0], body.position[2]) < WATCH.pressedMetres;
  if (goRound(world, unit, command, subject, isPressed && !hasLine)) return;
  standOff(unit, command, body.position, hasLine ? withinMetres * WATCH.nearShare : WATCH.pressMetres);
  command.popUp = isNear && hasLine && !isNervous && (unit.command.popUp || !seesNow);
  if (command.popUp) command.forward = 0;
  if (isNervous && !unit.command.popUp) command.forward = -1;
}
