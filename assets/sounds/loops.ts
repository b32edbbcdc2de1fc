/** What is heard for as long as something flies. */
import type { Recipe } from "../../src/audio/synth.ts";

// biome-ignore format: a line for each layer
export const LOOPS = {
  rotor: { seconds: 2, peak: 0.36, isLoop: true, layers: [
    { wave: "noise", gain: 7, lowPassHertz: 380, beat: { hertz: 14, sharpness: 7 } },
    { wave: "noise", gain: 2.2, bandHertz: 1100, beat: { hertz: 14, sharpness: 16 } },
    { wave: "sine", gain: 0.8, hertz: 70, beat: { hertz: 14, sharpness: 4 } },
    // One blade bites a little harder than the other three.
    { wave: "noise", gain: 2, lowPassHertz: 240, beat: { hertz: 3.5, sharpness: 14 } },
  ] },
  turbine: { seconds: 2, peak: 0.06, isLoop: true, layers: [
    { wave: "saw", gain: 0.25, hertz: 112, lowPassHertz: 700 },
    { wave: "noise", gain: 0.5, bandHertz: 2600 },
    { wave: "sine", gain: 0.025, hertz: 3350 },
    { wave: "sine", gain: 0.015, hertz: 3353.5 },
  ] },
  wind: { seconds: 4, peak: 0.17, isLoop: true, layers: [
    { wave: "noise", gain: 1.2, bandHertz: 620 },
    { wave: "noise", gain: 0.5, bandHertz: 1500, beat: { hertz: 0.75, sharpness: 0.6 } },
    { wave: "noise", gain: 0.25, lowPassHertz: 5000 },
  ] },
  lightRotor: { seconds: 1, peak: 0.5, isLoop: true, layers: [
    { wave: "noise", gain: 5, bandHertz: 950, beat: { hertz: 27, sharpness: 6 } },
    { wave: "saw", gain: 0.3, hertz: 216, lowPassHertz: 1400 },
  ] },
  heavyRotor: { seconds: 2, peak: 0.7, isLoop: true, layers: [
    { wave: "noise", gain: 12, bandHertz: 520, beat: { hertz: 9, sharpness: 9 } },
    { wave: "saw", gain: 0.7, hertz: 99, lowPassHertz: 800, beat: { hertz: 9, sharpness: 4 } },
  ] },
  jet: { seconds: 2, peak: 0.75, isLoop: true, layers: [
    { wave: "noise", gain: 2.4, lowPassHertz: 450 },
    { wave: "noise", gain: 1.2, bandHertz: 1700 },
    { wave: "sine", gain: 0.08, hertz: 2400, fm: { ratio: 0.0125, radians: 1.2 } },
  ] },
  motor: { seconds: 1, peak: 0.55, isLoop: true, layers: [
    { wave: "noise", gain: 1.4, bandHertz: 3800 },
    { wave: "noise", gain: 2, bandHertz: 800, beat: { hertz: 61, sharpness: 3 } },
  ] },
} as const satisfies Record<string, Recipe>;
