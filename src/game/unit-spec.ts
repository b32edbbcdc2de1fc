/** What a row of the unit table says. */
import type { Bulk } from "../physics/body.ts";
import type { Behaviour } from "./ai/think.ts";
import type { Blast } from "./blast.ts";
import type { Chassis } from "./drive.ts";
import type { Airframe } from "./flight/airframe.ts";
import type { Eyes } from "./sensors/awareness.ts";
import type { Mount } from "./weapons/arms.ts";
import type { Decoy, WeaponKind } from "./weapons/weapon-table.ts";

/** One comes in the `first` wave and in every `every`th after it, and `perWave` more for each wave since the first. */
export interface Schedule {
  readonly first: number;
  readonly every: number;
  readonly perWave: number;
}

export interface UnitSpec extends Bulk {
  readonly label: string;
  /** A building never moves and is solid where its model's brushes are; a pad is only a place to land. */
  readonly role: "aircraft" | "vehicle" | "boat" | "building" | "goods" | "pad";
  /** Left out, it is an enemy. */
  readonly side?: "friend" | "neutral";
  readonly health: number;
  /** The share of a gun's damage that gets through. Warheads ignore it. */
  readonly gunShare?: number;
  /** Against the water's. Under 1 it floats, until it is wrecked; left out, it sinks. */
  readonly density?: number;
  /** The share of a gun's damage that gets through from ahead, if that differs. */
  readonly frontShare?: number;
  /** It has a name and a health bar, and hits knock out none of its systems. */
  readonly isBoss?: boolean;
  readonly points?: number;
  readonly behaviour?: Behaviour;
  /** When it comes by itself in Hunt. */
  readonly hunt?: Schedule;
  /** A unit with eyes finds and locks its targets as a sentry does. An armed one without has a pilot's sight. */
  readonly eyes?: Eyes;
  readonly airframe?: Airframe;
  readonly chassis?: Chassis;
  readonly mount?: Mount;
  /** Weapons in the order of their keys, with the rounds carried. */
  readonly loadout?: readonly (readonly [WeaponKind, number])[];
  readonly decoys?: Readonly<Record<Decoy, number>>;
  /** It goes up like this, a moment after it is destroyed. */
  readonly blast?: Blast;
}
