/** A mission's "when this, then that". Each trigger fires once. */
import { horizontalDistance } from "../../../math/wrap.ts";
import { alertTo } from "../../sensors/awareness.ts";
import { nearest } from "../../sensors/sight.ts";
import { isSpottedBy } from "../../sensors/threats.ts";
import type { TriggerEntry } from "../../spec/mission-format.ts";
import { helicopterOf } from "../../state/seats.ts";
import type { Unit } from "../../state/unit.ts";
import { tickAfter } from "../../state/world.ts";
import { isDestroyed, membersOf, present, sendMembers } from "./roster.ts";
import type { Script } from "./script.ts";

export function advanceTriggers(script: Script): void {
  const { world, file, state } = script;
  const helicopters = world.seats
    .filter(({ outcome }) => outcome !== "lost")
    .map((seat) => helicopterOf(world, seat));
  state.armed = state.armed.filter((trigger) => {
    const { when, delaySeconds } = file.triggers[trigger];
    if (!holds(script, when, helicopters)) return true;
    state.due.push({ trigger, tick: tickAfter(world, delaySeconds) });
    return false;
  });
  state.due = state.due.filter(({ trigger, tick }) => {
    if (world.tick < tick) return true;
    const { radio, send, alert } = file.triggers[trigger];
    state.radio.waiting.push(...radio);
    sendMembers(script, membersOf(script, ...send));
    for (const unit of present(membersOf(script, ...alert)))
      alertTo(world, unit, (nearest(unit, helicopters) ?? unit).body.position);
    return false;
  });
}

function holds(script: Script, when: TriggerEntry["when"], helicopters: readonly Unit[]): boolean {
  const { world, file, state } = script;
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
      const members = membersOf(script, when.group);
      return members.filter(isDestroyed).length >= (when.count ?? members.length);
    }
    case "hurt":
      return present(membersOf(script, when.group)).some(
        ({ health, spec }) => health < spec.health * when.below,
      );
    case "near":
      return (when.group ? present(membersOf(script, when.group)) : helicopters).some(
        ({ body: { position } }) =>
          horizontalDistance(position[0], position[2], when.x, when.z) < when.radiusMetres,
      );
    case "spotted":
      return (when.group ? present(membersOf(script, when.group)) : world.teams.foe).some((foe) =>
        helicopters.some((unit) => isSpottedBy(unit, foe)),
      );
  }
}
