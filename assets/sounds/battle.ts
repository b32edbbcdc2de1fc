/** What happens out in the world, and so is heard from a side and from afar. A weapon's sound has its name. */
import type { Layer, Recipe } from "../../src/synth/synth.ts";

/** The pressure wave of a report: a sine that drops. */
export function thump(
  gain: number,
  fromHertz: number,
  toHertz: number,
  fadeSeconds: number,
  delaySeconds = 0,
): Layer {
  return { wave: "sine", gain, hertz: [fromHertz, toHertz], fadeSeconds, delaySeconds };
}

/** Noise that darkens as it dies. */
export function roar(
  gain: number,
  fromHertz: number,
  toHertz: number,
  fadeSeconds: number,
  delaySeconds = 0,
): Layer {
  return { wave: "noise", gain, lowPassHertz: [fromHertz, toHertz], fadeSeconds, delaySeconds };
}

/** A band of noise that swells and slides: a motor leaving. */
export function whoosh(
  gain: number,
  fromHertz: number,
  toHertz: number,
  fadeSeconds: number,
  delaySeconds = 0,
): Layer {
  return {
    wave: "noise",
    gain,
    bandHertz: [fromHertz, toHertz],
    attackSeconds: 0.05,
    fadeSeconds,
    delaySeconds,
  };
}

