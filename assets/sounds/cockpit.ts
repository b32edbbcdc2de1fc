/**
 * What the pilot hears in the headset and through the hull. The tones differ in register, timbre, contour and
 * rhythm at once: good news is pure and rises, and bad news buzzes.
 */
import type { Layer, Recipe } from "../../src/audio/synth.ts";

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
  lock: { seconds: 0.42, peak: 0.2, layers: [pip(1760, 0, 0.03), pip(1760, 0.06, 0.03), pip(2349, 0.12, 0.2)] },
  evaded: { seconds: 0.6, peak: 0.22, layers: [{ wave: "sine", gain: 0.4, hertz: [520, 1040], attackSeconds: 0.03, holdSeconds: 0.15, fadeSeconds: 0.08 }] },
} as const satisfies Record<string, Recipe>;

// biome-ignore format: a line for each sound
export const COCKPIT = {
  target: { seconds: 0.05, peak: 0.1, layers: [pip(1480, 0, 0.012)] },
  select: { seconds: 0.12, peak: 0.22, layers: [click(1400, 0), click(700, 0.055)] },
  strike: { seconds: 0.1, peak: 0.22, layers: [{ wave: "sine", gain: 0.7, hertz: [2900, 2500], fm: { ratio: 0.63, radians: 1.5 }, fadeSeconds: 0.018 }] },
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
