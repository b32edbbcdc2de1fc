/**
 * What the pilot hears in the headset and through the hull. The tones differ in register, timbre, contour and
 * rhythm at once: good news is pure and rises, and bad news buzzes.
 */
import type { Layer, Recipe } from "../../src/synth/synth.ts";
import { roar, thump } from "./battle.ts";

function pip(hertz: number, delaySeconds: number, holdSeconds: number): Layer {
  return { wave: "sine", gain: 0.4, hertz, delaySeconds, holdSeconds, fadeSeconds: 0.008 };
}

function buzz(hertz: Layer["hertz"], delaySeconds: number, holdSeconds: number): Layer {
  return {
    wave: "sine",
    gain: 0.4,
    hertz,
    fm: { ratio: 2, radians: 1.8 },
    delaySeconds,
    holdSeconds,
    fadeSeconds: 0.008,
  };
}

function bell(hertz: number, delaySeconds: number, fadeSeconds: number): Layer {
  return { wave: "sine", gain: 0.3, hertz, fm: { ratio: 3, radians: 1.2 }, delaySeconds, fadeSeconds };
}

function horn(hertz: number, delaySeconds: number, holdSeconds: number): Layer {
  const fm = { ratio: 1, radians: 1.2 };
  return {
    wave: "sine",
    gain: 0.25,
    hertz,
    fm,
    delaySeconds,
    attackSeconds: 0.025,
    holdSeconds,
    fadeSeconds: holdSeconds / 2,
  };
}

function click(bandHertz: number, delaySeconds: number): Layer {
  return { wave: "noise", gain: 3, bandHertz, delaySeconds, fadeSeconds: 0.005 };
}

function squelch(holdSeconds: number): Layer {
  return { wave: "noise", gain: 0.9, bandHertz: 1900, lowPassHertz: 3200, holdSeconds, fadeSeconds: 0.01 };
}

// biome-ignore format: a line for each sound
export const WARNINGS = {
  missile: { seconds: 0.12, peak: 0.36, layers: [buzz(1245, 0, 0.04), buzz(880, 0.05, 0.04)] },
  seen: { seconds: 0.42, peak: 0.2, layers: [buzz(233, 0, 0.11), buzz(233, 0.19, 0.11)] },
  failure: { seconds: 0.85, peak: 0.25, layers: [buzz([620, 370], 0, 0.28), buzz([620, 370], 0.36, 0.28)] },
  wall: { seconds: 0.3, peak: 0.3, layers: [0, 0.09, 0.18].map((delay) => buzz([300, 345], delay, 0.045)) },
  critical: { seconds: 1.1, peak: 0.2, layers: [bell(784, 0, 0.12), bell(740, 0.3, 0.12), bell(698, 0.6, 0.12)] },
  lock: { seconds: 0.42, peak: 0.2, layers: [pip(1760, 0, 0.03), pip(1760, 0.06, 0.03), pip(2349, 0.12, 0.2)] },
  evaded: { seconds: 0.6, peak: 0.22, layers: [{ wave: "sine", gain: 0.4, hertz: [520, 1040], attackSeconds: 0.03, holdSeconds: 0.15, fadeSeconds: 0.08 }] },
} as const satisfies Record<string, Recipe>;

