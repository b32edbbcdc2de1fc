/** A mission from a file, being flown: its objectives in turn, its triggers, its radio and its wind. */

import type { Outcome } from "../../state/seat.ts";
import { activeHelicopters, helicopterOf, isFlightOver } from "../../state/seats.ts";
import { STEPS_PER_DECISION, STEPS_PER_SECOND, secondsOf } from "../../state/world.ts";
import { endFlight } from "../shared/outcomes.ts";
import { advanceObjective, beginObjective, whyFailed } from "./current-objective.ts";
import { addExtraEnemies } from "./extra-enemies.ts";
import { rulesOf } from "./objectives.ts";
import { keepPupilSupplied } from "./practice.ts";
import { clearRadio } from "./radio.ts";
import { membersOf, tipOffHunters, updateRoster } from "./roster.ts";
import { currentObjective, type Script } from "./script.ts";
import { advanceTriggers } from "./triggers.ts";
import { updateWind } from "./wind.ts";

const TIP_OFF_SECONDS = 2;
/** A win also scores for each point of hull that is left, and for each second under twice the par. */
const POINTS = { objective: 500, perHull: 20, perSecond: 10 } as const;

export function advanceScript(script: Script): void {
  const { world, file, state } = script;
  updateRoster(script);
  if (isFlightOver(world)) {
    clearRadio(script);
    return;
  }
  updateWind(world, state.wind);
  if (file.objectives.some(({ type }) => type === "practise"))
    for (const unit of activeHelicopters(world))
      keepPupilSupplied(unit, currentObjective(script).type === "practise");
  advanceObjective(script);
  spareSubjects(script);
  const failure = whyLost(script) || (state.objective.left === 0 ? "" : whyFailed(script));
  if (failure) {
    end(script, "lost", failure);
    return;
  }
  while (!isFlightOver(world) && state.objective.left === 0) completeObjective(script);
  if (isFlightOver(world) || world.tick % STEPS_PER_DECISION === 0) advanceTriggers(script);
  if (world.tick % (TIP_OFF_SECONDS * STEPS_PER_SECOND) === 0) tipOffHunters(script);
  if (world.seats.length > 1 && world.tick % STEPS_PER_SECOND === 0) addExtraEnemies(script);
}

/** Whatever is still to be photographed must not be destroyed. */
function spareSubjects(script: Script): void {
  for (const entry of script.file.objectives) {
    if (entry.type !== "scout") continue;
    for (const { unit, record } of membersOf(script, ...entry.groups))
      if (unit) unit.isSpared = record.progress < 1;
  }
}

/** Why an objective that is current or still to come can no longer be met; empty while all can. */
function whyLost(script: Script): string {
  const remaining = script.file.objectives.slice(script.state.met);
  return remaining.map((entry) => rulesOf(entry).whyLost?.(script, entry)).find(Boolean) ?? "";
}

function completeObjective(script: Script): void {
  const { world, file, state } = script;
  for (const { tally } of world.seats) tally.score += POINTS.objective;
  world.events.push({ type: "objectiveMet" });
  if (++state.met < file.objectives.length) {
    // What is sent as an objective begins must be there when it is first judged.
    advanceTriggers(script);
    beginObjective(script, state.met);
    return;
  }
  const spareSeconds = Math.max(0, 2 * file.par.seconds - secondsOf(world));
  for (const seat of world.seats)
    seat.tally.score += Math.round(
      helicopterOf(world, seat).health * POINTS.perHull + spareSeconds * POINTS.perSecond,
    );
  end(script, "won", "Mission complete");
}

function end(script: Script, outcome: Outcome, verdict: string): void {
  endFlight(script.world, outcome, verdict);
  clearRadio(script);
}
