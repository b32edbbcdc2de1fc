/** The objective that is current: its waypoints, its clock, and the guards against its never ending. */
import { horizontalDistance } from "../../../math/wrap.ts";
import { isSpottedBy } from "../../sensors/threats.ts";
import type { Guidance } from "../../state/guidance.ts";
import type { ObjectiveState } from "../../state/mission.ts";
import type { Seat } from "../../state/seat.ts";
import { activeHelicopters, helicopterOf } from "../../state/seats.ts";
import { siteOf, type Unit } from "../../state/unit.ts";
import { STEP_SECONDS, STEPS_PER_DECISION, type World } from "../../state/world.ts";
import { goalAt } from "../shared/goals.ts";
import { rulesOf } from "./objectives.ts";
import { canStillKill, supplyRun } from "./resupply.ts";
import { hasArrived, isPresent, isWaiting, type Member, membersOf, present, sendMembers } from "./roster.ts";
import { currentObjective, type Script } from "./script.ts";

const WAYPOINT_METRES = 75;
const HINT_SECONDS = 14;
/** If no trigger has sent what the objective is waiting for after this long, it comes by itself. */
const LULL_SECONDS = 10;
const STUCK = { seconds: 60, metres: 20 } as const;

export function beginObjective(script: Script, index: number): void {
  script.state.objective = createObjective(script.world, index);
  advanceObjective(script);
}

export function createObjective({ seats }: World, index: number): ObjectiveState {
  return {
    index,
    seconds: 0,
    left: 1,
    progress: 0,
    hasMadeHeadway: false,
    passed: seats.map(() => 0),
    gates: seats.map(() => 0),
    escapeShare: null,
    escapeRunMetres: 1,
    lullSeconds: 0,
    stuckSeconds: 0,
    leastToGoMetres: Infinity,
    idleCount: 0,
  };
}

export function advanceObjective(script: Script): void {
  const { world, state } = script;
  const { objective } = state;
  const entry = currentObjective(script);
  const rules = rulesOf(entry);
  const helicopters = activeHelicopters(world);
  const before = objective.seconds > 0 ? remainingWork(objective) : -Infinity;
  objective.seconds += STEP_SECONDS;
  rules.work?.(script, entry, helicopters);
  const pending = rules.pending(script, entry);
  const { isMet } = rules;
  objective.left = isMet ? Number(!helicopters.some((unit) => isMet(script, entry, unit))) : pending.length;
  if (!isMet) objective.progress = pending.reduce((most, { record }) => Math.max(most, record.progress), 0);
  if (entry.via.length > 0) passWaypoints(script, pending);
  if (entry.type === "intercept") watchEscape(objective, pending);
  objective.hasMadeHeadway ||= entry.type !== "land" && remainingWork(objective) < before;
  keepMoving(script, pending);
}

/** It falls whenever a member is dealt with or a waypoint or a gate is passed. */
function remainingWork({ left, passed, gates }: ObjectiveState): number {
  return left - Math.max(...passed) - Math.max(...gates);
}

export function secondsLeft(script: Script): number {
  return (currentObjective(script).seconds ?? Infinity) - script.state.objective.seconds;
}

/** Supplies come first if they are needed, and then the next waypoint. */
export function scriptGuidance(script: Script, seat: Seat): Guidance {
  const { world, state } = script;
  const { hasMadeHeadway, seconds, passed } = state.objective;
  const entry = currentObjective(script);
  const rules = rulesOf(entry);
  const unit = helicopterOf(world, seat);
  const goal = rules.goal(script, entry, unit, rules.pending(script, entry));
  const supplies = supplyRun(
    world,
    unit,
    rules.isFight === true,
    goal?.unit?.team === "foe" ? goal.unit : null,
  );
  const via = goal?.task === "hook" ? undefined : entry.via[passed[world.seats.indexOf(seat)]];
  // From its first gate on, a race needs no words in the way.
  const isUnderWay = entry.type === "race" && hasMadeHeadway;
  const task = goal?.task === "deliver" ? "deliver" : "go";
  return {
    goal: supplies ?? (via ? goalAt(world, { x: via[0], z: via[1] }, task, "Waypoint") : goal),
    orders: supplies?.label ?? (isUnderWay ? "" : entry.text),
    // A hint stays until it has been read, and the player has made a start on what it says.
    hint: isUnderWay || (hasMadeHeadway && seconds > HINT_SECONDS) ? "" : (entry.hint ?? ""),
    mustStayUnseen: entry.unseen,
  };
}

