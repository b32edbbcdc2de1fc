/** The combat loop, in E minor: a riff, the charge, a long-breathed answer, a lull, and the charge with full band. */
import type { Score } from "../../src/synth/score.ts";
import { DOWNBEAT, type Part } from "./instruments.ts";

const CALL = "E5:2 .:1 E5:1 .:2 B4:2 E5:2 F#5:2 G5:4";
const CHARGE = {
  chords: "Em Em C D Em Em F B",
  tunes: {
    guitar: `${CALL} | F#5:3 E5:3 D5:2 B4:8 | C5:2 .:1 C5:1 .:2 G4:2 C5:2 D5:2 E5:4 | F#5:3 E5:3 D5:2 A5:8 |
             ${CALL} | A5:3 G5:3 F#5:2 B5:8 | C6:3 A5:3 F5:2 A5:3 F5:3 C5:2         | B4:4 D#5:4 F#5:4 B5:4`,
  },
};
const DRIVE = {
  bass: "0-003-00-03-002-",
  stab: "c-.c-.c-........",
  kick: "x..x..x...x.....",
  snare: `${"....x.......x...".repeat(3)}....x..o.ox.xoxx`,
  hat: "x.xo",
  cymbal: DOWNBEAT,
};

export const COMBAT: Score<Part> = {
  beatsPerMinute: 144,
  sections: [
    { chords: "Em Em Em F", figures: DRIVE },
    { ...CHARGE, figures: DRIVE },
    {
      chords: "Am Am Em Em C D B B",
      tunes: {
        brass: `A4:12 G4:2 A4:2 | C5:6 B4:6 A4:4  | G4:12 F#4:2 G4:2  | B4:6 G4:6 E4:4 |
                E4:6 G4:6 C5:4  | D5:6 A4:6 F#4:4 | D#4:6 F#4:6 A4:4 | B4:12 .:4`,
      },
      figures: { ...DRIVE, bass: "0-000-000-003-2-", stab: ".", strings: "c---------------", kick: "x..." },
    },
    {
      chords: "Em F Em B",
      figures: {
        bass: "0--0--0---------",
        strings: "c---------------",
        bell: "0232",
        tom: "x..x..x...o.o.x.",
        snare: "o.o.o.o.ooooxxxx".padStart(64, "."),
      },
    },
    { ...CHARGE, figures: { ...DRIVE, bell: "3543", strings: "c---------------" } },
  ],
};
