/** What is heard for as long as something flies. */
import type { Recipe } from "../../src/synth/synth.ts";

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
  // These four keep out of the missile warning's band, from 850 to 1300 Hz.
  boost: { seconds: 2, peak: 0.38, isLoop: true, layers: [
    { wave: "noise", gain: 7, lowPassHertz: 260 },
    { wave: "noise", gain: 3, bandHertz: 380, lowPassHertz: 600, beat: { hertz: 47, sharpness: 2 } },
    { wave: "saw", gain: 0.3, hertz: 58, lowPassHertz: 400 },
    { wave: "noise", gain: 0.5, bandHertz: 4200 },
  ] },
  // Two beats that seldom line up, as stones and tufts go by.
  rush: { seconds: 2, peak: 0.22, isLoop: true, layers: [
    { wave: "noise", gain: 3, bandHertz: 240, lowPassHertz: 500 },
    { wave: "noise", gain: 0.7, bandHertz: 3000, beat: { hertz: 8.5, sharpness: 1.5 } },
    { wave: "noise", gain: 0.5, bandHertz: 5200, beat: { hertz: 13.5, sharpness: 2 } },
  ] },
  strain: { seconds: 0.5, peak: 0.1, isLoop: true, layers: [
    { wave: "sine", gain: 0.4, hertz: 1800, fm: { ratio: 0.02, radians: 1.5 } },
    { wave: "noise", gain: 0.6, bandHertz: 5400, beat: { hertz: 24, sharpness: 3 } },
  ] },
  rattle: { seconds: 2, peak: 0.34, isLoop: true, layers: [
    { wave: "sine", gain: 0.3, hertz: 310, fm: { ratio: 5.7, radians: 1.5 }, beat: { hertz: 9.5, sharpness: 12 } },
    { wave: "noise", gain: 1.6, bandHertz: 2500, beat: { hertz: 15.5, sharpness: 14 } },
    { wave: "noise", gain: 7, lowPassHertz: 260, beat: { hertz: 1.5, sharpness: 16 } },
    { wave: "noise", gain: 5, lowPassHertz: 400, beat: { hertz: 2.5, sharpness: 20 } },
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
