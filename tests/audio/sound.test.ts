import { expect, test } from "vitest";
import { SOUNDS } from "../../assets/sounds.ts";
import { cueFor } from "../../src/audio/cues.ts";
import { synthesise } from "../../src/audio/synth.ts";
import { arena } from "../fixtures.ts";

test.each(Object.entries(SOUNDS))("%s is audible, does not clip, and ends without a click", (_, recipe) => {
  for (const rate of [22050, 48000]) {
    const samples = synthesise(recipe, rate);
    expect(Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length)).toBeGreaterThan(
      0.02,
    );
    expect(samples.every((sample) => Math.abs(sample) < 0.9)).toBe(true);
    const steepest = samples
      .slice(1)
      .reduce((most, sample, at) => Math.max(most, Math.abs(sample - samples[at])), 0);
    expect(Math.abs(samples.at(-1) - samples[0])).toBeLessThan(recipe.isLoop ? steepest : 0.01);
  }
});

test("an explosion is heard from its side, across the seam, and more faintly from afar", () => {
  const { player } = arena();
  const cueAt = (x) => cueFor({ type: "destroyed", position: [x, 30, 0] }, player);
  expect(cueAt(100).pan).toBeGreaterThan(0.5);
  expect(cueAt(5020).pan).toBeLessThan(-0.5);
  expect(cueAt(800).volume).toBeLessThan(cueAt(5020).volume / 2);
});
