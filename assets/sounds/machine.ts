/** What the pilot's own helicopter does, and what it flies through. */
import type { Layer, Recipe } from "../../src/synth/synth.ts";
import { roar, thump, whoosh } from "./battle.ts";

/** A band of noise, chopped into grains. */
function grains(gain: number, bandHertz: Layer["bandHertz"], hertz: number, fadeSeconds: number): Layer {
  return { wave: "noise", gain, bandHertz, fadeSeconds, beat: { hertz, sharpness: 5 } };
}

// biome-ignore format: a line for each layer
export const MACHINE = {
  kick: { seconds: 0.8, peak: 0.62, layers: [
    thump(1.6, 150, 42, 0.09), roar(3.5, 2200, 200, 0.12), whoosh(1.8, 1400, 6000, 0.2, 0.03),
  ] },
  // The rails unlatch. Each missile then has its own report.
  salvo: { seconds: 0.6, peak: 0.55, layers: [
    { wave: "noise", gain: 4, bandHertz: 2200, fadeSeconds: 0.008 },
    { wave: "sine", gain: 0.6, hertz: 230, fm: { ratio: 3.4, radians: 3 }, fadeSeconds: 0.03 },
    thump(1.6, 130, 45, 0.11, 0.04), whoosh(1.6, 1800, 7000, 0.14, 0.04),
  ] },
  overheat: { seconds: 1.1, peak: 0.34, layers: [
    { wave: "sine", gain: 0.7, hertz: [260, 170], fm: { ratio: 2.76, radians: 3 }, fadeSeconds: 0.035 },
    { ...whoosh(1.5, 7500, 3600, 0.25, 0.03), holdSeconds: 0.25 },
  ] },
  leaves: { seconds: 0.5, peak: 0.42, layers: [
    thump(0.6, 170, 70, 0.04), grains(3, [5200, 2600], 31, 0.13), grains(2.5, [2400, 1700], 19, 0.08),
    whoosh(1.1, 4200, 2200, 0.13),
  ] },
  scrape: { seconds: 0.6, peak: 0.5, layers: [
    thump(0.9, 130, 55, 0.05),
    { ...grains(5, [700, 300], 47, 0.11), holdSeconds: 0.1 },
    { wave: "sine", gain: 0.3, hertz: [2300, 1650], fm: { ratio: 0.137, radians: 5 }, holdSeconds: 0.08, fadeSeconds: 0.1 },
  ] },
  // The air is squeezed, and the rotor's beat comes back off the deck.
  underpass: { seconds: 0.9, peak: 0.6, layers: [
    { ...roar(5, 700, 110, 0.14), attackSeconds: 0.07, holdSeconds: 0.1 },
    { ...whoosh(2, 4500, 1400, 0.12), attackSeconds: 0.07, holdSeconds: 0.08 },
    { wave: "noise", gain: 8, bandHertz: 380, attackSeconds: 0.05, holdSeconds: 0.15, fadeSeconds: 0.18, beat: { hertz: 17, sharpness: 9 } },
  ] },
} as const satisfies Record<string, Recipe>;
