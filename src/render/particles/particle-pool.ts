/**
 * The particles' memory and their motion. They lie in one typed array: as objects, each would be a dozen
 * scattered allocations, and walking them would cost more than drawing them.
 */
import { STEP_SECONDS } from "../../game/state/world.ts";
import { colourRamp } from "../../math/colour.ts";
import type { ReadonlyVec3 } from "../../math/vector.ts";
import { PARTICLES, type ParticleSpec } from "./particle-table.ts";

/** A row of the table with every field filled in, so that all have one shape. */
export interface Kind extends Required<Omit<ParticleSpec, "core" | "rim">> {
  /** Its colours from birth to death. They have no alpha: the kernel needs none, and a full 32 bits would be boxed at every call. */
  readonly core: readonly number[];
  readonly rim: readonly number[];
}

export const SHADES = 32;

export const KINDS: Readonly<Record<string, Kind>> = Object.fromEntries(
  Object.entries<ParticleSpec>(PARTICLES).map(([name, spec]) => [
    name,
    {
      look: spec.look,
      lifeSeconds: spec.lifeSeconds,
      radius: spec.radius,
      opacity: spec.opacity,
      dragPerSecond: spec.dragPerSecond,
      lift: spec.lift,
      magnified: spec.magnified ?? 1,
      streakSeconds: spec.streakSeconds ?? 0,
      isFlash: spec.isFlash ?? false,
      core: colourRamp(spec.core, SHADES, 0),
      rim: colourRamp(spec.rim ?? spec.core, SHADES, 0),
    },
  ]),
);

// Where each field lies in a particle's record. The first four are vectors.
/** The middle of its effect, which drifts with whatever made it and with the wind. */
export const ORIGIN = 0;
export const DRIFT = 3;
/** Its own place and motion about the origin, which are magnified with distance as a unit is. */
export const OFFSET = 6;
export const VELOCITY = 9;
export const EFFECT_METRES = 12;
export const SIZE = 13;
export const SEED = 14;
/** Multiplies the colours of matter. */
export const TINT = 15;
export const RECORD = 16;

/** Slots that are filled in turn, so that the oldest particle makes way. */
export class ParticlePool {
  readonly records: Float32Array;
  /** From 0 at birth to 1 at death, and below 0 while it waits to be born. */
  readonly ages: Float32Array;
  readonly agesPerStep: Float32Array;
  readonly kinds: Kind[];
  /** The oldest slot, which is the next to be filled. */
  next = 0;

  constructor(readonly slots: number) {
    this.records = new Float32Array(slots * RECORD);
    this.ages = new Float32Array(slots).fill(1);
    this.agesPerStep = new Float32Array(slots);
    this.kinds = Array.from({ length: slots }, () => KINDS.smoke);
  }

  take(kind: Kind): number {
    const slot = this.next;
    this.next = (slot + 1) % this.slots;
    this.kinds[slot] = kind;
    return slot;
  }

  step(wind: ReadonlyVec3): void {
    const { records, ages, agesPerStep, kinds } = this;
    for (let slot = 0; slot < ages.length; slot++) {
      if (ages[slot] >= 1) continue;
      ages[slot] += agesPerStep[slot];
      const { dragPerSecond, lift } = kinds[slot];
      const drag = dragPerSecond * STEP_SECONDS;
      for (let axis = 0, at = slot * RECORD; axis < 3; axis++, at++) {
        records[at + ORIGIN] += records[at + DRIFT] * STEP_SECONDS;
        if (ages[slot] < 0) continue;
        records[at + DRIFT] += (wind[axis] - records[at + DRIFT]) * drag;
        records[at + VELOCITY] += (axis === 1 ? lift * STEP_SECONDS : 0) - records[at + VELOCITY] * drag;
        records[at + OFFSET] += records[at + VELOCITY] * STEP_SECONDS;
      }
    }
  }
}
