/** A mission's "when this, then that". Each trigger fires once. */
import { horizontalDistance } from "../../../math/wrap.ts";
import { alertTo } from "../../sensors/awareness.ts";
import { nearest } from "../../sensors/sight.ts";
import { isSpottedBy } from "../../sensors/threats.ts";
import type { TriggerEntry } from "../../spec/mission-format.ts";
import { helicopterOf } from "../../state/seats.ts";
import type { Unit } from "../../state/unit.ts";
import { tickAfter } from "../../state/world.ts";
import { type GroupStatus, isDestroyed, membersOf, present, sendMembers, takeCensus } from "./roster.ts";
import type { Script } from "./script.ts";

export function advanceTriggers(script: Script): void {
  const { world, file, state } = script;
  const helicopters = world.seats
    .filter(({ outcome, downed }) => outcome !== "lost" && !downed)
    .map((seat) => helicopterOf(world, seat));
  const census = takeCensus(script);
  state.armed = state.armed.filter((trigger) => {
    const { when, delaySeconds } = file.triggers[trigger];
    if (!holds(script, when, helicopters, census)) return true;
    state.due.push({ trigger, tick: tickAfter(world, delaySeconds) });
    return false;
  });
  state.due = state.due.filter(({ trigger, tick }) => {
    if (world.tick < tick) return true;
    const { needs, wind, radio, send, alert } = file.triggers[trigger];
    if (needs && membersOf(script, needs).every(isDestroyed)) return false;
    state.wind = wind ?? state.wind;
    state.radio.waiting.push(...radio);
    sendMembers(script, membersOf(script, ...send));
    for (const unit of present(membersOf(script, ...alert)))
      alertTo(world, unit, (nearest(unit, helicopters) ?? unit).body.position);
    return false;
  });
}

function holds(
  { world, file, state }: Script,
  when: TriggerEntry["when"],
  helicopters: readonly Unit[],
  census: (group: string) => GroupStatus,
): boolean {
  switch (when.type) {
    case "start":
      return true;
    case "began":
    case "done":
      return (
        file.objectives.findIndex(({ id }) => id === when.objective) <
        state.met + Number(when.type === "began")
      );
    case "destroyed": {
      const { destroyed, size } = census(when.group);
      return destroyed >= (when.count ?? size);
    }
    case "hurt": {
      const { weakest } = census(when.group);
      return weakest !== null && weakest.health < weakest.spec.health * when.below;
    }
    case "near":
      return (when.group ? census(when.group).present : helicopters).some(
        ({ body: { position } }) =>
          horizontalDistance(position[0], position[2], when.x, when.z) < when.radiusMetres,
      );
    case "spotted":
      return (when.group ? census(when.group).present : world.teams.foe).some((foe) =>
        helicopters.some((unit) => isSpottedBy(unit, foe)),
      );
  }
}
