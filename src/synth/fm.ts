/** One note of a two-operator FM voice, as an OPL sound card makes it: a modulator bends the phase of a carrier. */
import { TAU } from "../math/angle.ts";
import type { Samples } from "./synth.ts";

interface Operator {
  /** A multiple of the note's frequency. */
  readonly multiple: number;
  readonly attackSeconds: number;
  /** The time constant of the decay toward `sustain`. */
  readonly decaySeconds: number;
  readonly sustain: number;
}

export interface Patch {
  readonly modulator: Operator;
  readonly carrier: Operator;
  readonly shape: keyof typeof SHAPES;
  /** The modulation index, which sets the brightness. */
  readonly depthRadians: number;
  /** The modulator's feedback, which turns its sine toward a sawtooth. */
  readonly feedbackRadians: number;
  readonly releaseSeconds: number;
  readonly hasVibrato?: boolean;
}

/** The OPL's waveforms for the modulator, all derived from one sine. */
const SHAPES = {
  sine: (value: number): number => value,
  half: (value: number): number => Math.max(0, value),
  folded: Math.abs,
} as const;

/** Vibrato at the OPL's rate and its deeper setting, 14 cents. It fades in, so that short notes stay in tune. */
const VIBRATO = { hertz: 6.1, share: 0.008, swellSeconds: 0.4 } as const;
/** Modulation adds a DC offset. A high-pass filter removes it, or each note would thump. */
const DC_BLOCK_HERTZ = 25;

/** The OPL looks its sine up in a table of this length, which is quick and adds a faint grain. */
const SINE_STEPS = 1024;
const SINE = Float32Array.from({ length: SINE_STEPS }, (_, step) => Math.sin((TAU * step) / SINE_STEPS));

export function playNote(patch: Patch, hertz: number, heldSeconds: number, sampleRate: number): Samples {
  const { modulator, carrier, depthRadians, feedbackRadians, releaseSeconds, hasVibrato } = patch;
  const samples = new Float32Array(Math.round((heldSeconds + releaseSeconds) * sampleRate));
  const shape = SHAPES[patch.shape];
  const modulatorLevel = envelope(modulator, sampleRate);
  const carrierLevel = envelope(carrier, sampleRate);
  let radians = 0;
  let last = 0;
  let beforeLast = 0;
  let dcOffset = 0;
  for (let index = 0; index < samples.length; index++) {
    const seconds = index / sampleRate;
    const waver = hasVibrato
      ? Math.min(1, seconds / VIBRATO.swellSeconds) * sine(TAU * VIBRATO.hertz * seconds)
      : 0;
    radians += (TAU * hertz * (1 + waver * VIBRATO.share)) / sampleRate;
    // Feedback is the mean of two samples, as on the card: one alone would break into noise.
    const feedback = (feedbackRadians * (last + beforeLast)) / 2;
    beforeLast = last;
    last = shape(sine(radians * modulator.multiple + feedback)) * modulatorLevel(seconds);
    const value = sine(radians * carrier.multiple + depthRadians * last) * carrierLevel(seconds);
    dcOffset += ((value - dcOffset) * TAU * DC_BLOCK_HERTZ) / sampleRate;
    samples[index] = (value - dcOffset) * Math.min(1, 1 - (seconds - heldSeconds) / releaseSeconds) ** 2;
  }
  return samples;
}

function sine(radians: number): number {
  return SINE[(radians * (SINE_STEPS / TAU)) & (SINE_STEPS - 1)];
}

/** Call the result once for each sample, in order. */
function envelope({ attackSeconds, decaySeconds, sustain }: Operator, sampleRate: number) {
  const kept = Math.exp(-1 / (decaySeconds * sampleRate));
  let excess = 1 - sustain;
  return (seconds: number): number => {
    excess *= kept;
    return Math.min(1, seconds / attackSeconds) * (sustain + excess);
  };
}
