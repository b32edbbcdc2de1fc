/** Starts, advances and describes whichever kind of mission a flight has. */

import type { Guidance } from "../state/guidance.ts";
import { NO_GUIDANCE } from "../state/guidance.ts";
import type { MissionState } from "../state/mission.ts";
import type { Seat } from "../state/seat.ts";
import { helicopterOf, isFlightOver } from "../state/seats.ts";
import type { World } from "../state/world.ts";
import { advanceHunt, createHunt, huntGuidance } from "./hunt/hunt.ts";
import { scriptGuidance } from "./scripted/current-objective.ts";
import { advanceRadio } from "./scripted/radio.ts";
import { scriptOf } from "./scripted/script.ts";
import { advanceScript } from "./scripted/scripted.ts";
import { startScript } from "./scripted/start.ts";
import { supplyBossFight } from "./shared/boss-supplies.ts";
import { suggestedGoal } from "./shared/goals.ts";
import { endDownedSeats } from "./shared/outcomes.ts";
import { scoreKills } from "./shared/score.ts";
import { takeOffAnywhere } from "./shared/take-off.ts";

/** Puts the seats and all else that a flight begins with into an empty world. */
export function startMission(world: World): MissionState {
  const { mode } = world.spec;
  if (mode.type === "mission") return startScript(world, mode.file);
  takeOffAnywhere(world);
  return mode.type === "hunt" ? createHunt() : { type: "free" };
}

/** Runs at the end of each step, and may read that step's events. */
export function advanceMission(world: World): void {
  const { mission } = world;
  const script = scriptOf(world);
  if (!isFlightOver(world)) {
    scoreKills(world);
    endDownedSeats(world);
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

function guidanceFor(world: World, seat: Seat): Guidance {
  const { mission } = world;
  const script = scriptOf(world);
  if (seat.outcome) return NO_GUIDANCE;
  if (script) return scriptGuidance(script, seat);
  const unit = helicopterOf(world, seat);
  return mission.type === "hunt"
    ? huntGuidance(world, mission, seat)
    : { ...NO_GUIDANCE, goal: suggestedGoal(world, unit) };
}
