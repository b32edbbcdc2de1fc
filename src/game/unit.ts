/** A vehicle, building or load in the world. The player's helicopter is one of these, like any other. */
import type { Attitude } from "../math/attitude.ts";
import type { Body } from "../physics/body.ts";
import type { Solid } from "../physics/solid.ts";
import { surfaceHeight } from "../terrain/terrain.ts";
import type { Plan } from "./ai/plan.ts";
import type { Command } from "./command.ts";
import type { System } from "./damage.ts";
import type { Flight } from "./flight/airframe.ts";
import type { Sensor } from "./sensors/awareness.ts";
import type { UnitSpec } from "./unit-spec.ts";
import type { UnitKind } from "./unit-table.ts";
import type { Arms } from "./weapons/arms.ts";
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
  /** The mission needs it whole, so missiles are not fired at it. */
  isSpared: boolean;
  wreck: Wreck | null;
  /** It leaves the world at the end of this step. */
  isGone: boolean;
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
