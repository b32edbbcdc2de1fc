/** The types of objective: what each asks, how it is worked on, and when it can no longer be met. */

import { horizontalDistance } from "../../../math/wrap.ts";
import { isDelivered, isSlung } from "../../movement/sling.ts";
import { isOverPad } from "../../movement/supplies.ts";
import { canTarget } from "../../sensors/lock.ts";
import { nearest, rangeMetres } from "../../sensors/sight.ts";
import type { ObjectiveEntry } from "../../spec/mission-format.ts";
import { weakPointsOf } from "../../state/boss.ts";
import type { Goal, Task } from "../../state/guidance.ts";
import type { Unit } from "../../state/unit.ts";
import { STEP_SECONDS, type World } from "../../state/world.ts";
import { UNITS } from "../../tables/unit-table.ts";
import { goalAt, goalOn } from "../shared/goals.ts";
import { practise } from "./practice.ts";
import { gatesPassed, passGates } from "./race.ts";
import {
  hasArrived,
  isDestroyed,
  isInReserve,
  isPresent,
  type Member,
  membersOf,
  present,
} from "./roster.ts";
import type { Script } from "./script.ts";

export const BOARDING = { metres: 55, seconds: 3 } as const;
const SCOUTING_SECONDS = 2;

type EntryOf<Type> = ObjectiveEntry & { readonly type: Type };

interface ObjectiveRules<Entry> {
  /** The members that it is still waiting on. */
  pending(script: Script, entry: Entry): Member[];
  /** Where one player should go for it. */
  goal(script: Script, entry: Entry, unit: Unit, pending: readonly Member[]): Goal | null;
  /** One step's work on it by the players still flying. A task that takes time adds to `state.objective.progress`. */
  work?(script: Script, entry: Entry, helicopters: readonly Unit[]): void;
  /** For a type that is not met by having nothing pending. Without this, the objective's progress is that of its members. */
  isMet?(script: Script, entry: Entry, unit: Unit): boolean;
  /** Why it can no longer be met, whether it is current or still to come; empty while it can. */
  whyLost?(script: Script, entry: Entry): string;
  /** It cannot be met without ammunition. */
  readonly isFight?: boolean;
}

