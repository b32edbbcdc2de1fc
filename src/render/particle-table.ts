/** Every kind of particle. Pairs run from birth to death, and colours are written 0xrrggbb. */

type Span = readonly [birth: number, death: number];

export interface ParticleSpec {
  /** Matter takes the light of the hour, fire has its own, light adds to the picture, and a streak shows motion. */
  readonly look: "matter" | "fire" | "light" | "streak";
  readonly lifeSeconds: number;
  readonly radiusMetres: Span;
  readonly core: Span;
  readonly rim: Span;
  readonly opacity: number;
  /** How quickly it takes the wind's velocity. */
  readonly dragPerSecond: number;
  /** Buoyancy less gravity, in metres a second squared. */
  readonly lift: number;
}

// biome-ignore format: a table
const TABLE = {
  flash:    { look: "light",  lifeSeconds: 0.16, radiusMetres: [1.2, 1],   core: [0xffffff, 0xffc060], rim: [0xffc060, 0xc04010], opacity: 1,    dragPerSecond: 0,   lift: 0 },
  fireball: { look: "fire",   lifeSeconds: 0.9,  radiusMetres: [0.5, 1.3], core: [0xffff90, 0xff9800], rim: [0xff7000, 0x380400], opacity: 1,    dragPerSecond: 3,   lift: 14 },
  flame:    { look: "fire",   lifeSeconds: 0.55, radiusMetres: [1, 0.5],   core: [0xfff0a0, 0xff7018], rim: [0xff8018, 0xa02808], opacity: 1,    dragPerSecond: 3,   lift: 30 },
  smoke:    { look: "matter", lifeSeconds: 4.2,  radiusMetres: [0.6, 2.6], core: [0x484240, 0x9a9692], rim: [0x141214, 0x545254], opacity: 0.85, dragPerSecond: 1.4, lift: 13 },
  wisp:     { look: "matter", lifeSeconds: 1.3,  radiusMetres: [0.6, 1.8], core: [0xb0aca8, 0xd0d0d0], rim: [0x585454, 0x989898], opacity: 0.6,  dragPerSecond: 3,   lift: 5 },
  dust:     { look: "matter", lifeSeconds: 1.1,  radiusMetres: [0.5, 1.6], core: [0xffffff, 0xffffff], rim: [0x908880, 0xc0b8b0], opacity: 0.8,  dragPerSecond: 3,   lift: -3 },
  wash:     { look: "matter", lifeSeconds: 0.9,  radiusMetres: [0.5, 1.7], core: [0xffffff, 0xffffff], rim: [0xe0e4e8, 0xe0e4e8], opacity: 0.3,  dragPerSecond: 1.8, lift: 1 },
  spray:    { look: "matter", lifeSeconds: 1,    radiusMetres: [0.5, 1.3], core: [0xffffff, 0xf0f8ff], rim: [0xc0dcf0, 0xb0d0e8], opacity: 0.85, dragPerSecond: 1,   lift: -22 },
  burst:    { look: "matter", lifeSeconds: 1.4,  radiusMetres: [0.7, 1.6], core: [0x383434, 0x707070], rim: [0x101010, 0x404040], opacity: 0.9,  dragPerSecond: 4,   lift: 0 },
  trail:    { look: "matter", lifeSeconds: 1.3,  radiusMetres: [0.8, 2],   core: [0xffffff, 0xe0e0e0], rim: [0xc8c8c8, 0xb0b0b0], opacity: 0.42, dragPerSecond: 2,   lift: 1 },
  signal:   { look: "fire",   lifeSeconds: 4.5,  radiusMetres: [0.4, 2],   core: [0xffb0f0, 0xe8b8e8], rim: [0xe050c0, 0xb078b8], opacity: 0.4,  dragPerSecond: 0.9, lift: 9 },
  flare:    { look: "light",  lifeSeconds: 2.2,  radiusMetres: [1, 0.7],   core: [0xffffff, 0xffe0a0], rim: [0xffa040, 0xff4010], opacity: 1,    dragPerSecond: 0.7, lift: -9 },
  chaff:    { look: "streak", lifeSeconds: 1.8,  radiusMetres: [0.3, 0.3], core: [0xffffff, 0xb0c8e0], rim: [0, 0],               opacity: 1,    dragPerSecond: 1.2, lift: -2 },
  spark:    { look: "streak", lifeSeconds: 0.6,  radiusMetres: [0.3, 0.2], core: [0xffffc8, 0xff6818], rim: [0, 0],               opacity: 1,    dragPerSecond: 1.5, lift: -20 },
} as const satisfies Record<string, ParticleSpec>;

export type ParticleKind = keyof typeof TABLE;
export const PARTICLES: Readonly<Record<ParticleKind, ParticleSpec>> = TABLE;
