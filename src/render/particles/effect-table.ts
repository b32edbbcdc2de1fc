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
  /** They leave along the ground, only upward, or in a circle that faces the camera, rather than every way. */
  readonly shape?: "horizontal" | "fountain" | "halo";
  /** The share that they keep of the velocity of whatever made them. */
  readonly carry?: number;
  /** Each appears after a wait of its own. */
  readonly waitSeconds?: readonly [least: number, most: number];
  /** They start this far into their flight, so that the effect's first frame has a shape. */
  readonly headStartSeconds?: number;
  /** They start this many sizes farther from the camera, so that a model shows against them. */
  readonly behind?: number;
}

// biome-ignore format: a table
const TABLE = {
  /** The fire starts behind the machine, and reaches it only after it has been seen to burst. */
  kill: [
    { kind: "bang",     count: 1,  size: 2.5,  carry: 1,   behind: 1.1 },
    { kind: "glare",    count: 1,  size: 7 },
    { kind: "spark",    count: 26, size: 0.1,  spread: 15,  carry: 0.6, headStartSeconds: 0.11 },
    { kind: "ember",    count: 8,  size: 0.09, spread: 5.5, carry: 0.6, shape: "fountain", headStartSeconds: 0.1 },
    { kind: "fireball", count: 11, size: 0.55, spread: 5.5, rise: 3,   carry: 0.7, behind: 1.3, headStartSeconds: 0.1,  waitSeconds: [0.02, 0.06] },
    { kind: "fireball", count: 3,  size: 0.55, spread: 1.5, rise: 5,   carry: 0.7, behind: 0.4, waitSeconds: [0.1, 0.2] },
    { kind: "pall",     count: 4,  size: 0.7,  spread: 1.6, rise: 2,   carry: 0.5, behind: 1.2, waitSeconds: [0.1, 0.3] },
  ],
  /** It is played with the kill. */
  ambush: [
    { kind: "goldBang", count: 1,  size: 2.9,  carry: 1,   behind: 1.1 },
    { kind: "goldHoop", count: 1,  size: 3.6,  carry: 1 },
  ],
  /** The blow that kills a boss leaves it whole, and in plain view. */
  mortalWound: [
    { kind: "goldBang", count: 1,  size: 2.6,  carry: 1,   behind: 1.1 },
    { kind: "glare",    count: 1,  size: 7 },
    { kind: "ember",    count: 14, size: 0.07, spread: 5,   carry: 0.8, headStartSeconds: 0.1 },
  ],
  /** One of the blasts that run through a dying boss, and the one that ends it. */
  secondary: [
    { kind: "bang",     count: 1,  size: 2,    carry: 1,   behind: 0.6 },
    { kind: "glare",    count: 1,  size: 8 },
    { kind: "spark",    count: 9,  size: 0.2,  spread: 20,  carry: 0.8, headStartSeconds: 0.04 },
    { kind: "fireball", count: 3,  size: 0.65, spread: 5,   rise: 2,   carry: 0.7, behind: 0.8 },
  ],
  finale: [
    { kind: "bang",     count: 2,  size: 2.6,  carry: 1,   behind: 1 },
    { kind: "goldHoop", count: 1,  size: 4.6 },
    { kind: "ember",    count: 36, size: 0.06, spread: 5.5, shape: "fountain", headStartSeconds: 0.1 },
    { kind: "glare",    count: 1,  size: 9 },
    { kind: "spark",    count: 48, size: 0.08, spread: 15,  headStartSeconds: 0.08 },
    { kind: "fireball", count: 22, size: 0.3,  spread: 10,  shape: "horizontal", behind: 0.6 },
    { kind: "fireball", count: 6,  size: 0.45, spread: 0.7, rise: 5,   waitSeconds: [0.05, 0.5] },
    { kind: "fireball", count: 9,  size: 0.7,  spread: 4,   rise: 9.5, behind: 0.6 },
    { kind: "pall",     count: 7,  size: 0.75, spread: 1.8, rise: 5,   shape: "horizontal", waitSeconds: [0.2, 0.5] },
  ],
  /** The end of a boss that comes apart in stages: a wall of fire along the ground, and a mushroom over it. */
  cataclysm: [
    { kind: "bang",     count: 2,  size: 3 },
    { kind: "goldHoop", count: 1,  size: 4.6 },
    { kind: "glare",    count: 1,  size: 7 },
    { kind: "ember",    count: 60, size: 0.04, spread: 3.5, shape: "fountain", headStartSeconds: 0.1 },
    { kind: "spark",    count: 60, size: 0.04, spread: 10,  headStartSeconds: 0.08 },
    { kind: "billow",   count: 20, size: 0.3, spread: 3,   shape: "horizontal", behind: 0.3 },
    { kind: "billow",   count: 9,  size: 0.36, spread: 0.25, rise: 1.6, waitSeconds: [0.05, 1.2] },
    { kind: "billow",   count: 12, size: 0.5, spread: 1.1, rise: 2.8, shape: "horizontal", waitSeconds: [0, 0.15] },
    { kind: "smoke",    count: 10, size: 0.6,  spread: 0.8, rise: 1.9, shape: "horizontal", behind: 0.8, waitSeconds: [0.6, 1.2] },
  ],
  /** Where a boss has lost a part. */
  wound: [
    { kind: "flame",    count: 1,  size: 0.9,  spread: 1,   rise: 1.5, carry: 1 },
    { kind: "pall",     count: 1,  size: 0.8,  spread: 0.5, carry: 0.4, behind: 4 },
  ],
  /** A warhead that does not kill leaves its target in view. */
  blast: [
    { kind: "bang",     count: 1,  size: 2,    behind: 0.8 },
    { kind: "glare",    count: 1,  size: 5 },
    { kind: "spark",    count: 12, size: 0.18, spread: 14 },
    { kind: "burst",    count: 3,  size: 0.7,  spread: 2,   rise: 4,   behind: 1.2 },
    { kind: "fireball", count: 5,  size: 0.55, spread: 4.5, rise: 3.5, behind: 1.4 },
  ],
  /** A stem of fire under a rolling cap. */
  inferno: [
    { kind: "bang",     count: 1,  size: 2.2 },
    { kind: "glare",    count: 1,  size: 7 },
    { kind: "spark",    count: 16, size: 0.1,  spread: 11,  shape: "fountain" },
    { kind: "pall",     count: 6,  size: 0.75, spread: 1.7, rise: 5,   shape: "horizontal" },
    { kind: "fireball", count: 5,  size: 0.5,  spread: 4.5, shape: "horizontal" },
    { kind: "fireball", count: 6,  size: 0.45, spread: 0.6, rise: 5.5, waitSeconds: [0, 0.6] },
    { kind: "fireball", count: 8,  size: 0.75, spread: 3,   rise: 8.5 },
  ],
  flak: [
    { kind: "flash",    count: 1,  size: 1.7 },
    { kind: "burst",    count: 2,  size: 0.8,  spread: 1.5 },
  ],
  groundShock: [
    { kind: "shock",    count: 1,  size: 5.5 },
    { kind: "dust",     count: 14, size: 0.42, spread: 8,   rise: 0.2, shape: "horizontal", waitSeconds: [0.04, 0.08], headStartSeconds: 0.1 },
  ],
  waterShock: [
    { kind: "shock",    count: 1,  size: 5.5 },
    { kind: "spray",    count: 20, size: 0.16, spread: 3.4, rise: 1.7, shape: "horizontal", waitSeconds: [0.04, 0.08], headStartSeconds: 0.2 },
  ],
  splash: [
    { kind: "shock",    count: 1,  size: 4 },
    { kind: "spray",    count: 14, size: 0.5,  spread: 2,   rise: 2.8 },
  ],
  groundStrike: [{ kind: "dust",  count: 3, size: 1, spread: 2, rise: 4.5 }],
  waterStrike:  [{ kind: "spray", count: 3, size: 0.9, spread: 2, rise: 6.5 }],
  hit: [
    { kind: "pop",      count: 1,  size: 1.9,  carry: 1 },
    { kind: "spark",    count: 5,  size: 0.35, spread: 28,  carry: 0.7, headStartSeconds: 0.05 },
    { kind: "flake",    count: 2,  size: 0.3,  spread: 9,   carry: 0.7, shape: "fountain", headStartSeconds: 0.1 },
  ],
  ambushHit: [
    { kind: "goldBang", count: 1,  size: 2.4,  carry: 1 },
    { kind: "spark",    count: 10, size: 0.45, spread: 36,  carry: 0.7, headStartSeconds: 0.06 },
    { kind: "lick",     count: 2,  size: 0.8,  spread: 4,   rise: 7,   carry: 0.7 },
  ],
  /** Nothing goes in: the round glances off. */
  deflectedHit: [
    { kind: "ping",      count: 1, size: 1.3,  carry: 1 },
    { kind: "coldFlare", count: 1, size: 0.3,  spread: 30,  shape: "fountain", headStartSeconds: 0.1 },
    { kind: "coldSpark", count: 3, size: 0.4,  spread: 42,  shape: "fountain", headStartSeconds: 0.04 },
  ],
  ownHit: [{ kind: "spark", count: 8, size: 0.1, spread: 16, carry: 0.9, headStartSeconds: 0.05 }],
  scrape: [
    { kind: "pop",      count: 1,  size: 0.3,  carry: 1 },
    { kind: "ember",    count: 14, size: 0.035, spread: 5,  carry: 1,   shape: "halo", headStartSeconds: 0.08 },
    { kind: "spark",    count: 30, size: 0.04, spread: 7,   carry: 1,   shape: "halo", headStartSeconds: 0.06 },
    { kind: "flake",    count: 16, size: 0.07, spread: 2.5, carry: 1,   shape: "halo", headStartSeconds: 0.14 },
  ],
  leaves: [{ kind: "flake", count: 80, size: 0.07, spread: 3.2, carry: 0.8, headStartSeconds: 0.2 }],
  parriedMissile: [{ kind: "glint", count: 1, size: 1, carry: 1 }],
  parry: [{ kind: "coldFlare", count: 16, size: 0.09, spread: 3, carry: 1, shape: "halo", headStartSeconds: 0.2 }],
  /** A parry, or a pass under a bridge: either charges the boost. */
  cheer: [
    { kind: "coldGlare", count: 1,  size: 14,   carry: 1 },
    { kind: "coldHoop",  count: 1,  size: 2.6,  carry: 1 },
    { kind: "coldSpark", count: 24, size: 0.04, spread: 5,  carry: 0.9, shape: "halo", headStartSeconds: 0.15 },
  ],
  /** A blow from the ram or the wrecking ball. */
  smash: [
    { kind: "goldBang", count: 1,  size: 2.2 },
    { kind: "spark",    count: 24, size: 0.1,  spread: 14,  headStartSeconds: 0.06 },
  ],
  bowWave: [{ kind: "spark", count: 3, size: 0.04, spread: 5, carry: 0.9, shape: "halo", headStartSeconds: 0.2 }],
  shockwave: [
    { kind: "coldGlare", count: 1,  size: 1.2,  carry: 1 },
    { kind: "coldHoop",  count: 1,  size: 0.4,  carry: 1 },
    { kind: "shock",     count: 1,  size: 1 },
    { kind: "coldFlare", count: 48, size: 0.02, spread: 1.5, carry: 1, shape: "horizontal", headStartSeconds: 0.08 },
  ],
  smokeScreen: [{ kind: "plume", count: 1, size: 1, rise: 0.2 }],
  skim: [
    { kind: "mist",     count: 1,  size: 1,    spread: 2.5, rise: 5,   carry: 0.55, shape: "horizontal" },
    { kind: "grit",     count: 4,  size: 1,    spread: 7,   rise: 5,   carry: 0.5, shape: "fountain", headStartSeconds: 0.05 },
  ],
  dustTrail: [{ kind: "plume", count: 1, size: 1, spread: 0.7, rise: 0.8, carry: 0.2, shape: "horizontal", behind: 0.6 }],
  wake:      [{ kind: "foam",  count: 1, size: 1, spread: 0.4, rise: 0.9, carry: 1,   shape: "horizontal" }],
  downwash:  [{ kind: "dust",  count: 2, size: 1, spread: 11,  rise: 1.4, carry: 0.5, shape: "horizontal", headStartSeconds: 0.2 }],
  burningTrail: [
    { kind: "lick",     count: 1,  size: 1,    carry: 0.75 },
    { kind: "soot",     count: 1,  size: 0.9,  spread: 0.7, carry: 0.2, waitSeconds: [0.02, 0.04] },
  ],
  muzzle: [
    { kind: "pop",      count: 1,  size: 0.8,  carry: 1 },
    { kind: "flash",    count: 1,  size: 1,    carry: 1 },
  ],
  ownMuzzle: [{ kind: "flash", count: 1, size: 1, carry: 1 }],
  flare:   [{ kind: "flare",  count: 5,  size: 1,    spread: 11, carry: 1 }],
  chaff:   [{ kind: "chaff",  count: 40, size: 0.33, spread: 12, carry: 1 }],
  signal:  [{ kind: "signal", count: 1,  size: 1,    spread: 0.4, rise: 6 }],
  leak:    [{ kind: "wisp",   count: 1,  size: 1,    spread: 0.7, rise: 4,   carry: 0.8 }],
  soot:    [{ kind: "soot",   count: 1,  size: 1,    spread: 0.7, rise: 5,   carry: 0.8 }],
  engineFire: [{ kind: "lick", count: 1, size: 0.8,  spread: 2,   rise: 7,   carry: 0.85 }],
  fall:    [{ kind: "pall",   count: 1,  size: 0.7,  spread: 0.5, rise: -1, behind: 1 }],
  column:  [{ kind: "smoke",  count: 1,  size: 1,    spread: 0.8, rise: 1, behind: 0.8 }],
  flames:  [{ kind: "flame",  count: 1,  size: 0.6,  spread: 2,   rise: 1.5, carry: 0.7, behind: 0.4 }],
} as const satisfies Record<string, readonly Burst[]>;

export type Effect = keyof typeof TABLE;
export const EFFECTS: Readonly<Record<Effect, readonly Burst[]>> = TABLE;
