/** How the autopilot does each task that a mission can set, and when a threat makes it put the task off. */

import { distanceBetween } from "../../../math/wrap.ts";
import { contactsOf } from "../../sensors/knowledge.ts";
import { nearest, rangeMetres } from "../../sensors/sight.ts";
import { incomingMissile } from "../../sensors/threats.ts";
import type { Command } from "../../state/command.ts";
import type { Goal, Task } from "../../state/guidance.ts";
import { activeHelicopters, guidanceOf, leadSeat } from "../../state/seats.ts";
import { groundSpeed, type Unit } from "../../state/unit.ts";
import { livingUnit, type World } from "../../state/world.ts";
import { isFixedWing } from "../../tables/unit-spec.ts";
import { attack } from "../attack.ts";
import { flyTo } from "../steering.ts";
import { duel } from "./duel.ts";
import { go } from "./go.ts";
import { guard } from "./guard.ts";
import { deliver, hook, land } from "./haul.ts";
import { race } from "./race.ts";
import { watch } from "./watch.ts";

type TaskPilot = (world: World, unit: Unit, command: Command, goal: Goal) => void;

/** How near an enemy that is shooting must be, for the task to be put off until it is dealt with. */
const PATIENCE_METRES = {
  attack: 380,
  chase: 150,
  guard: 350,
  go: 220,
  watch: 300,
  land: 400,
  hook: 400,
  deliver: 260,
} as const;
/** Hysteresis: it stays on that enemy out to this many times the distance. */
const HYSTERESIS = 1.4;
const RUNNING_METRES_PER_SECOND = 5;
/** A jet that is farther off than this is making its passes at something else. */
const JET_PASS_METRES = 700;
const AT_MARKER_METRES = 30;
const WAITING_METRES = 250;

function strike(world: World, unit: Unit, command: Command, goal: Goal): void {
  const { unit: quarry } = goal;
  if (!quarry) return;
  (quarry.kind === "ace" ? duel : attack)(world, unit, command, quarry);
  // A jet cannot be caught, and one that has an enemy comes back by itself.
  const isReturning = isFixedWing(quarry.spec.airframe) && quarry.sensor.intent !== "unaware";
  if (isReturning && rangeMetres(unit, quarry) < JET_PASS_METRES)
    command.forward = Math.min(command.forward, 0);
}

/** Rises from the marker to draw a missile, and drops when it comes. */
function drawFire(world: World, unit: Unit, command: Command, { body }: Goal): void {
  command.popUp = flyTo(unit, command, body.position) < AT_MARKER_METRES && !incomingMissile(world, unit);
}

const TASKS: Readonly<Record<Exclude<Task, "hunt">, TaskPilot>> = {
  go,
  attack: strike,
  chase: strike,
  guard,
  watch,
  land,
  hook,
  deliver,
  race,

  fly(world, unit, command, goal) {
    go(world, unit, command, goal);
    command.forward = 1;
  },
  climb(_, __, command) {
    command.lift = 1;
  },
  descend(_, __, command) {
    command.lift = -1;
  },
  popUp(_, __, command) {
    command.popUp = true;
  },
  hide: drawFire,
  parry(_, unit, command, { body }) {
    flyTo(unit, command, body.position);
  },
  boost(world, unit, command, goal) {
    go(world, unit, command, goal);
    command.boost = true;
  },
};

/** The armed enemy to deal with before going on with the task, if there is one. */
function urgentThreat(world: World, unit: Unit, { task, unit: quarry }: Goal): Unit | null {
  const patience: Partial<Record<Task, number>> = PATIENCE_METRES;
  const metres = guidanceOf(world, unit).mustStayUnseen ? 0 : (patience[task] ?? 0);
  const held = livingUnit(world, unit.plan.quarryId);
  if (held && rangeMetres(unit, held) < metres * HYSTERESIS) return held;
  // While chasing a moving target, it ignores enemies on the ground.
  const isRacing = task === "chase" && quarry !== null && groundSpeed(quarry) > RUNNING_METRES_PER_SECOND;
  const isUrgent = ({ arms, sensor, aircraft }: Unit): boolean =>
    arms !== null && sensor.lock > 0 && (!isRacing || aircraft !== null);
  return nearest(
    unit,
    contactsOf(world, unit),
    (enemy) => isUrgent(enemy) && rangeMetres(unit, enemy) < metres,
  );
}

/** Only the leader creeps up on anything, and only the nearest lands or hooks on. The others hover. */
function givesWay(world: World, unit: Unit, { task, body }: Goal): boolean {
  if (world.seats.length === 1) return false;
  if (guidanceOf(world, unit).mustStayUnseen) return leadSeat(world).unitId !== unit.id;
  const metresOf = (other: Unit): number => distanceBetween(other.body.position, body.position);
  const isAhead = (other: Unit): boolean =>
    guidanceOf(world, other).goal?.task === task && metresOf(other) < metresOf(unit);
  const isCrowded = (task === "land" || task === "hook") && metresOf(unit) < WAITING_METRES;
  return isCrowded && activeHelicopters(world).some(isAhead);
}

export function runTask(
  world: World,
  unit: Unit,
  command: Command,
  goal: Goal,
  task: keyof typeof TASKS,
): void {
  const enemy = urgentThreat(world, unit, goal);
  unit.plan.quarryId = enemy?.id ?? null;
  if (enemy && enemy.kind !== "ace") attack(world, unit, command, enemy);
  else if (!givesWay(world, unit, goal)) TASKS[task](world, unit, command, goal);
}
