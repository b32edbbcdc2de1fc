/** The large enemies that come apart in stages: how each moves, and which parts it carries through which stage. */
import { DEGREE } from "../../math/angle.ts";
import type { ReadonlyVec3 } from "../../math/vector.ts";
import type { WeaponKind } from "./weapon-table.ts";

type PartKind = "gondola" | "engine" | "valve" | "turret" | "boiler" | "core" | "pylon" | "cupola";

export interface PartSpec {
  readonly kind: PartKind;
  /** Its middle, from the foot of the boss's model: right, up and astern. At a height of 0 it stands on the ground. */
  readonly place: ReadonlyVec3;
  /** The one of its kind's weapons that it has. */
  readonly weapon?: WeaponKind;
  /** It can be hurt in this stage alone, and is lost by the end of it. */
  readonly stage: number;
  /** With this it can never be hurt, and fires from this stage until it is lost. */
  readonly armouredFrom?: number;
}

interface Stage {
  /** What the boss's bar says to shoot. */
  readonly orders: string;
  /** The share of its ordered speed that it still makes. With none, it stands and turns to face its enemy. */
  readonly pace: number;
  /** Of one that flies: how high its middle is above the ground, and how it hangs. */
  readonly flight?: { readonly heightMetres: number; readonly pitch: number; readonly bank: number };
  /** A shield is only a sight; guns fire only on whoever a searchlight has caught; shutters open after each barrage. */
  readonly defence?: "shield" | "searchlight" | "shutters";
}

export interface BossSpec {
  readonly topMetresPerSecond: number;
  readonly turnPerSecond: number;
  /** From its last stage's end to its last explosion. */
  readonly throesSeconds: number;
  readonly stages: readonly Stage[];
  readonly parts: readonly PartSpec[];
}

/** A part, and its twin on the other side. */
function pair(part: PartSpec): PartSpec[] {
  const [right, up, astern] = part.place;
  return [{ ...part, place: [-right, up, astern] }, part];
}

// biome-ignore format: a table
export const BOSSES = {
  airship: {
    topMetresPerSecond: 24, turnPerSecond: 9 * DEGREE, throesSeconds: 7,
    stages: [
      { orders: "gondolas", pace: 1, flight: { heightMetres: 68, pitch: 0, bank: 0 } },
      { orders: "engines", pace: 0.6, flight: { heightMetres: 60, pitch: 0, bank: 4 * DEGREE } },
      { orders: "valves on top", pace: 0.35, flight: { heightMetres: 48, pitch: 4 * DEGREE, bank: 14 * DEGREE } },
    ],
    parts: [
      ...pair({ kind: "gondola", place: [15, 5, -32], weapon: "flak", stage: 0 }),
      ...pair({ kind: "gondola", place: [15, 5, 24], weapon: "flak", stage: 0 }),
      ...pair({ kind: "engine", place: [32, 23, -6], stage: 1 }),
      ...pair({ kind: "engine", place: [29, 23, 38], stage: 1 }),
      { kind: "valve", place: [0, 48, -30], stage: 2 },
      { kind: "valve", place: [0, 49, -2], stage: 2 },
      { kind: "valve", place: [0, 47.5, 24], stage: 2 },
      { kind: "cupola", place: [0, -2, 4], weapon: "mortar", stage: 2, armouredFrom: 0 },
      { kind: "cupola", place: [0, -2, -8], weapon: "torpedo", stage: 2, armouredFrom: 1 },
      { kind: "cupola", place: [0, 9.5, -44], weapon: "autocannon", stage: 2, armouredFrom: 1 },
    ],
  },
  landship: {
    topMetresPerSecond: 14, turnPerSecond: 12 * DEGREE, throesSeconds: 4,
    stages: [
      { orders: "turrets", pace: 1 },
      { orders: "boilers, from behind", pace: 0 },
      { orders: "core", pace: 0.6 },
    ],
    parts: [
      ...pair({ kind: "turret", place: [20, 19.75, -21], weapon: "shell", stage: 0 }),
      ...pair({ kind: "turret", place: [20, 19.75, 22], weapon: "shell", stage: 0 }),
      ...pair({ kind: "boiler", place: [7, 8, 34], stage: 1 }),
      { kind: "core", place: [0, 37.75, 3], weapon: "mortar", stage: 2 },
      { kind: "cupola", place: [-7, 19.5, -27], weapon: "autocannon", stage: 1, armouredFrom: 1 },
      { kind: "cupola", place: [7, 19.5, -27], weapon: "autocannon", stage: 2, armouredFrom: 1 },
      { kind: "cupola", place: [0, 32.6, -17], weapon: "torpedo", stage: 2, armouredFrom: 2 },
    ],
  },
  vault: {
    topMetresPerSecond: 0, turnPerSecond: 0, throesSeconds: 4,
    stages: [
      { orders: "shield pylons", pace: 0, defence: "shield" },
      { orders: "turrets. Dodge the light", pace: 0, defence: "searchlight" },
      { orders: "core, when it opens", pace: 0, defence: "shutters" },
    ],
    parts: [
      ...pair({ kind: "pylon", place: [52, 0, -52], stage: 0 }),
      ...pair({ kind: "pylon", place: [52, 0, 52], stage: 0 }),
      ...pair({ kind: "turret", place: [25, 12.5, 0], weapon: "autocannon", stage: 1 }),
      { kind: "turret", place: [0, 12.5, -25], weapon: "autocannon", stage: 1 },
      { kind: "turret", place: [0, 12.5, 25], weapon: "autocannon", stage: 1 },
      { kind: "core", place: [0, 30.5, 0], weapon: "mortar", stage: 2 },
      { kind: "cupola", place: [-20, 11, -20], weapon: "torpedo", stage: 2, armouredFrom: 0 },
      { kind: "cupola", place: [20, 11, -20], weapon: "flak", stage: 2, armouredFrom: 0 },
      { kind: "cupola", place: [20, 11, 20], weapon: "flak", stage: 2, armouredFrom: 0 },
      { kind: "cupola", place: [-20, 11, 20], weapon: "autocannon", stage: 2, armouredFrom: 1 },
    ],
  },
} as const satisfies Record<string, BossSpec>;
