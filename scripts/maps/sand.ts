/**
 * Dunes as a train of waves across the wind. Noise turns the waves' phase, and where it turns through a
 * full circle a crest forks or dies out, as real ones do (phasor noise, after Tricard and others, 2019).
 */
import { TAU } from "../../src/math/angle.ts";
import type { Random } from "../../src/math/random.ts";
import { lerp, smoothstep } from "../../src/math/scalar.ts";
import { createField, type Field } from "../../src/terrain/paint/field.ts";
import { noiseField } from "../../src/terrain/paint/noise.ts";
import { GRID_CELLS } from "../../src/terrain/terrain.ts";

export interface DuneTrain {
  /** Crests met in crossing the world eastward and southward: whole numbers, so that the train wraps. */
  readonly crests: readonly [east: number, south: number];
  /** The usual length of a crest between forks. */
  readonly forkMetres: number;
  /** The length of a crest's bends, and their depth as a share of the wavelength. */
  readonly bendMetres: number;
  readonly bendShare: number;
  /** The shares of the wavelength under the long windward ramp and the steep slip face. The rest is bare. */
  readonly rampShare: number;
  readonly slipShare: number;
}

/** Dunes sink where the phasor is shorter than this, since its phase spins wildly there. */
const FORK_STRENGTH = 0.45;
/** How much lower a crest is in its saddles than on its summits. */
const SADDLE_SHARE = 0.55;
/** Above 1, the ramp leaves the ground gently and is still climbing at the brink. */
const RAMP_CURVE = 1.9;
const SLIP_CURVE = 1.3;

/** Heights from 0 to 1. */
export function driftDunes(train: DuneTrain, random: Random): Field {
  const real = noiseField(random, train.forkMetres, train.forkMetres);
  const imaginary = noiseField(random, train.forkMetres, train.forkMetres);
  const bends = noiseField(random, train.bendMetres, train.bendMetres);
  const summits = noiseField(random, train.bendMetres, train.bendMetres);
  return createField((cell, column, row) => {
    const waves =
      (column * train.crests[0] + row * train.crests[1]) / GRID_CELLS +
      Math.atan2(imaginary[cell], real[cell]) / TAU +
      bends[cell] * train.bendShare;
    const pastCrest = waves - Math.floor(waves);
    const slip = Math.max(0, 1 - pastCrest / train.slipShare) ** SLIP_CURVE;
    const ramp = Math.max(0, 1 - (1 - pastCrest) / train.rampShare) ** RAMP_CURVE;
    const strength = smoothstep(0, FORK_STRENGTH, Math.hypot(real[cell], imaginary[cell]));
    return Math.max(slip, ramp) * strength * lerp(SADDLE_SHARE, 1, smoothstep(-1, 1, summits[cell]));
  });
}
