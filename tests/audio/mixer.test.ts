import { expect, test } from "vitest";
import { centred } from "../../src/audio/flight/cues.ts";
import { Mixer, MOST_VOICES, RANK } from "../../src/audio/playback/mixer.ts";
import { Studio } from "./studio.ts";

function desk(seconds) {
  const studio = new Studio(() => seconds);
  const mixer = new Mixer(studio);
  const hold = (forSeconds, loops) => {
    for (let frame = 0; frame < forSeconds * 60; frame++) {
      studio.nowSeconds += 1 / 60;
      mixer.hold(loops);
    }
  };
  return { studio, mixer, hold, sounds: () => studio.playing.map(({ sound }) => sound) };
}

test("with every voice taken, a warning ousts the faintest noise, and no noise ousts it", () => {
  const { mixer, sounds } = desk(1);
  const din = (name, volume) => mixer.play({ ...centred(name, RANK.world), volume });
  for (let index = 0; index < MOST_VOICES.effects; index++) din(`noise ${index}`, index === 5 ? 0.1 : 0.5);
  mixer.play({ ...centred("missile", RANK.warning), volume: 0.05 });
  expect(sounds()).not.toContain("noise 5");
  for (let index = 0; index < 100; index++) din(`louder ${index}`, 1);
  expect(sounds()).toContain("missile");
  expect(sounds()).toHaveLength(MOST_VOICES.effects);
});

test("a long burst keeps its latest shots, and two at one instant are one", () => {
  const { studio, mixer } = desk(10);
  for (const seconds of [0, 1, 2, 3, 4, 5, 5]) {
    studio.nowSeconds = seconds;
    mixer.play(centred("cannon"));
  }
  expect(studio.playing.map(({ startSeconds }) => startSeconds)).toEqual([2, 3, 4, 5]);
});

test("a loop fades in on one voice, and fades out and frees it when no longer asked for", () => {
  const { studio, hold } = desk(Infinity);
  const jet = { sound: "jet", volume: 1, pan: 0.5, rate: 1, lagSeconds: 0.2 };
  hold(0.1, [jet]);
  expect(studio.playing[0].tone.volume).toBeLessThan(0.5);
  hold(2, [jet]);
  expect(studio.voices).toMatchObject([{ tone: { volume: expect.closeTo(1) } }]);
  hold(0.1, []);
  expect(studio.playing[0].tone.volume).toBeGreaterThan(0.5);
  hold(2, []);
  expect(studio.playing).toEqual([]);
});

test("loops are capped, the first asked for winning, and silence stops them all", () => {
  const { mixer, hold, sounds } = desk(Infinity);
  const loop = (sound, sourceId) => ({ sound, sourceId, volume: 1, pan: 0, rate: 1, lagSeconds: 0.1 });
  hold(1, [loop("rotor"), ...Array.from({ length: 40 }, (_, id) => loop("motor", id))]);
  expect(sounds()).toHaveLength(MOST_VOICES.loops);
  expect(sounds()).toContain("rotor");
  mixer.silence();
  expect(sounds()).toEqual([]);
});
