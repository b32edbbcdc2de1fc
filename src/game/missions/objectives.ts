/** What each type of objective asks, and when it can no longer be met. */
import { levelDistance } from "../../math/wrap.ts";
import { isDelivered } from "../flight/sling.ts";
import { canTarget } from "../sensors/lock.ts";
import { nearest, rangeMetres } from "../sensors/sight.ts";
import { isOverPad } from "../supplies.ts";
import type { Unit } from "../unit.ts";
import { UNITS } from "../unit-table.ts";
import { playerOf, STEP_SECONDS, type World } from "../world.ts";
import type { ObjectiveEntry } from "./format.ts";
import { type Goal, goalAt, goalOn, type Task } from "./mission.ts";
import { practise } from "./practice.ts";
import { isDestroyed, isPresent, type Member, present, type Roster } from "./roster.ts";

/** How an objective stands after a step. It is met when nothing is `left`. */
export interface Standing {
  readonly left: number;
  /** The members that it is still waiting on. */
  readonly pending: readonly Member[];
  readonly goal: Goal | null;
  /** How far along a deed that takes a while is, from 0 to 1. */
  readonly progress: number;
}

export const BOARDING = { metres: 55, seconds: 3 } as const;
const SCOUTING_SECONDS = 2;

/** `progress` is what it was after the last step. */
export function pursue(world: World, roster: Roster, entry: ObjectiveEntry, progress: number): Standing {
  const player = playerOf(world);
  const { flight } = player;
  const standing = (pending: Member[], task: Task, withinMetres = 0): Standing => ({
    left: pending.length,
    pending,
    goal: goalAmong(world, pending, task, withinMetres),
    progress: pending.reduce((most, member) => Math.max(most, member.progress), 0),
  });
  /** Works on each member for which `isAtIt`, until its time is up. */
  const workOn = (groups: string[], seconds: number, isAtIt: (unit: Unit) => boolean): Member[] =>
    roster.of(...groups).filter((member) => {
      const { unit } = member;
      if (member.progress < 1 && unit && isAtIt(unit)) member.progress += STEP_SECONDS / seconds;
      return member.progress < 1 && !isOver(member);
    });

  switch (entry.type) {
    case "destroy":
      return standing(roster.of(...entry.groups).filter(isToCome), "attack");
    case "intercept":
      return standing(roster.of(...entry.groups).filter(isOnItsWay), "chase");
    case "escort":
      return standing(roster.of(...entry.groups).filter(isOnItsWay), "guard");
    case "defend": {
      const attack = standing(roster.of(...entry.against).filter(isToCome), "chase");
      if (attack.goal?.unit) return attack;
      return { ...attack, goal: goalAmong(world, roster.of(...entry.groups).filter(isToCome), "guard") };
    }
    case "scout": {
      const isInView = (unit: Unit): boolean =>
        rangeMetres(player, unit) < entry.withinMetres && canTarget(world, player, unit);
      return standing(workOn(entry.groups, SCOUTING_SECONDS, isInView), "watch", entry.withinMetres);
    }
    case "rescue": {
      const isBeside = (unit: Unit): boolean =>
        flight?.isDown === true && rangeMetres(player, unit) < BOARDING.metres;
      const pending = workOn(entry.groups, BOARDING.seconds, isBeside);
      for (const { unit, progress } of roster.of(...entry.groups))
        if (unit && progress >= 1) take(world, unit);
      return standing(pending, "land", BOARDING.metres);
    }
    case "carry": {
      const pads = roster.of(entry.to);
      const loads = roster.of(...entry.groups);
      for (const load of present(loads))
        if (present(pads).some((pad) => isDelivered(world, load, pad))) take(world, load);
      const fetch = standing(loads.filter(isToCome), "hook");
      const isCarrying = loads.some(({ unit }) => unit !== null && unit.id === flight?.slungId);
      return isCarrying ? { ...fetch, goal: goalAmong(world, pads, "deliver") } : fetch;
    }
    case "land": {
      const pads = roster.of(entry.on);
      const isDown = flight?.isDown && present(pads).some((pad) => isOverPad(player, pad));
      return { ...standing(pads, "land", UNITS.pad.radiusMetres), left: isDown ? 0 : 1 };
    }
    case "reach": {
      const [x, , z] = player.body.position;
      const left = Number(levelDistance(x, z, entry.x, entry.z) > entry.radiusMetres);
      return { left, pending: [], goal: goalAt(world, entry, "go", "Objective"), progress: 0 };
    }
    case "practise": {
      const done = progress + practise(world, player, entry.skill);
      const goal = goalAt(world, entry, entry.skill, "Marker");
      return { left: Number(done < 1), pending: [], goal, progress: done };
    }
  }
}

/** Why an objective that is current or still to come can no longer be met; empty while it can. */
export function whyLost(roster: Roster, entry: ObjectiveEntry): string {
  if (entry.type === "intercept") {
    const escaped = roster.of(...entry.groups).filter((member) => hasArrived(member));
    return escaped.length > entry.mayEscape ? `${named(escaped)} got away` : "";
  }
  if (entry.type === "scout") {
    const missed = roster.of(...entry.groups).filter((member) => isDestroyed(member) && member.progress < 1);
    return missed.length > 0 ? `${named(missed)} destroyed too soon` : "";
  }
  if (entry.type !== "escort" && entry.type !== "defend") return "";
  const wards = roster.of(...entry.groups);
  const lost = wards.filter(isDestroyed);
  return lost.length > entry.mayLose || lost.length === wards.length ? `${named(lost)} destroyed` : "";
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

function isOver(member: Member): boolean {
  return member.unit !== null && !isPresent(member);
}

function isToCome(member: Member): boolean {
  return !isOver(member);
}

export function hasArrived({ unit }: Member): boolean {
  return unit?.plan.hasArrived === true;
}

function isOnItsWay(member: Member): boolean {
  return isToCome(member) && !hasArrived(member);
}

function take(world: World, unit: Unit): void {
  if (unit.isGone) return;
  unit.isGone = true;
  world.events.push({ type: "secured", kind: unit.kind });
}

/** The nearest that is in the world or, failing that, where the first will enter. */
function goalAmong(world: World, members: readonly Member[], task: Task, withinMetres = 0): Goal | null {
  const unit = nearest(playerOf(world), present(members));
  if (unit) return goalOn(unit, task, withinMetres);
  return members.length > 0 ? goalAt(world, members[0].entry, "go", "Objective") : null;
}
