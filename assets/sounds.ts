/** Every sound, as a recipe for src/audio/synth.ts. */
import type { Layer, Recipe } from "../src/audio/synth.ts";

function note(hertz: number, delaySeconds: number, fadeSeconds: number): Layer {
  return {
    wave: "square",
    gain: 0.4,
    hertz: [hertz, hertz],
    lowPassHertz: [4000, 1200],
    delaySeconds,
    fadeSeconds,
  };
}

// biome-ignore format: a line for each layer
export const SOUNDS = {
  rotor: { seconds: 2, peak: 0.3, isLoop: true, layers: [
    { wave: "noise", gain: 7, lowPassHertz: [420, 420], beat: { hertz: 15, sharpness: 6 } },
    { wave: "sine", gain: 0.7, hertz: [75, 75], lowPassHertz: [500, 500], beat: { hertz: 15, sharpness: 3 } },
    { wave: "saw", gain: 0.08, hertz: [112, 112], lowPassHertz: [700, 700] },
    { wave: "noise", gain: 0.12, lowPassHertz: [2400, 2400] },
    { wave: "sine", gain: 0.008, hertz: [2150, 2150] },
  ] },
  cannon: { seconds: 0.24, peak: 0.42, layers: [
    { wave: "noise", gain: 2.6, lowPassHertz: [6000, 500], fadeSeconds: 0.035 },
    { wave: "sine", gain: 1.3, hertz: [190, 48], fadeSeconds: 0.05 },
  ] },
  autocannon: { seconds: 0.2, peak: 0.4, layers: [
    { wave: "noise", gain: 2, lowPassHertz: [3600, 800], fadeSeconds: 0.028 },
    { wave: "square", gain: 0.4, hertz: [420, 110], lowPassHertz: [2000, 600], fadeSeconds: 0.03 },
  ] },
  shell: { seconds: 1, peak: 0.6, layers: [
    { wave: "noise", gain: 5, lowPassHertz: [2200, 140], fadeSeconds: 0.17 },
    { wave: "sine", gain: 1.4, hertz: [110, 36], fadeSeconds: 0.16 },
  ] },
  explosion: { seconds: 2.4, peak: 0.75, layers: [
    { wave: "noise", gain: 3, lowPassHertz: [7000, 600], fadeSeconds: 0.08 },
    { wave: "noise", gain: 11, lowPassHertz: [900, 70], fadeSeconds: 0.55 },
    { wave: "sine", gain: 1.6, hertz: [95, 27], fadeSeconds: 0.3 },
    { wave: "noise", gain: 0.9, lowPassHertz: [3000, 900], delaySeconds: 0.18, fadeSeconds: 0.4, beat: { hertz: 17, sharpness: 7 } },
  ] },
  splash: { seconds: 1.2, peak: 0.5, layers: [
    { wave: "noise", gain: 1.2, lowPassHertz: [1200, 5000], fadeSeconds: 0.3 },
    { wave: "sine", gain: 0.7, hertz: [150, 50], fadeSeconds: 0.09 },
  ] },
  strike: { seconds: 0.1, peak: 0.2, layers: [
    { wave: "sine", gain: 0.7, hertz: [1900, 1500], fadeSeconds: 0.02 },
    { wave: "sine", gain: 0.4, hertz: [2870, 2500], fadeSeconds: 0.014 },
  ] },
  hurt: { seconds: 0.4, peak: 0.6, layers: [
    { wave: "noise", gain: 2.5, lowPassHertz: [5000, 400], fadeSeconds: 0.05 },
    { wave: "square", gain: 0.5, hertz: [317, 250], lowPassHertz: [3000, 600], fadeSeconds: 0.08 },
    { wave: "sine", gain: 0.5, hertz: [863, 820], fadeSeconds: 0.1 },
  ] },
  launch: { seconds: 1.1, peak: 0.5, layers: [
    { wave: "noise", gain: 2.2, lowPassHertz: [4500, 700], fadeSeconds: 0.3 },
    { wave: "sine", gain: 0.8, hertz: [140, 60], fadeSeconds: 0.06 },
  ] },
  decoy: { seconds: 0.45, peak: 0.35, layers: [
    { wave: "noise", gain: 1.5, lowPassHertz: [2500, 6000], fadeSeconds: 0.14, beat: { hertz: 16, sharpness: 5 } },
  ] },
  warning: { seconds: 0.12, peak: 0.3, layers: [note(1397, 0, 0.08), note(1480, 0, 0.08)] },
  failure: { seconds: 0.6, peak: 0.25, layers: [note(415, 0, 0.12), note(294, 0.2, 0.2)] },
  target: { seconds: 0.07, peak: 0.1, layers: [note(988, 0, 0.02)] },
  chime: { seconds: 0.5, peak: 0.2, layers: [note(784, 0, 0.06), note(1047, 0.08, 0.14)] },
  lock: { seconds: 0.18, peak: 0.13, layers: [note(1175, 0, 0.02), note(1568, 0.06, 0.035)] },
  waveBegan: { seconds: 0.9, peak: 0.2, layers: [note(220, 0, 0.09), note(220, 0.16, 0.09), note(330, 0.32, 0.22)] },
  waveCleared: { seconds: 1.1, peak: 0.22, layers: [note(392, 0, 0.1), note(523, 0.1, 0.1), note(659, 0.2, 0.1), note(784, 0.3, 0.3)] },
} as const satisfies Record<string, Recipe>;

export type SoundName = keyof typeof SOUNDS;
