/** The units that a mission file lists: bringing them on, and knowing what has become of each. */
import { DEGREE } from "../../math/angle.ts";
import { levelDistance } from "../../math/wrap.ts";
import { deckMetres } from "../drive.ts";
import { nearest } from "../sensors/sight.ts";
import { spawn } from "../spawn.ts";
import { siteOf, type Unit } from "../unit.ts";
import { UNITS } from "../unit-table.ts";
import { playerOf, type Site, type World } from "../world.ts";
import type { MissionFile, UnitEntry } from "./format.ts";

export interface Member {
  readonly entry: UnitEntry;
  /** Null while it is in reserve. */
  unit: Unit | null;
  /** How far along the objective's work on it is, from 0 to 1: scouting it, say, or taking it aboard. */
  progress: number;
}

/** The group that `hunts` may name without any unit being in it. */
export const PLAYER_GROUP = "player";

export function isPresent({ unit }: Member): boolean {
  return unit !== null && !unit.wreck && !unit.isGone;
}

export function isDestroyed({ unit }: Member): boolean {
  return Boolean(unit?.wreck);
}

export function isWaiting({ unit }: Member): boolean {
  return unit === null || unit.plan.isParked;
}

export function present(members: readonly Member[]): Unit[] {
  return members.flatMap((member) => (member.unit && isPresent(member) ? [member.unit] : []));
}

export function sitesOf(points: readonly (readonly [number, number])[]): Site[] {
  return points.map(([x, z]) => ({ x, z }));
}

export class Roster {
  private readonly members: readonly Member[];
  private readonly groups = new Map<string | undefined, Member[]>();

  constructor(
    private readonly world: World,
    private readonly file: MissionFile,
  ) {
    this.members = file.units.map((entry) => ({ entry, unit: null, progress: 0 }));
    for (const member of this.members) {
      if (!this.groups.has(member.entry.group)) this.groups.set(member.entry.group, []);
      this.groups.get(member.entry.group)?.push(member);
    }
    this.bringOn(this.members.filter(({ entry }) => !entry.reserve));
    for (const { entry, unit } of this.members) if (unit) unit.plan.isParked = entry.parked;
  }

  of(...groups: readonly string[]): Member[] {
    return [...new Set(groups)].flatMap((group) => this.groups.get(group) ?? []);
  }

  /** Reserves enter, and the parked set off. */
  send(members: readonly Member[]): void {
    this.bringOn(members.filter(({ unit }) => !unit));
    for (const { unit } of members) if (unit) unit.plan.isParked = false;
  }

  /** Tells each hunter where the nearest of its prey is. */
  tipOff(): void {
    for (const { entry, unit } of this.members) {
      if (!unit || !entry.hunts || unit.plan.isParked) continue;
      const prey = entry.hunts === PLAYER_GROUP ? null : nearest(unit, present(this.of(entry.hunts)));
      unit.plan.post = siteOf(prey ?? playerOf(this.world));
    }
  }

  private bringOn(members: readonly Member[]): void {
    for (const member of members) member.unit = this.place(member.entry);
    if (members.length === 0) return;
    for (const { entry, unit } of this.members) {
      if (unit && entry.radar) unit.sensor.radarId = this.groups.get(entry.radar)?.[0].unit?.id ?? null;
    }
  }

  private place(entry: UnitEntry): Unit {
    const { world } = this;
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
    unit.isConcealed = entry.concealed;
    if (unit.arms) unit.arms.hasBlanks = entry.blanks;
    if (kind === "wingman") plan.leaderId = world.playerId;
    if (entry.route === undefined) return unit;

    const { points, loops, metresPerSecond } = this.file.routes[entry.route];
    const top = spec.airframe?.topMetresPerSecond ?? spec.chassis?.topMetresPerSecond ?? 1;
    const gaps = points.map(([pointX, pointZ]) => levelDistance(x, z, pointX, pointZ));
    const next = gaps.indexOf(Math.min(...gaps)) + 1;
    plan.route = sitesOf(points);
    plan.loops = loops;
    plan.waypoint = loops ? next % points.length : Math.min(next, points.length - 1);
    if (metresPerSecond) plan.throttle = Math.min(1, metresPerSecond / top);
    return unit;
  }
}
