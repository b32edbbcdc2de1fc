/** Every kind of particle. Lists run evenly from birth to death, and colours are written 0xrrggbb. */

/** In the order that they are drawn, which spares sorting. */
export const LAYERS = ["ring", "firelight", "matter", "fire", "streak", "glow"] as const;

export interface ParticleSpec {
  /**
   * A ring lies on the ground, and firelight falls on what is near. Matter takes the light of the hour, fire has
   * its own, a streak shows motion, and a glow adds to the picture.
   */
  readonly look: (typeof LAYERS)[number];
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
  /** It leaves a trail of soot, and ends where it meets the ground. */
  readonly isBurning?: boolean;
}

// biome-ignore format: a table
const TABLE = {
  flash:     { look: "glow",      lifeSeconds: 0.12, radius: [1.2, 0.8],  opacity: 1,    dragPerSecond: 0,   lift: 0,   core: [0xffffff, 0xffc060], rim: [0xffb040, 0xc04010], isFlash: true },
  glare:     { look: "firelight", lifeSeconds: 0.8,  radius: [1.1, 0.7],  opacity: 2,    dragPerSecond: 0,   lift: 0,   core: [0xffd070, 0xff7810, 0x802000], isFlash: true },
  shock:     { look: "ring",      lifeSeconds: 0.9,  radius: [0.1, 1],    opacity: 1.3,  dragPerSecond: 0,   lift: 0,   core: [0xffffff] },
  fireball:  { look: "fire",      lifeSeconds: 1.3,  radius: [0.6, 1.3] , opacity: 1,    dragPerSecond: 4,   lift: 30,  core: [0xfffff0, 0xfff070, 0xffd038, 0xf88818, 0x903010, 0x282020], rim: [0xffb820, 0xc04004, 0x381008, 0x1c1010, 0x141012, 0x141214] },
  flame:     { look: "fire",      lifeSeconds: 0.6,  radius: [1.1, 0.5],  opacity: 1,    dragPerSecond: 3,   lift: 52,  core: [0xfff8b0, 0xffc030, 0xf06010], rim: [0xff8018, 0xc03008, 0x401008] },
  fragment:  { look: "fire",      lifeSeconds: 2.3,  radius: [1.7, 1.3],  opacity: 1,    dragPerSecond: 0.8, lift: -30, core: [0xffffe0, 0xffe060, 0xffa020], rim: [0xffb020, 0xff6010, 0xc02808], isBurning: true },
  soot:      { look: "matter",    lifeSeconds: 1.2,  radius: [0.7, 1.9],  opacity: 0.6,  dragPerSecond: 2,   lift: 3,   core: [0x383230, 0x908c88], rim: [0x181414, 0x585454] },
  pall:      { look: "matter",    lifeSeconds: 3.2,  radius: [0.3, 1.7],  opacity: 0.95, dragPerSecond: 2.4, lift: 22,  core: [0x403834, 0x585250, 0x8c8884], rim: [0x0c0a0c, 0x181618, 0x444246] },
  smoke:     { look: "matter",    lifeSeconds: 6,    radius: [0.4, 2.6],  opacity: 0.9,  dragPerSecond: 1,   lift: 15,  core: [0x383230, 0x605c58, 0xa09c98], rim: [0x0c0a0c, 0x201e22, 0x58565c] },
  wisp:      { look: "matter",    lifeSeconds: 1.3,  radius: [0.6, 1.8],  opacity: 0.6,  dragPerSecond: 3,   lift: 5,   core: [0xb0aca8, 0xd0d0d0], rim: [0x585454, 0x989898] },
  dust:      { look: "matter",    lifeSeconds: 1.1,  radius: [0.5, 1.6],  opacity: 0.8,  dragPerSecond: 3,   lift: -3,  core: [0xffffff], rim: [0x908880, 0xc0b8b0] },
  spray:     { look: "matter",    lifeSeconds: 1.3,  radius: [0.5, 1.3],  opacity: 0.9,  dragPerSecond: 1,   lift: -30, core: [0xffffff, 0xf0f8ff], rim: [0xb0d0e8, 0xb0d0e8] },
  burst:     { look: "matter",    lifeSeconds: 1.4,  radius: [0.7, 1.6],  opacity: 0.9,  dragPerSecond: 4,   lift: 0,   core: [0x383434, 0x707070], rim: [0x101010, 0x404040] },
  trail:     { look: "matter",    lifeSeconds: 1.3,  radius: [0.8, 2],    opacity: 0.42, dragPerSecond: 2,   lift: 1,   core: [0xffffff, 0xe0e0e0], rim: [0xc8c8c8, 0xb0b0b0] },
  signal:    { look: "fire",      lifeSeconds: 4.5,  radius: [0.4, 2],    opacity: 0.45, dragPerSecond: 0.9, lift: 9,   core: [0xffb0f0, 0xe8b8e8], rim: [0xe050c0, 0xb078b8] },
  flare:     { look: "glow",      lifeSeconds: 2.2,  radius: [1, 0.7],    opacity: 1,    dragPerSecond: 0.7, lift: -9,  core: [0xffffff, 0xffe0a0], rim: [0xffa040, 0xff4010] },
  chaff:     { look: "streak",    lifeSeconds: 1.8,  radius: [0.3, 0.3],  opacity: 1,    dragPerSecond: 1.2, lift: -2,  core: [0xffffff, 0xb0c8e0] },
  spark:     { look: "streak",    lifeSeconds: 0.6,  radius: [0.3, 0.2],  opacity: 1,    dragPerSecond: 2.5, lift: -20, core: [0xffffe0, 0xffd050, 0xff6818] },
} as const satisfies Record<string, ParticleSpec>;

export type ParticleKind = keyof typeof TABLE;
export const PARTICLES: Readonly<Record<ParticleKind, ParticleSpec>> = TABLE;
