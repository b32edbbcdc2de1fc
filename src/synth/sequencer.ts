/** Renders a score as a stereo loop. Notes that ring past the end wrap round to the start, so the loop is seamless. */
import { type Patch, playNote } from "./fm.ts";
import { type Note, OCTAVE, readFigure, readTune, type Score, STEPS_PER_BEAT, stepsOf } from "./score.ts";
import { type Recipe, type Samples, scaleToPeak, synthesise } from "./synth.ts";

export interface Instrument {
  /** An FM patch for a pitched instrument, or a recipe for a drum. */
  readonly voice: Patch | Recipe;
  readonly gain: number;
  readonly pan: number;
  /** The lowest note of the octave in which its figures are played. */
  readonly lowest?: string;
  /** The gain of a delayed copy of the part, panned to the other side. It stands in for reverb, which OPL cards lacked. */
  readonly echoGain?: number;
}

const PEAK = 0.85;
const CONCERT_A = { pitch: 69, hertz: 440 } as const;
const ECHO_STEPS = 3;
/** A note is let go this much of a step early, so that a repeated one is heard to start again. */
const BREATH_STEPS = 0.25;

export function renderScore<Part extends string>(
  { beatsPerMinute, sections }: Score<Part>,
  instruments: Readonly<Record<Part, Instrument>>,
  sampleRate: number,
): Samples[] {
  const stepSeconds = 60 / beatsPerMinute / STEPS_PER_BEAT;
  const sampleAt = (step: number): number => Math.round(step * stepSeconds * sampleRate);
  const length = sampleAt(sections.reduce((steps, section) => steps + stepsOf(section), 0));
  const channels = [new Float32Array(length), new Float32Array(length)];

  for (const part of Object.keys(instruments) as Part[]) {
    const { voice, gain, pan, lowest, echoGain } = instruments[part];
    // A part repeats few different notes, so each is made once.
    const made = new Map<string, Samples>();
    const make = ({ pitch, steps }: Note): Samples =>
      "layers" in voice
        ? synthesise(voice, sampleRate)
        : playNote(voice, hertzOf(pitch), (steps - BREATH_STEPS) * stepSeconds, sampleRate);
    let firstStep = 0;
    for (const section of sections) {
      const tune = section.tunes?.[part];
      const notes = tune
        ? readTune(tune, stepsOf(section))
        : readFigure(section.figures[part] ?? ".", section, lowest);
      for (const note of notes) {
        const key = `${note.pitch}:${note.steps}`;
        const samples = made.get(key) ?? make(note);
        made.set(key, samples);
        const step = firstStep + note.step;
        addNote(channels, samples, sampleAt(step), gain * note.strength, pan);
        if (echoGain)
          addNote(channels, samples, sampleAt(step + ECHO_STEPS), gain * echoGain, -Math.sign(pan));
      }
      firstStep += stepsOf(section);
    }
  }
  scaleToPeak(channels, PEAK);
  return channels;
}

function hertzOf(pitch: number): number {
  return CONCERT_A.hertz * 2 ** ((pitch - CONCERT_A.pitch) / OCTAVE);
}

function addNote([left, right]: Samples[], samples: Samples, start: number, gain: number, pan: number): void {
  const leftGain = gain * Math.sqrt((1 - pan) / 2);
  const rightGain = gain * Math.sqrt((1 + pan) / 2);
  for (let index = 0, at = start % left.length; index < samples.length; index++, at++) {
    if (at === left.length) at = 0;
    left[at] += samples[index] * leftGain;
    right[at] += samples[index] * rightGain;
  }
}
