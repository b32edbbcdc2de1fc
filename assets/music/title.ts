/** The title theme, in D minor: a dawn, the theme, a gentler tune in F, and the theme again with a horn under it. */
import type { Score } from "../../src/synth/score.ts";
import { DOWNBEAT, type Part } from "./instruments.ts";

const THEME = `A4:3 D5:3 E5:2 F5:6 E5:2   | E5:3 C5:3 G4:10          | Bb4:3 D5:3 F5:2 A5:6 G5:2 |
               F5:3 G5:3 F5:2 C5:8        | Bb4:3 D5:3 G5:2 Bb5:6 A5:2 | A5:3 F5:3 D5:2 A4:6 D5:2 |`;
const PAD = "c---------------";
const MARCH = {
  bass: "0--0--0-0--0--3-",
  strings: PAD,
  kick: "x.....x.x.......",
  snare: `${"....x.......x..o".repeat(3)}....x...x.ooxoxx`,
  hat: "x.o.x.o.x.o.x.oo",
  cymbal: DOWNBEAT,
};

export const TITLE: Score<Part> = {
  beatsPerMinute: 104,
  sections: [
    {
      chords: "Dm Bb Gm A",
      tunes: { horn: "A3:3 D4:3 E4:2 F4:8 | D4:16 | G3:3 Bb3:3 D4:2 G4:8 | E4:16" },
      figures: {
        bass: "0-----------0-0-",
        strings: PAD,
        bell: "0234532302345432",
        tom: "x.....o.x.......",
        snare: "o.o.ooooxoxx".padStart(64, "."),
      },
    },
    {
      chords: "Dm C Bb F Gm Dm Bb A",
      tunes: { brass: `${THEME} F5:6 E5:2 D5:4 F5:4 | E5:12 .:4` },
      figures: MARCH,
    },
    {
      chords: "Bb C Am Dm Gm C F A",
      tunes: {
        flute: `F5:8 D5:4 F5:4  | G5:8 E5:4 G5:4       | A5:6 C6:2 A5:4 E5:4 | F5:12 E5:2 D5:2 |
                D5:8 G5:4 Bb5:4 | C6:6 Bb5:2 G5:4 E5:4 | A5:8 G5:4 F5:4      | E5:8 C#5:4 E5:4`,
      },
      figures: {
        bass: "0-----2-3-----2-",
        strings: PAD,
        bell: "0.2.3.4.5.4.3.2.",
        kick: "x.........o.....",
        hat: "..o...x.",
        tom: "x.o.x.xx".padStart(128, "."),
      },
    },
    {
      chords: "Dm C Bb F Gm Dm A Dm",
      tunes: {
        brass: `${THEME} E5:3 F5:3 G5:2 E5:4 C#5:4 | D5:12 .:4`,
        horn: "F4:8 A4:8 | G4:8 E4:8 | F4:8 D4:8 | A4:16 | G4:8 D4:8 | F4:16 | E4:8 A4:8 | F4:12 .:4",
      },
      figures: { ...MARCH, bell: "3453" },
    },
  ],
};
