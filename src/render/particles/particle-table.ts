/** Every kind of particle. Lists run evenly from birth to death, and colours are written 0xrrggbb. */

/** In the order that they are drawn, which spares sorting. */
export const GROUND_LAYERS = ["ring", "firelight"] as const;
export const AIR_LAYERS = ["flake", "matter", "grit", "hoop", "starburst", "fire", "streak", "glow"] as const;

export interface ParticleSpec {
  /**
   * A ring lies on the ground, and firelight falls on what is near. Matter takes the light of the hour, fire has
   * its own, a starburst is a jagged flash, and a glow adds to the picture. A streak is a line along its motion, and
   * grit is a streak of matter. A flake is a leaf or a chip, and a hoop is a shock wave that faces the camera.
   */
  readonly look: (typeof GROUND_LAYERS | typeof AIR_LAYERS)[number];
  readonly lifeSeconds: number;
  /** Times the size that it is given. */
  readonly radius: readonly [birth: number, death: number];
  readonly core: readonly number[];
  readonly rim?: readonly number[];
  readonly opacity: number;
  /** How quickly it takes the wind's velocity. */
  readonly dragPerSecond: number;
  /** Buoyancy less gravity, in metres a second squared. */
  readonly lift: number;
  /** Reduced motion leaves it out. */
  readonly isFlash?: boolean;
  /** The share that it takes of the magnification at its distance. Left out, it takes all. */
  readonly magnified?: number;
  /** For a streak, how much of its path it shows. A glow that has this draws a tail. */
  readonly streakSeconds?: number;
}

