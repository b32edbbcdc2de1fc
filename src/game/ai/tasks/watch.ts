/** Creeps to within sight of its subject, rises just long enough to look, and drops before a lock completes. */

import { distanceBetween } from "../../../math/wrap.ts";
import { contactsOf } from "../../sensors/knowledge.ts";
import { isClear } from "../../sensors/sight.ts";
import type { Command } from "../../state/command.ts";
import type { Goal } from "../../state/guidance.ts";
import { guidanceOf } from "../../state/seats.ts";
import type { Unit } from "../../state/unit.ts";
import type { World } from "../../state/world.ts";
import { standOff } from "../steering.ts";

const WATCH = { nearShare: 0.85, nervousLock: 0.55, pressMetres: 120, popUpMetres: 50 } as const;

export function watch(
  world: World,
  unit: Unit,
  command: Command,
  { unit: subject, body, withinMetres }: Goal,
): void {
  const [x, y, z] = unit.body.position;
  const seesFrom = (metres: number): boolean =>
    isClear(world, [x, y + metres, z], body.position, subject?.id);
  const isNear = distanceBetween(unit.body.position, body.position) < withinMetres;
  const isNervous =
    guidanceOf(world, unit).mustStayUnseen &&
    contactsOf(world, unit).some(({ sensor }) => sensor.lock > WATCH.nervousLock);
  const hasLine = seesFrom(0) || seesFrom(WATCH.popUpMetres);
  standOff(unit, command, body.position, hasLine ? withinMetres * WATCH.nearShare : WATCH.pressMetres);
  command.popUp = isNear && hasLine && !isNervous && (unit.command.popUp || !seesFrom(0));
  if (command.popUp) command.forward = 0;
  if (isNervous && !unit.command.popUp) command.forward = -1;
}
