/**
 * Every effect, as bursts of particles. An effect is played at a size in metres; a burst's `size` is a
 * multiple of that, and its speeds are so many of that size a second.
 */
import type { ParticleKind } from "./particle-table.ts";

export interface Burst {
  readonly kind: ParticleKind;
  readonly count: number;
  readonly size: number;
  /** The speed at which they leave the middle, spread evenly round it. */
  readonly spread?: number;
  readonly rise?: number;
  /** They leave along the ground, or only upward, rather than every way. */
  readonly shape?: "level" | "fountain";
  /** The share that they keep of the velocity of whatever made them. */
  readonly carry?: number;
  /** Each appears after a wait of its own, up to this long. */
  readonly waitSeconds?: number;
}

// biome-ignore format: a table
const TABLE = {
  /** Only a kill throws burning fragments, so that it is never mistaken for a near miss. */
  kill: [
    { kind: "flash",    count: 1,  size: 2.8,  carry: 1 },
    { kind: "glare",    count: 1,  size: 8 },
    { kind: "spark",    count: 22, size: 0.14, spread: 17,  carry: 0.6 },
    { kind: "fragment", count: 7,  size: 0.11, spread: 4.8, rise: 1.6, carry: 0.6, shape: "fountain" },
    { kind: "pall",     count: 6,  size: 0.9,  spread: 2,   rise: 1.8, carry: 0.5 },
    { kind: "fireball", count: 9,  size: 0.8,  spread: 5.6, rise: 1.6, carry: 0.7 },
    { kind: "fireball", count: 4,  size: 0.9,  spread: 2.2, rise: 4,   carry: 0.7, waitSeconds: 0.25 },
  ],
  blast: [
    { kind: "flash",    count: 1,  size: 2.4 },
    { kind: "glare",    count: 1,  size: 5 },
    { kind: "spark",    count: 12, size: 0.18, spread: 14 },
    { kind: "burst",    count: 3,  size: 0.8,  spread: 2,   rise: 3 },
    { kind: "fireball", count: 5,  size: 0.7,  spread: 3.6, rise: 1.5 },
  ],
  /** A stem of fire under a rolling cap. */
  inferno: [
    { kind: "flash",    count: 1,  size: 2.8 },
    { kind: "glare",    count: 1,  size: 7 },
    { kind: "spark",    count: 16, size: 0.1,  spread: 11,  shape: "fountain" },
    { kind: "pall",     count: 6,  size: 0.75, spread: 1.7, rise: 5,   shape: "level" },
    { kind: "fireball", count: 5,  size: 0.5,  spread: 4.5, shape: "level" },
    { kind: "fireball", count: 6,  size: 0.45, spread: 0.6, rise: 5.5, waitSeconds: 0.6 },
    { kind: "fireball", count: 8,  size: 0.75, spread: 3,   rise: 8.5 },
  ],
  flak: [
    { kind: "flash",    count: 1,  size: 1.7 },
    { kind: "burst",    count: 2,  size: 0.8,  spread: 1.5 },
  ],
  groundShock: [
    { kind: "shock",    count: 1,  size: 5.5 },
    { kind: "dust",     count: 12, size: 0.36, spread: 10,  rise: 0.4, shape: "level" },
  ],
  waterShock: [
    { kind: "shock",    count: 1,  size: 5.5 },
    { kind: "spray",    count: 12, size: 0.33, spread: 3.4, rise: 1.7, shape: "level" },
  ],
  splash: [
    { kind: "shock",    count: 1,  size: 4 },
    { kind: "spray",    count: 14, size: 0.5,  spread: 2,   rise: 2.8 },
  ],
  groundStrike: [{ kind: "dust",  count: 3, size: 1, spread: 2, rise: 4.5 }],
  waterStrike:  [{ kind: "spray", count: 3, size: 0.9, spread: 2, rise: 6.5 }],
  metalStrike: [
    { kind: "flash",    count: 1,  size: 1.9 },
    { kind: "spark",    count: 5,  size: 0.4,  spread: 24 },
  ],
  muzzle:  [{ kind: "flash",  count: 1,  size: 1,    carry: 1 }],
  flare:   [{ kind: "flare",  count: 5,  size: 1,    spread: 11, carry: 1 }],
  chaff:   [{ kind: "chaff",  count: 40, size: 0.33, spread: 12, carry: 1 }],
  exhaust: [{ kind: "trail",  count: 1,  size: 2.6,  spread: 1 }],
  signal:  [{ kind: "signal", count: 1,  size: 1,    spread: 0.4, rise: 6 }],
  leak:    [{ kind: "wisp",   count: 1,  size: 1,    spread: 0.7 }],
  soot:    [{ kind: "soot",   count: 1,  size: 1,    spread: 0.7 }],
  fall:    [{ kind: "pall",   count: 1,  size: 0.8,  spread: 0.5, rise: -1 }],
  column:  [{ kind: "smoke",  count: 1,  size: 1,    spread: 0.8, rise: 1 }],
  flames:  [{ kind: "flame",  count: 1,  size: 0.85, spread: 1.8, rise: 1, carry: 0.7 }],
} as const satisfies Record<string, readonly Burst[]>;

export type Effect = keyof typeof TABLE;
export const EFFECTS: Readonly<Record<Effect, readonly Burst[]>> = TABLE;
