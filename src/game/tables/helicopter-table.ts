/**
 * The helicopters that a player may fly, each as a refit of the unit table's `player`. A kind's model is
 * `assets/models/<kind>.map`. The kinds are stored in players' saves, so they are never renamed.
 */
import type { Refit } from "./traits.ts";

interface HelicopterSpec extends Refit {
  readonly label: string;
  readonly about: string;
}

// biome-ignore format: a table
const TABLE = {
  player: { label: "Ridgeline", about: "A gun, a salvo of six, and no weakness." },
  kestrel: {
    label: "Kestrel", about: "Quick, quiet and fragile. It lives by the ambush.",
    traits: { hull: 0.65, speed: 1.15, boostSpeed: 1.1, turn: 1.2, visibility: 0.85, markTime: 0.6, marks: 4 / 3, missiles: 1.25, rockets: 0.5, heating: 1.6 },
  },
  badger: {
    label: "Badger", about: "Slow and tough, with a heavy gun and few missiles.", gun: ["heavyCannon", 300],
    traits: { hull: 1.5, speed: 0.8, boostSpeed: 0.9, turn: 0.85, visibility: 1.1, marks: 0.5, missiles: 0.5 },
  },
} as const satisfies Record<string, HelicopterSpec>;

export type HelicopterKind = keyof typeof TABLE;
export const HELICOPTERS: Readonly<Record<HelicopterKind, HelicopterSpec>> = TABLE;
export const HELICOPTER_KINDS = Object.keys(TABLE) as readonly HelicopterKind[];
