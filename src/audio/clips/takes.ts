/** Distant sounds lose their treble. howler cannot filter one voice, so a sound is made in several takes, one for each range. */
import { Filter } from "../../synth/filter.ts";
import type { Samples } from "../../synth/synth.ts";

export const TAKES = [
  { fromMetres: 0, lowPassHertz: null },
  { fromMetres: 160, lowPassHertz: 3000 },
  { fromMetres: 380, lowPassHertz: 1200 },
  { fromMetres: 700, lowPassHertz: 500 },
] as const;

export function takesOf(samples: Samples, sampleRate: number): Samples[] {
  return TAKES.map(({ lowPassHertz }) => {
    const filter = new Filter(sampleRate);
    return lowPassHertz ? samples.map((sample) => filter.feed(sample, lowPassHertz).low) : samples;
  });
}
