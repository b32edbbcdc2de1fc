import { expect, test } from "vitest";
import { INSTRUMENTS } from "../../assets/music/instruments.ts";
import { WARNINGS } from "../../assets/sounds/cockpit.ts";
import { LOOPS } from "../../assets/sounds/loops.ts";
import { SAMPLE_RATE } from "../../src/audio/playback/sample-rate.ts";
import { WEAPONS } from "../../src/game/tables/weapon-table.ts";
import { playNote } from "../../src/synth/fm.ts";
import { readFigure, readTune } from "../../src/synth/score.ts";
import { renderScore } from "../../src/synth/sequencer.ts";
import { synthesise } from "../../src/synth/synth.ts";
import { likeness, PITCHES, peakOf, rmsOf, spectrogramOf, spectrumAt, timbreOf } from "./measures.ts";
import { clipsAt } from "./studio.ts";

const CLIPS = clipsAt(SAMPLE_RATE);
const heard = (name) => spectrogramOf(CLIPS[name].channels[0], CLIPS[name].sampleRate);

/** The pair whose `measure` is most alike, and how alike. */
function closest(names, measure) {
  const measured = names.map(measure);
  return names
    .flatMap((a, i) => names.slice(0, i).map((b, j) => ({ a, b, alike: likeness(measured[i], measured[j]) })))
    .reduce((most, pair) => (pair.alike > most.alike ? pair : most));
}

test.each(Object.values(CLIPS))("$name is audible, within full scale and free of offset", (clip) => {
  for (const samples of clip.channels) {
    expect(rmsOf(samples)).toBeGreaterThan(0.015);
    expect(peakOf(samples)).toBeLessThan(1);
    expect(Math.abs(samples.reduce((sum, sample) => sum + sample) / samples.length)).toBeLessThan(0.01);
  }
});

test("every effect begins and ends at rest", () => {
  for (const clip of Object.values(CLIPS).filter(({ kind }) => kind === "effect"))
    for (const end of [0, -1]) expect(Math.abs(clip.channels[0].at(end)), clip.name).toBeLessThan(0.002);
});

test.each(Object.entries(LOOPS))("the %s loop played twice is the same as one twice as long", (_, recipe) => {
  for (const rate of [44100, 48000]) {
    // Noise has no phase to break, so a steady tone stands in for it and shows up its beats and filters.
    const layers = recipe.layers.map((layer) => (layer.wave === "noise" ? { ...layer, hertz: 500 } : layer));
    const tonal = { ...recipe, layers: layers.map((layer) => ({ ...layer, wave: "sine" })) };
    const once = synthesise(tonal, rate);
    const twice = synthesise({ ...tonal, seconds: 2 * recipe.seconds }, rate);
    expect(peakOf(twice.map((sample, at) => sample - once[at % once.length]))).toBeLessThan(1e-3);
  }
});

test("what rings past the end of a piece is heard at its start", () => {
  const section = { chords: "Am", tunes: { brass: ".:12 A4:4" }, figures: {} };
  const played = (...sections) => renderScore({ beatsPerMinute: 120, sections }, INSTRUMENTS, 8000)[0];
  const [once, twice] = [played(section), played(section, section)];
  expect(rmsOf(once.subarray(0, 400))).toBeGreaterThan(0.1);
  expect(peakOf(once.map((sample, at) => sample - twice[once.length + at]))).toBeLessThan(1e-6);
});

test("the warnings can be told apart by their spectra alone, without their rhythms", () => {
  const { alike, a, b } = closest([...Object.keys(WARNINGS), "target"], (name) => timbreOf(heard(name)));
  expect(alike, `${a} and ${b}`).toBeLessThan(0.6);
});

test("the missile warning stands 10 dB clear of all the pilot's own loops at once, at each of its notes", () => {
  const loops = ["rotor", "turbine", "wind", "boost", "rush", "strain", "rattle"].map((name) => heard(name));
  for (const hertz of [880, 1245]) {
    const bin = PITCHES.findIndex((pitch) => pitch > 0.98 * hertz);
    const noise = loops.flat().reduce((sum, frame) => sum + frame[bin], 0) / loops[0].length;
    expect(Math.max(...heard("missile").map((frame) => frame[bin]))).toBeGreaterThan(10 * noise);
  }
});

test("sounds that mean opposite things are unlike", () => {
  for (const pair of [
    ["strike", "deflected"],
    ["parry", "hurt"],
    ["paint", "lock"],
    ["windUp", "missile"],
  ])
    expect(closest(pair, (name) => timbreOf(heard(name))).alike, pair.join()).toBeLessThan(0.5);
});

test("no two weapons sound alike", () => {
  const { alike, a, b } = closest(Object.keys(WEAPONS), (name) => heard(name).flat().map(Math.sqrt));
  expect(alike, `${a} and ${b}`).toBeLessThan(0.8);
});

// At some depths FM cancels its own fundamental, and the part goes thin.
test.each(["bass", "brass", "horn", "flute", "guitar", "strings"])("%s: the fundamental is firm", (name) => {
  const { voice } = INSTRUMENTS[name];
  const bin = 40;
  const spectrum = spectrumAt(playNote(voice, PITCHES[bin] / voice.carrier.multiple, 1, 48000), 48000, 0.3);
  expect(spectrum[bin]).toBeGreaterThan(Math.max(...spectrum) / 2);
});

test("a tune is read into pitches, and must fill its bars", () => {
  expect(readTune("A4:4 .:4 | Bb4:2 F#5:6", 16)).toMatchObject([
    { step: 0, steps: 4, pitch: 69 },
    { step: 8, steps: 2, pitch: 70 },
    { step: 10, steps: 6, pitch: 78 },
  ]);
  expect(() => readTune("A4:15", 16)).toThrow("15 steps, not 16");
});

test("a figure follows the chords", () => {
  const pitches = (figure) => readFigure(figure, { chords: "Am F" }, "C4").map(({ pitch }) => pitch);
  expect(pitches("0---1---2---3---")).toEqual([69, 72, 76, 81, 65, 69, 72, 77]);
  expect(pitches("c---------------")).toEqual([69, 60, 64, 65, 69, 60]);
});