// biome-ignore format: a line for each layer
export const BATTLE = {
  cannon: { seconds: 0.24, peak: 0.5, layers: [
    roar(2, 7000, 700, 0.03), thump(1.1, 210, 55, 0.04),
    { wave: "noise", gain: 5, bandHertz: [620, 380], fadeSeconds: 0.04 },
    { wave: "noise", gain: 0.7, bandHertz: 3100, delaySeconds: 0.04, fadeSeconds: 0.006 },
  ] },
  rockets: { seconds: 0.7, peak: 0.55, layers: [thump(1, 240, 80, 0.03), whoosh(3.4, 3200, 600, 0.16), roar(1.5, 1500, 300, 0.08)] },
  antiArmour: { seconds: 1.6, peak: 0.62, layers: [
    thump(1.2, 180, 90, 0.025), roar(1.5, 3000, 400, 0.02), whoosh(2, 900, 450, 0.35, 0.12),
    { ...roar(4.5, 1300, 220, 0.4, 0.12), attackSeconds: 0.06, beat: { hertz: 43, sharpness: 1.5 } },
  ] },
  airToAir: { seconds: 1.1, peak: 0.52, layers: [
    thump(0.7, 330, 120, 0.02), whoosh(2.4, 1500, 6500, 0.27),
    { wave: "sine", gain: 0.14, hertz: [1400, 3300], attackSeconds: 0.08, fadeSeconds: 0.25 },
  ] },
  // Three guns behind the hills, and their shells going over.
  artillery: { seconds: 2, peak: 0.5, layers: [
    ...[0, 0.22, 0.37].flatMap((delay) => [thump(0.9, 90, 40, 0.1, delay), roar(4, 420, 120, 0.14, delay)]),
    { wave: "sine", gain: 0.1, hertz: [2100, 850], delaySeconds: 0.6, attackSeconds: 0.5, holdSeconds: 0.8, fadeSeconds: 0.2 },
  ] },
  heavyCannon: { seconds: 0.35, peak: 0.6, layers: [roar(2.4, 5000, 400, 0.05), thump(1.7, 150, 42, 0.07)] },
  railgun: { seconds: 0.7, peak: 0.65, layers: [
    roar(2, 12000, 4000, 0.02), thump(0.5, 170, 40, 0.03), { wave: "saw", gain: 1, hertz: [2600, 400], fadeSeconds: 0.13 },
  ] },
  bomb: { seconds: 0.4, peak: 0.45, layers: [thump(1, 200, 90, 0.02), { wave: "sine", gain: 0.3, hertz: [1900, 900], fadeSeconds: 0.1 }] },
  bomblet: { seconds: 0.35, peak: 0.45, layers: [0, 0.05, 0.11].map((delay) => thump(1, 520, 160, 0.02, delay)) },
  autocannon: { seconds: 0.18, peak: 0.5, layers: [
    { wave: "noise", gain: 4, bandHertz: [2000, 900], fadeSeconds: 0.024 },
    { wave: "square", gain: 0.5, hertz: [520, 210], lowPassHertz: 1800, fadeSeconds: 0.025 },
  ] },
  jetGun: { seconds: 0.16, peak: 0.5, layers: [
    { wave: "saw", gain: 0.9, hertz: 100, bandHertz: 600, holdSeconds: 0.07, fadeSeconds: 0.015 },
    { wave: "noise", gain: 1.2, lowPassHertz: 5000, beat: { hertz: 100, sharpness: 5 }, holdSeconds: 0.07, fadeSeconds: 0.015 },
  ] },
  shell: { seconds: 1.1, peak: 0.7, layers: [roar(3, 9000, 1500, 0.015), thump(1.8, 120, 38, 0.11), roar(3, 700, 130, 0.2), roar(1.6, 450, 150, 0.14, 0.36)] },
  flak: { seconds: 0.35, peak: 0.55, layers: [
    { wave: "sine", gain: 1.3, hertz: [310, 130], fm: { ratio: 1.41, radians: 2.5 }, fadeSeconds: 0.06 },
    { wave: "noise", gain: 4, bandHertz: [700, 350], fadeSeconds: 0.05 },
  ] },
  radarMissile: { seconds: 2, peak: 0.75, layers: [
    thump(1.4, 85, 40, 0.14), whoosh(5, 220, 1300, 0.55),
    { ...roar(4, 300, 600, 0.5), attackSeconds: 0.2, beat: { hertz: 23, sharpness: 2 } },
  ] },
  heatSeeker: { seconds: 1.1, peak: 0.6, layers: [
    thump(1, 480, 170, 0.025), { ...whoosh(4, 5200, 1500, 0.26, 0.09), beat: { hertz: 19, sharpness: 2.5 } },
  ] },
  mortar: { seconds: 3, peak: 0.6, layers: [
    ...[0, 0.12, 0.24].map((delay) => thump(1.2, 260, 150, 0.04, delay)),
    { wave: "sine", gain: 0.3, hertz: [3400, 1300], delaySeconds: 0.7, attackSeconds: 1, holdSeconds: 0.9, fadeSeconds: 0.1 },
  ] },
  torpedo: { seconds: 1.6, peak: 0.6, layers: [
    thump(1, 200, 90, 0.05), { wave: "saw", gain: 0.8, hertz: [150, 420], lowPassHertz: 1400, attackSeconds: 0.2, holdSeconds: 0.6, fadeSeconds: 0.2, beat: { hertz: 11, sharpness: 2 } },
  ] },

  burst: { seconds: 1.1, peak: 0.62, layers: [roar(1.8, 8000, 1500, 0.035), roar(4, 1700, 160, 0.18), thump(1.3, 115, 38, 0.12)] },
  explosion: { seconds: 2.8, peak: 0.85, layers: [
    roar(2.4, 11000, 900, 0.08), roar(7, 1000, 80, 0.5), thump(1.7, 100, 27, 0.28), roar(2.5, 2400, 200, 0.15, 0.17),
    // Falling debris: two beats that never line up.
    { wave: "noise", gain: 2.4, bandHertz: [4200, 1600], delaySeconds: 0.2, fadeSeconds: 0.5, beat: { hertz: 13.3, sharpness: 12 } },
    { wave: "noise", gain: 2.4, bandHertz: [2300, 900], delaySeconds: 0.26, fadeSeconds: 0.55, beat: { hertz: 8.1, sharpness: 14 } },
  ] },
  // A gun spins up. It lasts as long as the wind-up does.
  windUp: { seconds: 0.5, peak: 0.3, layers: [
    { wave: "saw", gain: 0.5, hertz: [500, 1500], bandHertz: [1500, 4500], attackSeconds: 0.2, holdSeconds: 0.42, fadeSeconds: 0.025 },
    { wave: "noise", gain: 1, bandHertz: [1800, 3600], attackSeconds: 0.1, holdSeconds: 0.42, fadeSeconds: 0.025, beat: { hertz: 30, sharpness: 8 } },
  ] },
  crash: { seconds: 1.3, peak: 0.7, layers: [
    roar(4, 2600, 150, 0.17), thump(1.5, 90, 35, 0.12),
    { wave: "sine", gain: 0.5, hertz: [410, 290], fm: { ratio: 2.76, radians: 6 }, fadeSeconds: 0.25, beat: { hertz: 11, sharpness: 3 } },
  ] },
  splash: { seconds: 1.3, peak: 0.55, layers: [thump(0.8, 150, 50, 0.08), whoosh(2, 700, 4500, 0.3), roar(0.7, 6000, 2000, 0.25, 0.1)] },
  flare: { seconds: 0.7, peak: 0.4, layers: [thump(1, 420, 150, 0.02), thump(1, 380, 140, 0.02, 0.11), whoosh(1, 6000, 3500, 0.2)] },
  chaff: { seconds: 0.5, peak: 0.4, layers: [
    thump(1, 260, 110, 0.025), { wave: "noise", gain: 2, bandHertz: [5000, 8000], fadeSeconds: 0.14, beat: { hertz: 37, sharpness: 6 } },
  ] },
} as const satisfies Record<string, Recipe>;
