/**
 * Reads written music into notes. Time is in steps, sixteen to the bar, and pitch in MIDI semitones.
 *
 * A tune is notes with their lengths: `F#5:3 .:1 Bb4:4`, where `.` rests.
 * A figure has a character for each step, and repeats, following the chords: `0` to `6` climb the chord from its
 * root, `c` is the whole chord, `x` strikes a drum and `o` taps it, `-` holds and `.` rests.
 */
import { modulo } from "../math/scalar.ts";

export interface Section<Part extends string> {
  /** One for each bar, such as `Dm` or `Bb`. */
  readonly chords: string;
  readonly tunes?: Readonly<Partial<Record<Part, string>>>;
  readonly figures: Readonly<Partial<Record<Part, string>>>;
}

export interface Score<Part extends string> {
  readonly beatsPerMinute: number;
  readonly sections: readonly Section<Part>[];
}

export interface Note {
  readonly step: number;
  readonly steps: number;
  readonly pitch: number;
  readonly strength: number;
}

export const STEPS_PER_BEAT = 4;
export const OCTAVE = 12;
const STEPS_PER_BAR = 16;
const TAP_STRENGTH = 0.45;
const SCALE = "C D EF G A B";
const TRIADS = { major: [0, 4, 7], minor: [0, 3, 7] } as const;

export function stepsOf({ chords }: Section<string>): number {
  return chords.split(" ").length * STEPS_PER_BAR;
}

export function readTune(tune: string, sectionSteps: number): Note[] {
  const notes: Note[] = [];
  let step = 0;
  for (const word of tune.trim().split(/[\s|]+/)) {
    const [name, length] = word.split(":");
    const steps = Number(length);
    if (name !== ".") notes.push({ step, steps, pitch: pitchOf(name), strength: 1 });
    step += steps;
  }
  if (step !== sectionSteps) throw new Error(`A tune has ${step} steps, not ${sectionSteps}: ${tune}`);
  return notes;
}

/** Roots, and whole chords, are kept in the octave above `lowest`, so the harmony moves by the shortest way. */
export function readFigure(figure: string, section: Section<string>, lowest = "C4"): Note[] {
  const chords = section.chords.split(" ");
  const floor = pitchOf(lowest);
  const fold = (pitch: number): number => floor + modulo(pitch - floor, OCTAVE);
  const line = "".padEnd(stepsOf(section), figure);
  return [...line.matchAll(/[^.-]-*/g)].flatMap(({ 0: held, index: step }) => {
    const [mark] = held;
    const chord = chords[Math.floor(step / STEPS_PER_BAR)];
    const root = fold(semitonesOf(chord));
    const triad = chord.endsWith("m") ? TRIADS.minor : TRIADS.major;
    const note = { step, steps: held.length, pitch: 0, strength: mark === "o" ? TAP_STRENGTH : 1 };
    if (mark === "x" || mark === "o") return note;
    if (mark === "c") return triad.map((interval) => ({ ...note, pitch: fold(root + interval) }));
    const rung = Number(mark);
    return { ...note, pitch: root + triad[rung % triad.length] + OCTAVE * Math.floor(rung / triad.length) };
  });
}

function semitonesOf([letter, accidental]: string): number {
  return SCALE.indexOf(letter) + Number(accidental === "#") - Number(accidental === "b");
}

function pitchOf(name: string): number {
  return semitonesOf(name) + OCTAVE * (Number(name.at(-1)) + 1);
}
