/** A vehicle, building or load in the world. The player's helicopter is one of these, like any other. */

import type { Attitude } from "../../math/attitude.ts";
import { horizontalLength, type ReadonlyVec3 } from "../../math/vector.ts";
import type { Body } from "../../physics/body.ts";
import { fittedSpec } from "../tables/fitted-spec.ts";
import { STANDARD_TRAITS, type Traits } from "../tables/traits.ts";
import type { UnitSpec } from "../tables/unit-spec.ts";
import { UNITS, type UnitKind } from "../tables/unit-table.ts";
import type { WeaponSpec } from "../tables/weapon-table.ts";
import type { Aircraft } from "./aircraft.ts";
import type { Arms } from "./arms.ts";
import type { BossState } from "./boss-state.ts";
import type { Build } from "./build.ts";
import type { Command } from "./command.ts";
import type { Plan } from "./plan.ts";
import type { Sensor } from "./sensor.ts";
import type { Site } from "./site.ts";
import type { System, Wreck } from "./wreck.ts";

export type Team = "friend" | "foe" | "neutral";

export interface Unit {
  readonly id: number;
  readonly kind: UnitKind;
  spec: UnitSpec;
  /** Its name among the world's models. */
  readonly model: string;
  /** What a mission has changed in its row of the table, which gives `spec`. */
  readonly overrides: Partial<
    Pick<UnitSpec, "label" | "health" | "radiusMetres" | "halfHeightMetres">
  > | null;
  /** A player's helicopter and upgrades, which give `spec` too. Null for the standard helicopter, and for any other unit. */
  build: Build | null;
  readonly team: Team;
  readonly body: Body;
  readonly attitude: Attitude;
  readonly previousAttitude: Attitude;
  /** What its pilot last asked for. */
  readonly command: Command;
  readonly plan: Plan;
  readonly sensor: Sensor;
  readonly aircraft: Aircraft | null;
  readonly arms: Arms | null;
  readonly boss: BossState | null;
  /** The boss that carries it. */
  carrierId: number | null;
  /** Where a building stands; null for anything else. */
  readonly foundation: ReadonlyVec3 | null;
  /** From 0 to 1: how tightly it shoots, how much that hurts, and how little it rests between bursts. Above 1, it only hurts more. */
  readonly skill: number;
  health: number;
  readonly crippled: Record<System, boolean>;
  lastHitTick: number;
  /** Lying still on the ground, so physics may leave it alone until something moves it. */
  isAsleep: boolean;
  /** Asleep and unaware, so `step` skips it except on the ticks when its AI runs. */
  isIdle: boolean;
  /** The other side does not know that it is there. */
  isConcealed: boolean;
  /** Nothing hurts it just now, so it is not targeted. */
  isShielded: boolean;
  /** It neither looks nor fires just now. */
  isDormant: boolean;
  /** The mission needs it whole, so missiles are not fired at it. */
  isSpared: boolean;
  wreck: Wreck | null;
  /** It leaves the world at the end of this step. */
  isGone: boolean;
}

/** Call this after pushing a unit, or physics will go on skipping it. */
export function wake(unit: Unit): void {
  unit.isAsleep = isFixed(unit);
}

export function isFixed({ spec }: Pick<Unit, "spec">): boolean {
  return spec.role === "building" || spec.role === "pad";
}

/** A boss's script moves it, and physics leaves it alone. */
export function isKinematic({ boss, carrierId }: Unit): boolean {
  return boss !== null || carrierId !== null;
}

/** The other side knows of it, and can hurt it. */
export function isExposed({ isConcealed, isShielded }: Unit): boolean {
  return !isConcealed && !isShielded;
}

export function groundSpeed({ body: { velocity } }: Unit): number {
  return horizontalLength(velocity);
}

export function siteOf({ body: { position } }: Unit): Site {
  return { x: position[0], z: position[2] };
}

export function suits({ against }: WeaponSpec, target: Unit): boolean {
  return !against || (against === "air") === (target.spec.role === "aircraft");
}

export function traitsOf({ spec }: Unit): Traits {
  return spec.traits ?? STANDARD_TRAITS;
}

export function specOf({ kind, overrides, build }: Pick<Unit, "kind" | "overrides" | "build">): UnitSpec {
  if (build) return fittedSpec(build.helicopter, build.upgrades);
  return overrides ? { ...UNITS[kind], ...overrides } : UNITS[kind];
}
