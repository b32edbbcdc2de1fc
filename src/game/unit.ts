/** A vehicle in the world. The player's helicopter is one of these, like any other. */
import type { Attitude } from "../math/attitude.ts";
import { type Body, createBody } from "../physics/body.ts";
import { surfaceHeight } from "../terrain/terrain.ts";
import { type Command, idleCommand } from "./command.ts";
import { createFlight, type Flight } from "./flight/airframe.ts";
import { UNITS, type UnitKind, type UnitSpec } from "./unit-table.ts";
import { createGun, type Gun } from "./weapons/gun.ts";
import type { World } from "./world.ts";
import type { Wreck } from "./wreck.ts";

export type Team = "friend" | "foe";

export interface Unit {
  readonly id: number;
  readonly kind: UnitKind;
  readonly spec: UnitSpec;
  readonly team: Team;
  readonly body: Body;
  readonly attitude: Attitude;
  readonly previousAttitude: Attitude;
  /** What its pilot last asked for. */
  readonly command: Command;
  readonly flight: Flight | null;
  readonly gun: Gun | null;
  /** From 0 to 1: how tightly it shoots and how little it rests between bursts. */
  skill: number;
  targetId: number | null;
  health: number;
  lastHitTick: number;
  wreck: Wreck | null;
}

export interface Placement {
  readonly kind: UnitKind;
  readonly team: Team;
  readonly x: number;
  readonly z: number;
  readonly heading?: number;
  readonly skill?: number;
}

/** Adds a unit: an aircraft at its cruising height, anything else on the ground. */
export function spawn(world: World, { kind, team, x, z, heading = 0, skill = 1 }: Placement): Unit {
  const spec = UNITS[kind];
  const clearance = spec.airframe?.cruiseHeightMetres ?? spec.halfHeightMetres;
  const unit: Unit = {
    id: ++world.lastId,
    kind,
    spec,
    team,
    body: createBody(spec, [x, surfaceHeight(world.relief, x, z) + clearance, z]),
    attitude: { heading, pitch: 0, bank: 0 },
    previousAttitude: { heading, pitch: 0, bank: 0 },
    command: idleCommand(),
    flight: spec.airframe ? createFlight(spec.airframe) : null,
    gun: spec.mount ? createGun(spec.mount, heading) : null,
    skill,
    targetId: null,
    health: spec.health,
    lastHitTick: -Infinity,
    wreck: null,
  };
  world.units.push(unit);
  world.unitsById.set(unit.id, unit);
  return unit;
}

export function heightAboveSurface(world: World, { body }: Unit): number {
  return body.position[1] - surfaceHeight(world.relief, body.position[0], body.position[2]);
}
