/** The units that a mission file lists: bringing them on, and knowing what has become of each. */

import { DEGREE } from "../../../math/angle.ts";
import { horizontalDistance } from "../../../math/wrap.ts";
import { deckMetres } from "../../movement/drive.ts";
import { nearest } from "../../sensors/sight.ts";
import type { MissionFile, UnitEntry } from "../../spec/mission-format.ts";
import { partsOf } from "../../state/boss.ts";
import type { RosterRecord } from "../../state/mission.ts";
import { activeHelicopters, leadHelicopter } from "../../state/seats.ts";
import type { Site } from "../../state/site.ts";
import { spawn } from "../../state/spawn.ts";
import { siteOf, type Unit } from "../../state/unit.ts";
import { UNITS } from "../../tables/unit-table.ts";
import type { Script } from "./script.ts";

/** One of the file's units, as it stands in this step. */
export interface Member {
  readonly entry: UnitEntry;
  readonly record: RosterRecord;
  /** Null while it is in reserve, and once it has left the world. */
  readonly unit: Unit | null;
}

/** One group, summed up for those who ask about it many times in a step. */
export interface GroupStatus {
  readonly size: number;
  readonly destroyed: number;
  readonly present: readonly Unit[];
  /** Of those present, the one with the least share of its health. */
  readonly weakest: Unit | null;
}

type Points = readonly (readonly [number, number])[];

/** For each file, the indexes of the units in each of its groups. */
const groupsByFile = new WeakMap<MissionFile, Map<string | undefined, number[]>>();

/** Units share their route's places, and so do a snapshot's copies of them. */
const sitesByPoints = new WeakMap<Points, readonly Site[]>();

/** Ids begin at 1. */
const NO_UNIT = 0;

/** The group that `hunts` may name without any unit being in it. */
export const PLAYER_GROUP = "player";

export function isPresent({ unit }: Member): boolean {
  return unit !== null && !unit.wreck && !unit.isGone;
}

export function present(members: readonly Member[]): Unit[] {
  return members.filter(isPresent).map(({ unit }) => unit as Unit);
}

export function sitesOf(points: Points): readonly Site[] {
  const sites = sitesByPoints.get(points) ?? points.map(([x, z]) => ({ x, z }));
  sitesByPoints.set(points, sites);
  return sites;
}

export function isInReserve({ record }: Member): boolean {
  return record.unitId === null;
}

export function isDestroyed({ record }: Member): boolean {
  return record.isDestroyed;
}

export function hasArrived({ record }: Member): boolean {
  return record.hasArrived;
}

export function isWaiting(member: Member): boolean {
  return isInReserve(member) || member.unit?.plan.isParked === true;
}

export function membersOf(script: Script, ...groups: readonly string[]): Member[] {
  const indexes = groupIndexesOf(script.file);
  const members: Member[] = [];
  for (const group of new Set(groups))
    for (const index of indexes.get(group) ?? []) members.push(memberAt(script, index));
  return members;
}

/** Sums up each group when it is first asked for. It holds only until something in the world changes. */
export function takeCensus(script: Script): (group: string) => GroupStatus {
  const known = new Map<string, GroupStatus>();
  return (group) => {
    const status = known.get(group) ?? statusOf(membersOf(script, group));
    known.set(group, status);
    return status;
  };
}

function statusOf(members: readonly Member[]): GroupStatus {
  const units = present(members);
  let weakest: Unit | null = null;
  for (const unit of units)
    if (!weakest || unit.health / unit.spec.health < weakest.health / weakest.spec.health) weakest = unit;
  return { size: members.length, destroyed: members.filter(isDestroyed).length, present: units, weakest };
}

export function createRoster({ units }: MissionFile): RosterRecord[] {
  return units.map(() => ({
    unitId: null,
    isDestroyed: false,
    wreckSite: null,
    hasArrived: false,
    progress: 0,
    extraIds: [],
  }));
}

/** Brings on all that are not in reserve. */
export function deployRoster(script: Script): void {
  bringOn(
    script,
    allMembers(script).filter(({ entry }) => !entry.reserve),
  );
  for (const { entry, unit } of allMembers(script)) if (unit) unit.plan.isParked = entry.parked;
}

