/** What a step reports. Sound, particles and the HUD react to these; the rules know nothing of them. */

import type { ReadonlyVec3 } from "../../math/vector.ts";
import type { UnitKind } from "../tables/unit-table.ts";
import type { UpgradeKind } from "../tables/upgrade-table.ts";
import type { Decoy, WeaponKind } from "../tables/weapon-table.ts";
import type { System } from "./wreck.ts";

export type GameEvent =
  | { type: "fired"; unitId: number; weapon: WeaponKind; position: ReadonlyVec3 }
  /** A shot ends on something. */
  | {
      type: "struck";
      byId: number;
      victimId: number | null;
      weapon: WeaponKind;
      position: ReadonlyVec3;
      surface: "ground" | "water" | "unit" | "building";
    }
  | { type: "exploded"; position: ReadonlyVec3; radiusMetres: number }
  /** A unit is hurt, by a shot, a blast or a collision. */
  | {
      type: "hit";
      unitId: number;
      byId: number | null;
      damage: number;
      position: ReadonlyVec3;
      /** It was off its guard. */
      isAmbush: boolean;
      /** Armour took most of it. */
      isDeflected: boolean;
    }
  | { type: "crippled"; unitId: number; system: System }
  | {
      type: "destroyed";
      unitId: number;
      kind: UnitKind;
      byId: number | null;
      isAmbush: boolean;
      position: ReadonlyVec3;
      velocity: ReadonlyVec3;
    }
  /** A boss has lost a stage, and has another. */
  | { type: "staged"; unitId: number; position: ReadonlyVec3 }
  /** A destroyed boss's throes end in its last explosion. */
  | { type: "blownUp"; unitId: number; position: ReadonlyVec3 }
  /** A falling wreck meets the ground or the water. */
  | { type: "crashed"; position: ReadonlyVec3; surface: "ground" | "water" }
  /** A blast has scorched the ground, and perhaps dug into it. */
  | { type: "scarred"; position: ReadonlyVec3; radiusMetres: number }
  | { type: "targeted"; unitId: number; targetId: number }
  | { type: "locked"; unitId: number }
  /** `count` is how many missiles are now promised. */
  | { type: "painted"; unitId: number; targetId: number; count: number }
  | { type: "salvo"; unitId: number; count: number }
  | { type: "overheated"; unitId: number }
  /** An enemy is about to fire. */
  | { type: "woundUp"; unitId: number; position: ReadonlyVec3 }
  | { type: "boosted"; unitId: number }
  /** It has flown under a bridge. */
  | { type: "underpassed"; unitId: number }
  /** It has flown through a tree. */
  | { type: "brushed"; unitId: number; position: ReadonlyVec3; model: string }
  /** It has struck the ground, a wall or a building. */
  | { type: "scraped"; unitId: number; position: ReadonlyVec3; metresPerSecond: number }
  /** `position` is the missile's. */
  | { type: "parried"; unitId: number; position: ReadonlyVec3 }
  /** A unit that has seen its enemy tells those around it. */
  | { type: "alerted"; unitId: number; kind: UnitKind }
  | { type: "missileComing"; unitId: number }
  | { type: "missileLost"; unitId: number }
  | { type: "decoyed"; unitId: number; decoy: Decoy; position: ReadonlyVec3; velocity: ReadonlyVec3 }
  | { type: "supplied"; unitId: number; by: "crate" | "pad" }
  | { type: "hooked"; unitId: number; isHeld: boolean }
  | { type: "wingmanSent"; unitId: number; targetId: number | null }
  | { type: "scored"; unitId: number; points: number; position: ReadonlyVec3 }
  | { type: "upgraded"; unitId: number; upgrade: UpgradeKind }
  /** An upgrade has done something at `position`, reaching it from `from`. */
  | { type: "upgradeUsed"; unitId: number; upgrade: UpgradeKind; position: ReadonlyVec3; from: ReadonlyVec3 }
  /** A seat has come into the flight, has lost its helicopter while others fly on, or has pointed something out. */
  | { type: "joined" | "downed" | "pinged"; unitId: number }
  /** `unitId` is the seat's new helicopter. */
  | { type: "rescued"; unitId: number; byId: number }
  | { type: "waveBegan"; wave: number }
  | { type: "waveCleared"; wave: number }
  /** `count` is how many it now has behind it. */
  | { type: "gatePassed"; unitId: number; count: number }
  | { type: "objectiveMet" }
  /** Survivors are aboard, or a load is delivered. */
  | { type: "secured"; kind: UnitKind }
  | { type: "radioed" }
  /** Something that the mission wants the player told. */
  | { type: "briefed"; text: string };
