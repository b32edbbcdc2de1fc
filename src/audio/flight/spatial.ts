/** Positional audio: a sound's volume, pan, muffling and Doppler shift, from where its source is relative to the listener. */
import type { Unit } from "../../game/state/unit.ts";
import { headingOf } from "../../math/angle.ts";
import { clamp } from "../../math/scalar.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { offsetBetween } from "../../math/wrap.ts";
import { SAMPLE_RATE } from "../playback/sample-rate.ts";

const WIDEST_PAN = 0.85;
/** Air takes the treble first: half of the band is left at `halfBandMetres`, 3 kHz at 260 m and 500 Hz at 830 m. */
const MUFFLING = { halfBandMetres: 110, power: 1.7 } as const;
const SOUND_METRES_PER_SECOND = 340;
/** Missiles fly at most of the speed of sound, where the true shift would be a squeal. */
const DOPPLER = { share: 0.5, mostMach: 0.3 } as const;

const offset: Vec3 = [0, 0, 0];

export interface Spatialised {
  readonly volume: number;
  /** From -1, left, to 1, right. */
  readonly pan: number;
  readonly lowPassHertz: number;
}

export function spatialise(position: ReadonlyVec3, listener: Unit, halfVolumeMetres: number): Spatialised {
  const metres = vec3.length(offsetBetween(offset, listener.body.position, position));
  const levelShare = Math.hypot(offset[0], offset[2]) / (metres || 1);
  return {
    volume: halfVolumeMetres / (halfVolumeMetres + metres),
    pan: Math.sin(headingOf(offset) - listener.attitude.heading) * levelShare * WIDEST_PAN,
    lowPassHertz: SAMPLE_RATE / 2 / (1 + (metres / MUFFLING.halfBandMetres) ** MUFFLING.power),
  };
}

/** Above 1 while the source closes, and below it once it has passed. */
export function dopplerRate(source: Unit["body"], { body }: Unit): number {
  vec3.normalize(offset, offsetBetween(offset, source.position, body.position));
  const mach =
    (vec3.dot(source.velocity, offset) - vec3.dot(body.velocity, offset)) / SOUND_METRES_PER_SECOND;
  return 1 / (1 - clamp(mach * DOPPLER.share, -DOPPLER.mostMach, DOPPLER.mostMach));
}
