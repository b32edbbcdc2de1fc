/** What a step reports. Sound, particles and the HUD react to these; the rules know nothing of them. */
import type { ReadonlyVec3 } from "../math/vector.ts";
import type { UnitKind } from "./unit-table.ts";
import type { WeaponKind } from "./weapons/weapon-table.ts";

export type GameEvent =
  | { type: "fired"; unitId: number; weapon: WeaponKind; position: ReadonlyVec3 }
  /** A shot ends on something. */
  | { type: "struck"; weapon: WeaponKind; position: ReadonlyVec3; surface: "ground" | "water" | "unit" }
  /** A unit is hurt, by a shot or a collision. */
  | { type: "hit"; unitId: number; byId: number | null; damage: number; position: ReadonlyVec3 }
  | { type: "destroyed"; unitId: number; kind: UnitKind; position: ReadonlyVec3; velocity: ReadonlyVec3 }
  /** A falling wreck meets the ground or the water. */
  | { type: "crashed"; position: ReadonlyVec3; surface: "ground" | "water" }
  /** A blast has scorched the ground, and perhaps dug into it. */
  | { type: "scarred"; position: ReadonlyVec3; radiusMetres: number }
  | { type: "locked"; unitId: number; targetId: number }
  | { type: "scored"; points: number; chain: number; position: ReadonlyVec3 }
  | { type: "waveBegan"; wave: number; enemies: number }
  | { type: "waveCleared"; wave: number; repaired: number };
