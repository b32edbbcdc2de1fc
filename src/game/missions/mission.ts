/** Starts, advances and describes whichever kind of mission a flight has. */

import { type Guidance, NO_GUIDANCE } from "../state/guidance.ts";
import type { MissionState } from "../state/mission.ts";
import type { Seat } from "../state/seat.ts";
import { helicopterOf, isFlightOver, isFlying, leadSeat } from "../state/seats.ts";
import { secondsSince, type World } from "../state/world.ts";
import { advanceHunt, createHunt, huntGuidance, reinforceWave } from "./hunt/hunt.ts";
import { scriptGuidance } from "./scripted/current-objective.ts";
import { isRace } from "./scripted/race.ts";
import { advanceRadio } from "./scripted/radio.ts";
import { scriptOf } from "./scripted/script.ts";
import { advanceScript } from "./scripted/scripted.ts";
import { startScript } from "./scripted/start.ts";
import { supplyBossFight } from "./shared/boss-supplies.ts";
import { suggestedGoal } from "./shared/goals.ts";
import { endDownedSeats } from "./shared/outcomes.ts";
import { advanceRescues, rescueGuidance } from "./shared/rescue.ts";
import { scoreKills } from "./shared/score.ts";
import { joinOnWing, takeOffAnywhere } from "./shared/take-off.ts";

/** In a mission, a downed friend takes the place of the objective from this near, or after so long a wait. */
const RESCUE_DETOUR = { metres: 600, seconds: 15 } as const;

/** Puts the seats and all else that a flight begins with into an empty world. */
export function startMission(world: World): MissionState {
  const { mode } = world.spec;
  if (mode.type === "mission") return startScript(world, mode.file);
  takeOffAnywhere(world);
  return mode.type === "hunt" ? createHunt() : { type: "free" };
}

/** Brings in one more seat, as far along as the leader is. */
export function joinMission(world: World): void {
  const { mission } = world;
  const lead = world.seats.indexOf(leadSeat(world));
  joinOnWing(world);
  if (mission.type === "hunt" && !mission.isCleared) reinforceWave(world, mission);
  if (mission.type !== "mission") return;
  const { splits, objective } = mission;
  splits.push([...splits[lead]]);
  for (const counts of [objective.passed, objective.gates]) counts.push(counts[lead]);
}

/** Runs at the end of each step, and may read that step's events. */
export function advanceMission(world: World): void {
  const { mission } = world;
  const script = scriptOf(world);
  if (!isFlightOver(world)) {
    scoreKills(world);
    endDownedSeats(world);
    advanceRescues(world);
    supplyBossFight(world);
    if (script) advanceScript(script);
    else if (mission.type === "hunt" && !isFlightOver(world)) advanceHunt(world, mission);
  }
  // The radio runs on after the outcome, so that the last words are said.
  if (script) advanceRadio(script);
}

/** Guidance is worked out from the state alone, so a restored world has the same. */
export function updateGuidance(world: World): void {
  for (const seat of world.seats) world.guidance.set(seat.unitId, guidanceFor(world, seat));
}

function detourMetres(world: World): number {
  const isOverdue = ({ downed }: Seat): boolean =>
    downed !== null && secondsSince(world, downed.sinceTick) > RESCUE_DETOUR.seconds;
  return world.seats.some(isOverdue) ? Infinity : RESCUE_DETOUR.metres;
}

function guidanceFor(world: World, seat: Seat): Guidance {
  const { mission } = world;
  const script = scriptOf(world);
  if (!isFlying(seat)) return NO_GUIDANCE;
  const unit = helicopterOf(world, seat);
  const mayRescue = world.seats.length > 1 && seat.pickups.length === 0 && !(script && isRace(script.file));
  const rescue = mayRescue && rescueGuidance(world, unit, script ? detourMetres(world) : Infinity);
  if (script) {
    const guidance = scriptGuidance(script, seat);
    return rescue ? { ...rescue, mustStayUnseen: guidance.mustStayUnseen } : guidance;
  }
  if (rescue) return rescue;
  return mission.type === "hunt"
    ? huntGuidance(world, mission, seat)
    : { ...NO_GUIDANCE, goal: suggestedGoal(world, unit) };
}