const RULES: { readonly [Type in ObjectiveEntry["type"]]: ObjectiveRules<EntryOf<Type>> } = {
  destroy: {
    isFight: true,
    pending: (script, { groups }) => membersOf(script, ...groups).filter(isToCome),
    goal: ({ world }, _, unit, pending) => goalAmong(world, unit, pending, "attack"),
  },
  intercept: {
    isFight: true,
    pending: (script, { groups }) => membersOf(script, ...groups).filter(isOnItsWay),
    goal: ({ world }, _, unit, pending) => goalAmong(world, unit, pending, "chase"),
    whyLost(script, { groups, mayEscape }) {
      const escaped = membersOf(script, ...groups).filter(hasArrived);
      return escaped.length > mayEscape ? `${named(escaped)} got away` : "";
    },
  },
  escort: {
    isFight: true,
    pending: (script, { groups }) => membersOf(script, ...groups).filter(isOnItsWay),
    goal: ({ world }, _, unit, pending) => goalAmong(world, unit, pending, "guard"),
    whyLost: whyGuardedLost,
  },
  defend: {
    isFight: true,
    pending: (script, { against }) => membersOf(script, ...against).filter(isToCome),
    goal(script, { groups }, unit, pending) {
      if (pending.some(isPresent)) return goalAmong(script.world, unit, pending, "chase");
      return goalAmong(script.world, unit, membersOf(script, ...groups).filter(isToCome), "guard");
    },
    whyLost: whyGuardedLost,
  },
  scout: {
    pending: unfinished,
    goal: ({ world }, { withinMetres }, unit, pending) =>
      goalAmong(world, unit, pending, "watch", withinMetres),
    work(script, entry, helicopters) {
      for (const { record, unit: subject } of unfinished(script, entry)) {
        const sees = (unit: Unit): boolean =>
          subject !== null &&
          rangeMetres(unit, subject) < entry.withinMetres &&
          canTarget(script.world, unit, subject);
        if (helicopters.some(sees)) record.progress += STEP_SECONDS / SCOUTING_SECONDS;
      }
    },
    whyLost(script, { groups }) {
      const missed = membersOf(script, ...groups).filter(
        ({ record }) => record.isDestroyed && record.progress < 1,
      );
      return missed.length > 0 ? `${named(missed)} destroyed too soon` : "";
    },
  },
  rescue: {
    pending: unfinished,
    goal: ({ world }, _, unit, pending) => goalAmong(world, unit, pending, "land", BOARDING.metres),
    work(script, entry, helicopters) {
      for (const { record, unit: survivors } of unfinished(script, entry)) {
        if (
          !survivors ||
          !helicopters.some((unit) => unit.aircraft?.isDown && rangeMetres(unit, survivors) < BOARDING.metres)
        )
          continue;
        record.progress += STEP_SECONDS / BOARDING.seconds;
        if (record.progress >= 1) take(script.world, survivors);
      }
    },
  },
  carry: {
    pending: (script, { groups }) => membersOf(script, ...groups).filter(isToCome),
    goal(script, { to }, unit, pending) {
      const isCarrying = present(pending).some(({ id }) => id === unit.aircraft?.slungId);
      if (isCarrying) return goalAmong(script.world, unit, membersOf(script, to), "deliver");
      const free = pending.filter(({ unit: load }) => !load || !isSlung(script.world, load));
      // With every load on someone else's rope, all that is left is to guard them.
      return free.length > 0
        ? goalAmong(script.world, unit, free, "hook")
        : goalAmong(script.world, unit, pending, "guard");
    },
    work(script, { groups, to }) {
      const pads = present(membersOf(script, to));
      for (const load of present(membersOf(script, ...groups)))
        if (pads.some((pad) => isDelivered(script.world, load, pad))) take(script.world, load);
    },
  },
  land: {
    pending: (script, { on }) => membersOf(script, on),
    goal: ({ world }, _, unit, pads) => goalAmong(world, unit, pads, "land", UNITS.pad.radiusMetres),
    isMet: (script, { on }, unit) =>
      unit.aircraft?.isDown === true && present(membersOf(script, on)).some((pad) => isOverPad(unit, pad)),
  },
  reach: {
    pending: () => [],
    goal: ({ world }, entry) => goalAt(world, entry, "go", "Objective"),
    isMet: (_, { x, z, radiusMetres }, { body: { position } }) =>
      horizontalDistance(position[0], position[2], x, z) <= radiusMetres,
  },
  race: {
    pending: () => [],
    goal(script, { gates }, unit) {
      const gate = gates[Math.min(gatesPassed(script, unit), gates.length - 1)];
      const goal = goalAt(script.world, gate, "race", "Gate", gate.heightMetres);
      return { ...goal, withinMetres: gate.radiusMetres };
    },
    work: (script, { gates }, helicopters) => passGates(script, gates, helicopters),
    isMet: (script, { gates }, unit) => gatesPassed(script, unit) === gates.length,
  },
  practise: {
    pending: () => [],
    goal: ({ world }, entry) => goalAt(world, entry, entry.skill, "Marker"),
    work({ world, state }, { skill }, helicopters) {
      state.objective.progress += Math.max(0, ...helicopters.map((unit) => practise(world, unit, skill)));
    },
    isMet: ({ state }) => state.objective.progress >= 1,
  },
};

export function rulesOf({ type }: ObjectiveEntry): ObjectiveRules<ObjectiveEntry> {
  return RULES[type];
}

function whyGuardedLost(script: Script, { groups, mayLose }: EntryOf<"escort" | "defend">): string {
  const guarded = membersOf(script, ...groups);
  const lost = guarded.filter(isDestroyed);
  return lost.length > mayLose || lost.length === guarded.length ? `${named(lost)} destroyed` : "";
}

function unfinished(script: Script, { groups }: EntryOf<"scout" | "rescue">): Member[] {
  return membersOf(script, ...groups).filter((member) => member.record.progress < 1 && isToCome(member));
}

/** It is in the world, or has yet to enter. */
function isToCome(member: Member): boolean {
  return isInReserve(member) || isPresent(member);
}

/** The nearest that is in the world or, failing that, where the first will enter. */
function goalAmong(
  world: World,
  from: Unit,
  members: readonly Member[],
  task: Task,
  withinMetres = 0,
): Goal | null {
  const unit = nearest(
    from,
    present(members).flatMap((each) => weakPointsOf(world, each)),
  );
  if (unit) return goalOn(unit, task, withinMetres);
  return members.length > 0 ? goalAt(world, members[0].entry, "go", "Objective") : null;
}

/** "Lorry", "3 lorries", or "2 trucks and 1 tank". */
function named(members: readonly Member[]): string {
  const labels = members.map(({ entry }) => entry.label ?? UNITS[entry.kind].label);
  if (labels.length === 1) return labels[0];
  const counted = [...new Set(labels)].map((label) => {
    const count = labels.filter((other) => other === label).length;
    return `${count} ${count > 1 ? `${label.replace(/(?<![aeiou])y$/, "ie")}s` : label}`.toLowerCase();
  });
  return counted.join(" and ");
}

function isOnItsWay(member: Member): boolean {
  return isToCome(member) && !hasArrived(member);
}

function take(world: World, unit: Unit): void {
  if (unit.isGone) return;
  unit.isGone = true;
  world.events.push({ type: "secured", kind: unit.kind });
}
