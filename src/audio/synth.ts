/** Turns a recipe into samples. A sound is a sum of layers, each a wave through a low-pass filter and an envelope. */
import { TAU } from "../math/angle.ts";
import { hash } from "../math/random.ts";

/** From the layer's start to its end, moving evenly in pitch. */
type Sweep = readonly [from: number, to: number];

export interface Layer {
  readonly wave: "noise" | "sine" | "square" | "saw";
  readonly gain: number;
  readonly hertz?: Sweep;
  readonly lowPassHertz?: Sweep;
  readonly delaySeconds?: number;
  /** It falls to a third in this time. A loop's layers do not fade. */
  readonly fadeSeconds?: number;
  /** Chops it into beats, each falling off `sharpness` times as fast as it repeats. */
  readonly beat?: { readonly hertz: number; readonly sharpness: number };
}

export interface Recipe {
  readonly seconds: number;
  /** The loudest sample, from 0 to 1. */
  readonly peak: number;
  /** A loop's pitches and beats must fit a whole number of times into its length. */
  readonly isLoop?: boolean;
  readonly layers: readonly Layer[];
}

const ATTACK_SECONDS = 0.002;
const RELEASE_SHARE = 0.2;
/** A fading layer has run its sweep after this many of its fade times. */
const SWEEP_FADES = 3;

export function synthesise(recipe: Recipe, sampleRate: number): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(Math.round(recipe.seconds * sampleRate));
  recipe.layers.forEach((layer, index) => {
    addLayer(samples, layer, index, sampleRate, recipe.isLoop === true);
  });
  // Gentle saturation gives the peaks some bite.
  const shaped = samples.map((sample, index) => {
    const release = recipe.isLoop ? 1 : Math.min(1, (1 - index / samples.length) / RELEASE_SHARE);
    return Math.tanh(sample) * release;
  });
  const loudest = shaped.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return shaped.map((sample) => (sample * recipe.peak) / loudest);
}

function addLayer(
  samples: Float32Array,
  layer: Layer,
  seed: number,
  sampleRate: number,
  isLoop: boolean,
): void {
  const { wave, gain, hertz, lowPassHertz, beat, fadeSeconds = Infinity, delaySeconds = 0 } = layer;
  const start = Math.round(delaySeconds * sampleRate);
  let phase = 0;
  let once = 0;
  let twice = 0;
  // A loop runs a silent lap first, so that its filter ends as it began and the seam cannot be heard.
  for (let index = isLoop ? -samples.length : start; index < samples.length; index++) {
    const seconds = (index - start) / sampleRate;
    const progress = isLoop ? 0 : Math.min(1, seconds / (SWEEP_FADES * fadeSeconds));
    if (hertz) phase = (phase + along(hertz, progress) / sampleRate) % 1;
    let value =
      wave === "noise"
        ? 2 * hash(((index + samples.length) % samples.length) * 8 + seed) - 1
        : WAVES[wave](phase);
    if (beat) value *= Math.exp(-beat.sharpness * (seconds * beat.hertz - Math.floor(seconds * beat.hertz)));
    if (lowPassHertz) {
      const openness = 1 - Math.exp((-TAU * along(lowPassHertz, progress)) / sampleRate);
      once += (value - once) * openness;
      twice += (once - twice) * openness;
      value = twice;
    }
    const envelope = isLoop ? 1 : Math.min(1, seconds / ATTACK_SECONDS) * Math.exp(-seconds / fadeSeconds);
    if (index >= 0) samples[index] += value * gain * envelope;
  }
}

const WAVES = {
  sine: (phase: number): number => Math.sin(TAU * phase),
  square: (phase: number): number => (phase < 0.5 ? 1 : -1),
  saw: (phase: number): number => 2 * phase - 1,
} as const;

function along([from, to]: Sweep, progress: number): number {
  return from * (to / from) ** progress;
}
