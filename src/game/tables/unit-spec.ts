/** What a row of the unit table says. */

import type { ReadonlyVec3 } from "../../math/vector.ts";
import type { BodySpec } from "../../physics/body.ts";
import type { Spring } from "../../physics/forces.ts";
import type { BossSpec } from "./boss-table.ts";
import type { Traits } from "./traits.ts";
import type { Blast, Decoy, WeaponKind } from "./weapon-table.ts";

export type BehaviourName = "autopilot" | "wingman" | "scout" | "gunship" | "ace" | "jet" | "patrol";

/** One comes in the `first` wave and in every `every`th after it, and `perWave` more for each wave since the first. */
export interface Schedule {
  readonly first: number;
  readonly every: number;
  readonly perWave: number;
}

export interface UnitSpec extends BodySpec {
  readonly label: string;
  /** A building never moves and is solid where its model's brushes are; a pad is only a place to land. */
  readonly role: "aircraft" | "vehicle" | "boat" | "building" | "goods" | "pad";
  /** Left out, it is an enemy. */
  readonly side?: "friend" | "neutral";
  readonly health: number;
  /** The share of a gun's damage that gets through. Warheads ignore it. */
  readonly gunShare?: number;
  /** Relative to water. Under 1 it floats, until it is wrecked; left out, it sinks. */
  readonly density?: number;
  /** The share of a gun's damage that gets through from ahead, if that differs. */
  readonly frontShare?: number;
  /** It has a name and a health bar, and hits knock out none of its systems. */
  readonly isBoss?: boolean;
  /** It brings parts, and is destroyed by destroying those, stage by stage. */
  readonly boss?: BossSpec;
  /** It comes only with a boss. */
  readonly isPart?: boolean;
  /** The share of their damage that its weapons do. */
  readonly damageShare?: number;
  readonly points?: number;
  /** Its key in `ai/think.ts`. */
  readonly behaviour?: BehaviourName;
  /** It takes a player as its leader, and leaves the world at the end of a route. */
  readonly followsLeader?: boolean;
  /** It rearms, refuels and repairs a helicopter that lands on it, or one that flies over it. */
  readonly resupplies?: "landing" | "pickup";
  readonly isLiftable?: boolean;
  /** It boards a helicopter that lands beside it. */
  readonly isPassenger?: boolean;
  /** What the HUD says when that event is about a unit of this kind. */
  readonly news?: Readonly<Partial<Record<"secured" | "alerted" | "destroyed", string>>>;
  /** When it comes by itself in Hunt. */
  readonly hunt?: Schedule;
  /** A unit with this builds awareness as enemies do (`sensors/awareness.ts`). An armed one without it targets as a player does (`sensors/lock.ts`). */
  readonly eyes?: SensorSpec;
  /** Left out, they are the standard ones. */
  readonly traits?: Traits;
  readonly airframe?: Airframe;
  readonly chassis?: Chassis;
  readonly mount?: Mount;
  /** Weapons in the order of their keys, with the rounds carried. */
  readonly loadout?: readonly (readonly [WeaponKind, number])[];
  readonly decoys?: Readonly<Record<Decoy, number>>;
  /** The explosion that follows a moment after it is destroyed. */
  readonly blast?: Blast;
}

export interface Airframe {
  readonly topMetresPerSecond: number;
  /** Left out, it has no boost. */
  readonly boostMetresPerSecond?: number;
  /** Sideways and backward. */
  readonly sideMetresPerSecond: number;
  readonly climbMetresPerSecond: number;
  /** The most the rotor pulls to gain speed or height. */
  readonly thrustG: number;
  /** The most it pulls to lose speed or to cancel sideslip. */
  readonly brakeG: number;
  /** How loosely it follows the stick. A loose airframe also drifts more in the wind. */
  readonly lagSeconds: number;
  readonly turnPerSecond: number;
  /** In a full turn at top speed. */
  readonly bank: number;
  readonly cruiseHeightMetres: number;
  /** The work that a full tank does. Left out, it never runs dry. */
  readonly fuelJoules?: number;
  /** Sprung legs that reach `travelMetres` below the body. Only an aircraft with them can land. */
  readonly gear?: Spring & { readonly travelMetres: number };
}

/** It cannot hover or slip sideways. */
export function isFixedWing(airframe: Airframe | undefined): boolean {
  return airframe?.sideMetresPerSecond === 0;
}

export interface Chassis {
  readonly topMetresPerSecond: number;
  readonly pullG: number;
  readonly turnPerSecond: number;
}

export interface Mount {
  readonly turnPerSecond: number;
  /** How far it swings to each side of the nose. */
  readonly arc: number;
  /** From the unit's centre, in its own frame. */
  readonly pivot: ReadonlyVec3;
  readonly barrelMetres: number;
  /** Its sight also looks from this far above the unit. */
  readonly mastMetres?: number;
}

export interface SensorSpec {
  /** Against an enemy at middling height. */
  readonly sightMetres: number;
  readonly lockSeconds: number;
  /** Once its lock is this far along, it tells everyone within `alertMetres`. */
  readonly alertAtLock: number;
  readonly alertMetres: number;
}