/** Empty while the current objective can still be met. */
export function whyFailed(script: Script): string {
  const { world, state } = script;
  const helicopters = currentObjective(script).unseen ? activeHelicopters(world) : [];
  const spotter =
    helicopters.length > 0 &&
    world.teams.foe.find((foe) => helicopters.some((unit) => isSpottedBy(unit, foe)));
  if (spotter) return `Spotted by the ${spotter.spec.label.toLowerCase()}`;
  if (secondsLeft(script) <= 0) return "Out of time";
  if (state.objective.stuckSeconds > STUCK.seconds) return "The way is blocked";
  return world.tick % STEPS_PER_DECISION === 0 && isOutOfAmmunition(script) ? "Out of ammunition" : "";
}

function isOutOfAmmunition(script: Script): boolean {
  const entry = currentObjective(script);
  const rules = rulesOf(entry);
  if (!rules.isFight || entry.type === "escort") return false;
  const unkillable = present(rules.pending(script, entry)).filter(
    (quarry) => !canStillKill(script.world, quarry),
  );
  if (entry.type !== "intercept") return unkillable.length > 0;
  return unkillable.length + membersOf(script, ...entry.groups).filter(hasArrived).length > entry.mayEscape;
}

function watchEscape(objective: ObjectiveState, pending: readonly Member[]): void {
  const metres = Math.min(...present(pending).map(metresToGo));
  if (metres < Infinity) objective.escapeRunMetres = Math.max(objective.escapeRunMetres, metres);
  objective.escapeShare = metres < Infinity ? 1 - metres / objective.escapeRunMetres : null;
}

/** Waypoints only advise: a player has passed one on reaching it, or on being nearer to the next. */
function passWaypoints(script: Script, pending: readonly Member[]): void {
  const { world, state } = script;
  const { passed } = state.objective;
  const entry = currentObjective(script);
  for (const [index, seat] of world.seats.entries()) {
    const unit = helicopterOf(world, seat);
    const goal = rulesOf(entry).goal(script, entry, unit, pending);
    // They lead a load home, so they start afresh for each.
    if (goal?.task === "hook") passed[index] = 0;
    if (!goal || goal.task === "hook") continue;
    const [x, , z] = unit.body.position;
    const stops = [...entry.via.slice(passed[index]), [goal.body.position[0], goal.body.position[2]]];
    const gaps = stops.map(([stopX, stopZ]) => horizontalDistance(x, z, stopX, stopZ));
    const reached = gaps.findLastIndex((metres) => metres < WAYPOINT_METRES);
    const count = reached >= 0 ? reached + 1 : Number(gaps[1] < gaps[0]);
    passed[index] = Math.min(entry.via.length, passed[index] + count);
  }
}

/** Sends what the objective is waiting for if no trigger has, and notices an escort that is stuck. */
function keepMoving(script: Script, pending: readonly Member[]): void {
  const { objective } = script.state;
  const isEscort = currentObjective(script).type === "escort";
  const idle = pending.filter(isEscort ? isWaiting : (member) => !isPresent(member));
  objective.lullSeconds =
    idle.length > 0 && idle.length === pending.length ? objective.lullSeconds + STEP_SECONDS : 0;
  if (objective.lullSeconds > LULL_SECONDS)
    sendMembers(
      script,
      idle.filter(({ entry }) => entry.group === idle[0].entry.group),
    );
  if (!isEscort) return;
  const toGo = present(pending).reduce((sum, unit) => sum + metresToGo(unit), 0);
  const isGettingOn = toGo < objective.leastToGoMetres - STUCK.metres || idle.length !== objective.idleCount;
  objective.stuckSeconds = isGettingOn ? 0 : objective.stuckSeconds + STEP_SECONDS;
  if (isGettingOn) objective.leastToGoMetres = toGo;
  objective.idleCount = idle.length;
}

function metresToGo(unit: Unit): number {
  const stops = [siteOf(unit), ...unit.plan.route.slice(unit.plan.waypoint)];
  return stops
    .slice(1)
    .reduce((sum, { x, z }, leg) => sum + horizontalDistance(stops[leg].x, stops[leg].z, x, z), 0);
}