// biome-ignore format: a line for each sound
export const COCKPIT = {
  target: { seconds: 0.05, peak: 0.1, layers: [pip(1480, 0, 0.012)] },
  select: { seconds: 0.12, peak: 0.22, layers: [click(1400, 0), click(700, 0.055)] },
  strike: { seconds: 0.1, peak: 0.22, layers: [{ wave: "sine", gain: 0.7, hertz: [2900, 2500], fm: { ratio: 0.63, radians: 1.5 }, fadeSeconds: 0.018 }] },
  deflected: { seconds: 0.1, peak: 0.24, layers: [
    { wave: "sine", gain: 0.7, hertz: [480, 330], fm: { ratio: 1.41, radians: 1 }, fadeSeconds: 0.016 },
    { wave: "noise", gain: 1.5, lowPassHertz: 900, fadeSeconds: 0.01 },
  ] },
  paint: { seconds: 0.14, peak: 0.26, layers: [click(3100, 0), { ...bell(1568, 0, 0.035), gain: 0.7 }] },
  charged: { seconds: 0.55, peak: 0.17, layers: [bell(1760, 0, 0.04), bell(2217, 0.05, 0.04), bell(2637, 0.1, 0.11)] },
  // Steel on steel.
  parry: { seconds: 1, peak: 0.5, layers: [
    click(5000, 0), thump(0.7, 260, 90, 0.04),
    { wave: "sine", gain: 0.5, hertz: 2093, fm: { ratio: 1.41, radians: 1.6 }, fadeSeconds: 0.22 },
    bell(3136, 0.05, 0.2), bell(4186, 0.1, 0.2),
    { wave: "noise", gain: 0.7, bandHertz: [3000, 10000], fadeSeconds: 0.12 },
  ] },
  hurt: { seconds: 0.45, peak: 0.62, layers: [
    { wave: "noise", gain: 2.2, lowPassHertz: [5000, 400], fadeSeconds: 0.04 },
    { wave: "sine", gain: 0.9, hertz: [290, 240], fm: { ratio: 2.76, radians: 3.5 }, fadeSeconds: 0.09 },
    { wave: "sine", gain: 1, hertz: [110, 55], fadeSeconds: 0.06 },
  ] },
  // A punch, however far off the wreck is; then a ring, once the blast's crack is out of its way.
  kill: { seconds: 1, peak: 0.55, layers: [
    { wave: "sine", gain: 1.1, hertz: [160, 45], fadeSeconds: 0.07 }, click(2400, 0),
    bell(659, 0.09, 0.06), bell(988, 0.16, 0.2), bell(1319, 0.16, 0.22),
  ] },
  // A deeper punch, and a run of bells that ends an octave above the plain kill's.
  ambush: { seconds: 1.1, peak: 0.6, layers: [
    thump(1.3, 130, 36, 0.1), click(3600, 0), bell(330, 0.02, 0.25),
    bell(1319, 0.07, 0.05), bell(1661, 0.12, 0.05), bell(1976, 0.17, 0.2), bell(2637, 0.22, 0.25),
  ] },
  // Over a boss's own explosion: its engine runs down, and its stores go off one after another.
  downfall: { seconds: 2.6, peak: 0.8, layers: [
    { wave: "saw", gain: 0.5, hertz: [760, 70], lowPassHertz: [2600, 300], holdSeconds: 0.6, fadeSeconds: 0.4 },
    ...[0, 0.32, 0.55].flatMap((delay) => [thump(1.1, 140, 45, 0.07, delay), roar(2.5, 4000, 400, 0.06, delay)]),
    thump(2, 85, 26, 0.4, 0.95), roar(3, 9000, 900, 0.08, 0.95), roar(7, 800, 70, 0.45, 0.95),
  ] },
  hook: { seconds: 0.3, peak: 0.35, layers: [click(900, 0), { wave: "sine", gain: 0.8, hertz: 190, fm: { ratio: 3.4, radians: 3 }, delaySeconds: 0.07, fadeSeconds: 0.05 }] },
  radioOn: { seconds: 0.18, peak: 0.24, layers: [click(1500, 0), squelch(0.06), { ...pip(1050, 0.08, 0.04), gain: 0.25 }] },
  radioOff: { seconds: 0.17, peak: 0.15, layers: [squelch(0.11), click(900, 0.11)] },
  supplied: { seconds: 0.7, peak: 0.25, layers: [click(800, 0), bell(784, 0.04, 0.07), bell(1175, 0.13, 0.16)] },
  done: { seconds: 1.2, peak: 0.3, layers: [bell(392, 0, 0.1), bell(494, 0.1, 0.1), bell(587, 0.2, 0.1), bell(784, 0.3, 0.3)] },
  wave: { seconds: 1.1, peak: 0.3, layers: [horn(165, 0, 0.07), horn(165, 0.2, 0.07), horn(247, 0.4, 0.25), horn(330, 0.4, 0.25)] },
  won: { seconds: 2.2, peak: 0.4, layers: [horn(294, 0, 0.09), horn(440, 0.2, 0.09), horn(494, 0.4, 0.09), ...[370, 440, 587].map((hertz) => horn(hertz, 0.6, 0.6))] },
  lost: { seconds: 2.6, peak: 0.36, layers: [horn(220, 0.3, 0.16), horn(208, 0.65, 0.16), ...[147, 175].map((hertz) => horn(hertz, 1, 0.6))] },

  move: { seconds: 0.06, peak: 0.13, layers: [bell(880, 0, 0.012)] },
  change: { seconds: 0.1, peak: 0.2, layers: [bell(1175, 0, 0.022)] },
  confirm: { seconds: 0.3, peak: 0.22, layers: [bell(587, 0, 0.025), bell(880, 0.06, 0.06)] },
  back: { seconds: 0.25, peak: 0.18, layers: [bell(587, 0, 0.025), bell(440, 0.06, 0.045)] },
} as const satisfies Record<string, Recipe>;