// biome-ignore format: a table
const TABLE = {
  flash:     { look: "glow",      lifeSeconds: 0.12, radius: [1.2, 0.8],  opacity: 1,    dragPerSecond: 0,   lift: 0,   core: [0xffffff, 0xffc060], rim: [0xffb040, 0xc04010], isFlash: true },
  bang:      { look: "starburst", lifeSeconds: 0.11, radius: [1, 1.15],   opacity: 1,    dragPerSecond: 0,   lift: 0,   core: [0xfffff0, 0xffe860], rim: [0xff8408, 0xff6808], isFlash: true },
  pop:       { look: "starburst", lifeSeconds: 0.06, radius: [1, 0.7],    opacity: 1,    dragPerSecond: 0,   lift: 0,   core: [0xfffff0, 0xffe070], rim: [0xff7810, 0xe04008], isFlash: true },
  goldBang:  { look: "starburst", lifeSeconds: 0.14, radius: [1, 1.2],    opacity: 1,    dragPerSecond: 0,   lift: 0,   core: [0xffffff, 0xffffff], rim: [0xffc800, 0xffa000], isFlash: true },
  goldHoop:  { look: "hoop",      lifeSeconds: 0.3,  radius: [0.55, 1],   opacity: 1,    dragPerSecond: 0,   lift: 0,   core: [0xffc010, 0xff8000], rim: [0xffffff, 0xffe860], isFlash: true },
  coldHoop:  { look: "hoop",      lifeSeconds: 0.4,  radius: [0.25, 1],   opacity: 0.9,  dragPerSecond: 0,   lift: 0,   core: [0x40c0ff, 0x2070ff], rim: [0xffffff, 0xc0f4ff], isFlash: true },
  ping:      { look: "starburst", lifeSeconds: 0.08, radius: [1, 0.6],    opacity: 1,    dragPerSecond: 0,   lift: 0,   core: [0xffffff, 0x80d0ff], rim: [0x1060ff], isFlash: true },
  glint:     { look: "starburst", lifeSeconds: 0.2,  radius: [0.8, 1.2],  opacity: 1,    dragPerSecond: 0,   lift: 0,   core: [0xffffff, 0xc0f4ff], rim: [0x60d8ff, 0x2070ff], isFlash: true },
  glare:     { look: "firelight", lifeSeconds: 0.8,  radius: [1.1, 0.7],  opacity: 1.6,  dragPerSecond: 0,   lift: 0,   core: [0xffc060, 0xff7810, 0x802000], isFlash: true, magnified: 0.3 },
  coldGlare: { look: "firelight", lifeSeconds: 0.35, radius: [1, 1.2],    opacity: 3,    dragPerSecond: 0,   lift: 0,   core: [0xb0e8ff, 0x2060c0], isFlash: true },
  shock:     { look: "ring",      lifeSeconds: 0.9,  radius: [0.1, 1],    opacity: 1.3,  dragPerSecond: 0,   lift: 0,   core: [0xffffff], magnified: 0.3 },
  fireball:  { look: "fire",      lifeSeconds: 0.95, radius: [0.8, 1.4],  opacity: 1,    dragPerSecond: 5,   lift: 30,  core: [0xfffca8, 0xffe850, 0xffc028, 0xf07818, 0x683020, 0x403838], rim: [0xe85808, 0x801804, 0x2c0c08, 0x1c1010, 0x141012, 0x141214] },
  billow:    { look: "fire",      lifeSeconds: 3,    radius: [0.7, 1.7],  opacity: 1,    dragPerSecond: 1.6, lift: 14,  core: [0xffffe0, 0xffe850, 0xffc028, 0xf07818, 0x903818, 0x403838], rim: [0xffa020, 0xe85808, 0x801804, 0x2c0c08, 0x1c1010, 0x141214], magnified: 0.2 },
  flame:     { look: "fire",      lifeSeconds: 0.5,  radius: [1.1, 0.5],  opacity: 1,    dragPerSecond: 3,   lift: 40,  core: [0xfff8b0, 0xffc030, 0xf06010], rim: [0xff8018, 0xc03008, 0x401008] },
  lick:      { look: "fire",      lifeSeconds: 0.2,  radius: [1.1, 0.6],  opacity: 1,    dragPerSecond: 1,   lift: 10,  core: [0xfff8b0, 0xffc030, 0xf06010], rim: [0xff8018, 0xc03008, 0x401008] },
  soot:      { look: "matter",    lifeSeconds: 0.8,  radius: [0.7, 1.9],  opacity: 0.65, dragPerSecond: 2,   lift: 3,   core: [0x383230, 0x908c88], rim: [0x181414, 0x585454] },
  pall:      { look: "matter",    lifeSeconds: 2.6,  radius: [0.3, 1.6],  opacity: 0.9,  dragPerSecond: 2.4, lift: 22,  core: [0x403834, 0x585250, 0x8c8884], rim: [0x0c0a0c, 0x181618, 0x444246], magnified: 0.6 },
  smoke:     { look: "matter",    lifeSeconds: 6,    radius: [0.4, 2.6],  opacity: 0.9,  dragPerSecond: 1,   lift: 15,  core: [0x383230, 0x605c58, 0xa09c98], rim: [0x0c0a0c, 0x201e22, 0x58565c], magnified: 0.2 },
  wisp:      { look: "matter",    lifeSeconds: 0.9,  radius: [0.6, 1.8],  opacity: 0.55, dragPerSecond: 3,   lift: 5,   core: [0xb0aca8, 0xd0d0d0], rim: [0x585454, 0x989898] },
  dust:      { look: "matter",    lifeSeconds: 1.1,  radius: [0.5, 1.6],  opacity: 0.45, dragPerSecond: 3,   lift: -3,  core: [0xffffff], rim: [0xc0b8b0, 0xd0c8c0], magnified: 0.6 },
  plume:     { look: "matter",    lifeSeconds: 2,    radius: [0.5, 1.8],  opacity: 0.55, dragPerSecond: 2,   lift: 2,   core: [0xffffff], rim: [0xb0a8a0, 0xd0c8c0] },
  foam:      { look: "matter",    lifeSeconds: 1.9,  radius: [0.9, 1.3],  opacity: 0.85, dragPerSecond: 0.8, lift: -1.5, core: [0xffffff, 0xf0f8ff], rim: [0xd0e8f8, 0xb0d0e8] },
  mist:      { look: "matter",    lifeSeconds: 0.45, radius: [0.3, 1.9],  opacity: 0.42, dragPerSecond: 1.5, lift: -6,  core: [0xffffff], rim: [0xc8c4c0, 0xe0dcd8] },
  spray:     { look: "matter",    lifeSeconds: 1.3,  radius: [0.5, 1.3],  opacity: 0.7,  dragPerSecond: 1,   lift: -30, core: [0xffffff, 0xf0f8ff], rim: [0xb0d0e8, 0xb0d0e8], magnified: 0.6 },
  burst:     { look: "matter",    lifeSeconds: 1.4,  radius: [0.7, 1.6],  opacity: 0.9,  dragPerSecond: 4,   lift: 0,   core: [0x383434, 0x707070], rim: [0x101010, 0x404040], magnified: 0.3 },
  flake:     { look: "flake",     lifeSeconds: 0.8,  radius: [1, 1],      opacity: 1,    dragPerSecond: 0.7, lift: -8,  core: [0xffffff], rim: [0x585c48] },
  signal:    { look: "fire",      lifeSeconds: 4.5,  radius: [0.4, 2],    opacity: 0.45, dragPerSecond: 0.9, lift: 9,   core: [0xffb0f0, 0xe8b8e8], rim: [0xe050c0, 0xb078b8], magnified: 0 },
  flare:     { look: "glow",      lifeSeconds: 1.8,  radius: [0.6, 0.35], opacity: 1,    dragPerSecond: 0.7, lift: -9,  core: [0xffe0a0, 0xffa040], rim: [0xff8020, 0xff3008], magnified: 0.6, streakSeconds: 0.3 },
  coldFlare: { look: "glow",      lifeSeconds: 0.8,  radius: [1, 0.4],    opacity: 1,    dragPerSecond: 0.3, lift: -9,  core: [0xffffff, 0x90e0ff], rim: [0x40a0ff, 0x2050ff], streakSeconds: 0.2 },
  ember:     { look: "glow",      lifeSeconds: 1.5,  radius: [1, 0.5],    opacity: 1,    dragPerSecond: 1.2, lift: -16, core: [0xffe080, 0xff6010], rim: [0xff7010, 0xa01800], streakSeconds: 0.14 },
  grit:      { look: "grit",      lifeSeconds: 0.45, radius: [0.1, 0.1],  opacity: 1,    dragPerSecond: 1,   lift: -18, core: [0xffffff], streakSeconds: 0.07, isFlash: true },
  chaff:     { look: "streak",    lifeSeconds: 1.8,  radius: [0.3, 0.3],  opacity: 1,    dragPerSecond: 1.2, lift: -2,  core: [0xffffff, 0xb0c8e0] },
  spark:     { look: "streak",    lifeSeconds: 0.55, radius: [0.3, 0.2],  opacity: 1,    dragPerSecond: 2.5, lift: -20, core: [0xffffe0, 0xffd050, 0xff6818] },
  coldSpark: { look: "streak",    lifeSeconds: 0.4,  radius: [0.3, 0.2],  opacity: 1,    dragPerSecond: 0.6, lift: -10, core: [0xffffff, 0x90e0ff, 0x4090ff] },
} as const satisfies Record<string, ParticleSpec>;

export type ParticleKind = keyof typeof TABLE;
export const PARTICLES: Readonly<Record<ParticleKind, ParticleSpec>> = TABLE;
