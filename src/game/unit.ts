/** A vehicle, building or load in the world. The player's helicopter is one of these, like any other. */
import type { Attitude } from "../math/attitude.ts";
import { type Body, createBody } from "../physics/body.ts";
import { createSolid, pointOf, type Solid } from "../physics/solid.ts";
import { surfaceHeight } from "../terrain/terrain.ts";
import { createPlan, type Plan } from "./ai/plan.ts";
import { type Command, idleCommand } from "./command.ts";
import { type Shape, shapeOf } from "./custom-building.ts";
import type { System } from "./damage.ts";
import { createFlight, type Flight } from "./flight/airframe.ts";
import { createSensor, type Sensor } from "./sensors/awareness.ts";
import type { UnitSpec } from "./unit-spec.ts";
import { UNITS, type UnitKind } from "./unit-table.ts";
import { type Arms, createArms } from "./weapons/arms.ts";
import type { WeaponKind } from "./weapons/weapon-table.ts";
import type { Site, World } from "./world.ts";
import type { Wreck } from "./wreck.ts";

export type Team = "friend" | "foe" | "neutral";

export interface Unit {
  readonly id: number;
  readonly kind: UnitKind;
  readonly spec: UnitSpec;
  /** Its name among the world's models. */
  readonly model: string;
  readonly team: Team;
  readonly body: Body;
  readonly attitude: Attitude;
  readonly previousAttitude: Attitude;
  /** What its pilot last asked for. */
  readonly command: Command;
  readonly plan: Plan;
  readonly sensor: Sensor;
  readonly flight: Flight | null;
  readonly arms: Arms | null;
  readonly solid: Solid | null;
  /** From 0 to 1: how tightly it shoots, how much that hurts, and how little it rests between bursts. */
  readonly skill: number;
  health: number;
  readonly crippled: Record<System, boolean>;
  lastHitTick: number;
  /** Lying still on the ground, so physics may leave it alone until something moves it. */
  isAsleep: boolean;
  /** A sleeping sentry with nothing on its mind, which need not be visited until it next looks about. */
  isIdle: boolean;
  /** The other side does not know that it is there. */
  isConcealed: boolean;
  wreck: Wreck | null;
  /** It leaves the world at the end of this step. */
  isGone: boolean;
}

export interface Placement extends Site {
  readonly kind: UnitKind;
  readonly team: Team;
  readonly heading?: number;
  readonly skill?: number;
  /** Above the surface. Left out, an aircraft is at its cruising height and anything else stands on it. */
  readonly heightMetres?: number;
  /** What it carries of each of its weapons, in place of the full load. */
  readonly rounds?: Readonly<Partial<Record<WeaponKind, number>>>;
  /** For a building, in place of its kind's. */
  readonly model?: string;
  readonly label?: string;
  readonly health?: number;
}

export function spawn(world: World, placement: Placement): Unit {
  const { kind, team, x, z, heading = 0, skill = 1, heightMetres, rounds, model = kind } = placement;
  const shape = placement.model === undefined ? null : shapeOf(world.models[model]);
  const spec = specOf(placement, shape);
  const id = ++world.lastId;
  const surface = surfaceHeight(world.relief, x, z);
  const height = heightMetres ?? spec.airframe?.cruiseHeightMetres ?? spec.halfHeightMetres;
  const solid =
    spec.role === "building" ? createSolid(world.models[model], [x, surface, z], heading, id) : null;
  const unit: Unit = {
    id,
    kind,
    spec,
    model,
    team,
    body: createBody(spec, solid && shape ? pointOf(solid, shape.aimPoint) : [x, surface + height, z]),
    attitude: { heading, pitch: 0, bank: 0 },
    previousAttitude: { heading, pitch: 0, bank: 0 },
    command: idleCommand(),
    plan: createPlan({ x, z }),
    sensor: createSensor(),
    flight: spec.airframe ? createFlight(spec.airframe) : null,
    arms: createArms(spec, heading, rounds),
    solid,
    skill,
    health: spec.health,
    crippled: { tail: false, engine: false, gun: false, targeting: false },
    lastHitTick: -Infinity,
    isAsleep: isFixed({ spec }),
    isIdle: false,
    isConcealed: false,
    wreck: null,
    isGone: false,
  };
  world.units.push(unit);
  world.unitsById.set(id, unit);
  world.teams[team].push(unit);
  if (unit.solid) world.solids.add(unit.solid);
  return unit;
}

function specOf({ kind, label, health }: Placement, shape: Shape | null): UnitSpec {
  const spec = UNITS[kind];
  if (!shape && label === undefined && health === undefined) return spec;
  const { radiusMetres, halfHeightMetres } = shape ?? spec;
  return {
    ...spec,
    radiusMetres,
    halfHeightMetres,
    label: label ?? spec.label,
    health: health ?? spec.health,
  };
}

/** Takes a unit off its side's list of the living. Anything that is walking the old list may finish. */
export function retire(world: World, unit: Unit): void {
  world.teams[unit.team] = world.teams[unit.team].filter((other) => other !== unit);
  if (unit.solid) world.solids.remove(unit.solid);
}

export function removeGone(world: World): void {
  if (!world.units.some((unit) => unit.isGone)) return;
  for (const unit of world.units.filter(({ isGone }) => isGone)) {
    world.unitsById.delete(unit.id);
    retire(world, unit);
  }
  world.units = world.units.filter((unit) => !unit.isGone);
}

/** Whatever pushes a unit that may be lying still must call this. */
export function wake(unit: Unit): void {
  unit.isAsleep = isFixed(unit);
}

export function isFixed({ spec }: Pick<Unit, "spec">): boolean {
  return spec.role === "building" || spec.role === "pad";
}

export function heightAboveSurface(world: World, { body }: Unit): number {
  return body.position[1] - surfaceHeight(world.relief, body.position[0], body.position[2]);
}

export function groundSpeed({ body: { velocity } }: Unit): number {
  return Math.sqrt(velocity[0] * velocity[0] + velocity[2] * velocity[2]);
}

export function siteOf({ body: { position } }: Unit): Site {
  return { x: position[0], z: position[2] };
}