/** Notes what has become of each unit, while it is still in the world. */
export function updateRoster({ world, state }: Script): void {
  for (const record of state.roster) {
    const unit =
      record.unitId === null || record.isDestroyed ? undefined : world.unitsById.get(record.unitId);
    if (!unit) continue;
    record.isDestroyed = unit.wreck !== null;
    if (unit.wreck) record.wreckSite = siteOf(unit);
    record.hasArrived = unit.plan.hasArrived;
  }
}

/** Reserves enter, and the parked set off. */
export function sendMembers(script: Script, members: readonly Member[]): void {
  bringOn(script, members.filter(isInReserve));
  for (const member of members) for (const { plan } of withExtras(script, member)) plan.isParked = false;
}

/** Tells each hunter where the nearest of its prey is or, if it has none left, the nearest player. */
export function tipOffHunters(script: Script): void {
  const helicopters = activeHelicopters(script.world);
  const census = takeCensus(script);
  for (const member of allMembers(script)) {
    const { hunts } = member.entry;
    if (!hunts) continue;
    const group = hunts === PLAYER_GROUP ? [] : census(hunts).present;
    for (const unit of withExtras(script, member)) {
      const prey = !unit.plan.isParked && nearest(unit, group.length > 0 ? group : helicopters);
      if (prey) unit.plan.post = siteOf(prey);
    }
  }
}

function withExtras({ world }: Script, { unit, record }: Member): Unit[] {
  return [unit ?? [], ...record.extraIds.map((id) => world.unitsById.get(id) ?? [])].flat();
}

export function groupIndexesOf(file: MissionFile): ReadonlyMap<string | undefined, number[]> {
  const known = groupsByFile.get(file);
  if (known) return known;
  const groups = new Map<string | undefined, number[]>();
  for (const [index, { group }] of file.units.entries()) {
    if (!groups.has(group)) groups.set(group, []);
    groups.get(group)?.push(index);
  }
  groupsByFile.set(file, groups);
  return groups;
}

function memberAt({ world, file, state }: Script, index: number): Member {
  const record = state.roster[index];
  return { entry: file.units[index], record, unit: world.unitsById.get(record.unitId ?? 0) ?? null };
}

export function allMembers(script: Script): Member[] {
  return script.file.units.map((_, index) => memberAt(script, index));
}

function bringOn(script: Script, members: readonly Member[]): void {
  for (const { entry, record } of members) record.unitId = place(script, entry).id;
  if (members.length === 0) return;
  for (const { entry, unit } of allMembers(script)) {
    const radars = entry.radar && groupIndexesOf(script.file).get(entry.radar);
    if (unit && radars) unit.sensor.radarId = script.state.roster[radars[0]].unitId;
  }
}

function place({ world, file }: Script, entry: UnitEntry): Unit {
  const { kind, x, z, skill, model, label, health } = entry;
  const team = UNITS[kind].side ?? "foe";
  const { role, halfHeightMetres } = UNITS[kind];
  const heading = entry.headingDegrees * DEGREE;
  const unit = spawn(world, {
    kind,
    team,
    x,
    z,
    heading,
    model,
    label,
    health,
    skill: team === "foe" ? skill : 1,
    heightMetres: role === "vehicle" ? deckMetres(world, x, z) + halfHeightMetres : undefined,
  });
  const { plan, spec } = unit;
  for (const each of [unit, ...partsOf(world, unit)]) {
    each.isConcealed = entry.concealed;
    if (each.arms) each.arms.hasBlanks = entry.blanks;
  }
  if (entry.blinded) unit.sensor.radarId = NO_UNIT;
  if (spec.followsLeader) plan.leaderId = leadHelicopter(world).id;
  if (entry.route === undefined) return unit;

  const { points, loops, metresPerSecond } = file.routes[entry.route];
  const top = (spec.airframe ?? spec.chassis ?? spec.boss)?.topMetresPerSecond || 1;
  const gaps = points.map(([pointX, pointZ]) => horizontalDistance(x, z, pointX, pointZ));
  const next = gaps.indexOf(Math.min(...gaps)) + 1;
  plan.route = sitesOf(points);
  plan.loops = loops;
  plan.waypoint = loops ? next % points.length : Math.min(next, points.length - 1);
  if (metresPerSecond) plan.throttle = Math.min(1, metresPerSecond / top);
  return unit;
}
