/** The instruments of both pieces: FM patches for src/synth/fm.ts, and drums as recipes. */

import type { Patch } from "../../src/synth/fm.ts";
import type { Instrument } from "../../src/synth/sequencer.ts";

function operator(
  multiple: number,
  attackSeconds: number,
  decaySeconds: number,
  sustain: number,
): Patch["carrier"] {
  return { multiple, attackSeconds, decaySeconds, sustain };
}

// biome-ignore format: a table
export const INSTRUMENTS = {
  bass: { gain: 0.44, pan: 0, lowest: "A1", voice: {
    modulator: operator(1, 0.001, 0.09, 0.35), carrier: operator(1, 0.003, 0.3, 0.5),
    shape: "sine", depthRadians: 2.8, feedbackRadians: 0.9, releaseSeconds: 0.04,
  } },
  brass: { gain: 0.46, pan: -0.15, echoGain: 0.22, voice: {
    modulator: operator(1, 0.05, 0.3, 0.75), carrier: operator(1, 0.02, 0.4, 0.75),
    shape: "sine", depthRadians: 1.6, feedbackRadians: 1, releaseSeconds: 0.14, hasVibrato: true,
  } },
  horn: { gain: 0.22, pan: 0.4, voice: {
    modulator: operator(1, 0.09, 0.5, 0.8), carrier: operator(1, 0.06, 1, 0.8),
    shape: "sine", depthRadians: 1.5, feedbackRadians: 0.8, releaseSeconds: 0.2,
  } },
  flute: { gain: 0.22, pan: 0.15, echoGain: 0.3, voice: {
    modulator: operator(2, 0.02, 0.12, 0.5), carrier: operator(1, 0.05, 1, 0.85),
    shape: "sine", depthRadians: 1.1, feedbackRadians: 0.4, releaseSeconds: 0.18, hasVibrato: true,
  } },
  // It sounds an octave below what is written, clear of the cockpit's tones.
  guitar: { gain: 0.5, pan: 0.15, echoGain: 0.25, voice: {
    modulator: operator(0.5, 0.002, 0.25, 0.7), carrier: operator(0.5, 0.004, 0.5, 0.7),
    shape: "half", depthRadians: 2.7, feedbackRadians: 0.9, releaseSeconds: 0.06, hasVibrato: true,
  } },
  strings: { gain: 0.11, pan: -0.5, lowest: "G3", echoGain: 0.5, voice: {
    modulator: operator(1.003, 0.2, 1, 0.9), carrier: operator(1, 0.25, 1, 0.9),
    shape: "sine", depthRadians: 1.7, feedbackRadians: 1.2, releaseSeconds: 0.4, hasVibrato: true,
  } },
  stab: { gain: 0.17, pan: -0.45, lowest: "G3", voice: {
    modulator: operator(2, 0.002, 0.08, 0.3), carrier: operator(1, 0.003, 0.14, 0.3),
    shape: "folded", depthRadians: 3.2, feedbackRadians: 0.5, releaseSeconds: 0.06,
  } },
  bell: { gain: 0.15, pan: 0.55, lowest: "A3", echoGain: 0.4, voice: {
    modulator: operator(7, 0.001, 0.06, 0.1), carrier: operator(1, 0.002, 0.18, 0),
    shape: "sine", depthRadians: 1.3, feedbackRadians: 0, releaseSeconds: 0.25,
  } },
  kick: { gain: 0.5, pan: 0, voice: { seconds: 0.22, peak: 1, layers: [
    { wave: "sine", gain: 1.3, hertz: [150, 42], fm: { ratio: 1, radians: 0.8 }, fadeSeconds: 0.05 },
    { wave: "noise", gain: 0.5, bandHertz: 2500, fadeSeconds: 0.004 },
  ] } },
  snare: { gain: 0.5, pan: 0.05, voice: { seconds: 0.25, peak: 1, layers: [
    { wave: "noise", gain: 1.1, lowPassHertz: 7500, fadeSeconds: 0.055 },
    { wave: "sine", gain: 0.8, hertz: [230, 170], fadeSeconds: 0.035 },
  ] } },
  tom: { gain: 0.42, pan: -0.3, voice: { seconds: 0.4, peak: 1, layers: [
    { wave: "sine", gain: 1, hertz: [190, 85], fm: { ratio: 1.5, radians: 1 }, fadeSeconds: 0.1 },
  ] } },
  hat: { gain: 0.17, pan: 0.35, voice: { seconds: 0.09, peak: 1, layers: [
    { wave: "noise", gain: 1, bandHertz: 7800, fadeSeconds: 0.018 },
  ] } },
  cymbal: { gain: 0.22, pan: -0.35, voice: { seconds: 1.8, peak: 1, layers: [
    { wave: "noise", gain: 1, bandHertz: 6500, fadeSeconds: 0.45 },
    { wave: "sine", gain: 0.12, hertz: 3150, fm: { ratio: 0.41, radians: 5 }, fadeSeconds: 0.3 },
  ] } },
} as const satisfies Record<string, Instrument>;

export type Part = keyof typeof INSTRUMENTS;

/** A figure that strikes the first step of a section of up to eight bars. */
export const DOWNBEAT = "x".padEnd(128, ".");
