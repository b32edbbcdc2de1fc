/** Turns a recipe into samples. A sound is a sum of layers, each a wave through filters and an envelope. */
import { TAU } from "../math/angle.ts";
import { hash } from "../math/random.ts";
import { Filter } from "./filter.ts";

/** A fixed frequency, or a sweep from the layer's start to its end. */
type Hertz = number | readonly [from: number, to: number];

export interface Layer {
  readonly wave: "noise" | keyof typeof WAVES;
  readonly gain: number;
  readonly hertz?: Hertz;
  /** A second sine, at `ratio` times the pitch, bends the phase by `radians`, and less as the layer fades. */
  readonly fm?: { readonly ratio: number; readonly radians: number };
  readonly lowPassHertz?: Hertz;
  readonly bandHertz?: Hertz;
  readonly delaySeconds?: number;
  readonly attackSeconds?: number;
  /** It stays at full strength for this long before it fades. */
  readonly holdSeconds?: number;
  /** It falls to a third in this time. A loop's layers do not fade. */
  readonly fadeSeconds?: number;
  /** Amplitude modulation: pulses that each decay `sharpness` times as fast as they repeat. */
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

export type Samples = Float32Array<ArrayBuffer>;

const WAVES = {
  sine: (turns: number): number => Math.sin(TAU * turns),
  square: (turns: number): number => (turns - Math.floor(turns) < 0.5 ? 1 : -1),
  saw: (turns: number): number => 2 * (turns - Math.floor(turns)) - 1,
} as const;

const ATTACK_SECONDS = 0.002;
const RELEASE_SHARE = 0.2;
const BAND_Q = 2;
/** Each pulse's attack, as a share of its length. An instant attack would click. */
const BEAT_ATTACK_SHARE = 0.04;
/** After so many of its fade times a layer has run its sweep, and then has died away. */
const FADES = { swept: 3, spent: 9 } as const;
/** Layers take their noise from stretches of the hash this far apart, so that no two are alike. */
const NOISE_STRIDE = 2 ** 22;

export function synthesise(recipe: Recipe, sampleRate: number): Samples {
  const samples = new Float32Array(Math.round(recipe.seconds * sampleRate));
  recipe.layers.forEach((layer, index) => {
    addLayer(samples, layer, index * NOISE_STRIDE, sampleRate, recipe.isLoop === true);
  });
  // Gentle saturation gives the peaks some bite.
  const shaped = samples.map((sample, index) => {
    const release = recipe.isLoop ? 1 : Math.min(1, (1 - index / samples.length) / RELEASE_SHARE);
    return Math.tanh(sample) * release;
  });
  scaleToPeak([shaped], recipe.peak);
  return shaped;
}

export function scaleToPeak(channels: readonly Samples[], peak: number): void {
  let loudest = 0;
  for (const samples of channels)
    for (let index = 0; index < samples.length; index++)
      loudest = Math.max(loudest, Math.abs(samples[index]));
  for (const samples of channels)
    for (let index = 0; index < samples.length; index++) samples[index] *= peak / loudest;
}

function addLayer(samples: Samples, layer: Layer, seed: number, sampleRate: number, isLoop: boolean): void {
  const { wave, gain, hertz = 0, fm, lowPassHertz, bandHertz, beat } = layer;
  const { delaySeconds = 0, attackSeconds = ATTACK_SECONDS, holdSeconds = 0, fadeSeconds = Infinity } = layer;
  const { length } = samples;
  const start = Math.round(delaySeconds * sampleRate);
  const end = Math.min(length, start + (holdSeconds + FADES.spent * fadeSeconds) * sampleRate);
  const lowPass = new Filter(sampleRate);
  const bandPass = new Filter(sampleRate, BAND_Q);
  let turns = 0;
  // A loop is run once and discarded first, so that its filters end in the state they began in and it is seamless.
  for (let index = isLoop ? -length : start; index < end; index++) {
    const seconds = (index - start) / sampleRate;
    const progress = Math.min(1, seconds / (holdSeconds + FADES.swept * fadeSeconds));
    const envelope = isLoop
      ? 1
      : Math.min(1, seconds / attackSeconds) * Math.exp(Math.min(0, holdSeconds - seconds) / fadeSeconds);
    turns += along(hertz, progress) / sampleRate;
    const bend = fm ? (envelope * fm.radians * WAVES.sine(turns * fm.ratio)) / TAU : 0;
    let value =
      wave === "noise" ? 2 * hash(seed + ((index + length) % length)) - 1 : WAVES[wave](turns + bend);
    if (beat) {
      const share = seconds * beat.hertz - Math.floor(seconds * beat.hertz);
      value *= Math.min(1, share / BEAT_ATTACK_SHARE) * Math.exp(-beat.sharpness * share);
    }
    if (bandHertz) value = bandPass.feed(value, along(bandHertz, progress)).band;
    if (lowPassHertz) value = lowPass.feed(value, along(lowPassHertz, progress)).low;
    if (index >= 0) samples[index] += value * gain * envelope;
  }
}

function along(hertz: Hertz, progress: number): number {
  return typeof hertz === "number" ? hertz : hertz[0] * (hertz[1] / hertz[0]) ** progress;
}
