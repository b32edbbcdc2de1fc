/** Distant sounds lose their treble. howler cannot filter one voice, so a sound is made in several takes, one for each range. */
import { Filter } from "../../synth/filter.ts";
import type { Samples } from "../../synth/synth.ts";

/** A dull take needs only one sample in every `thinning`, and is played that much more slowly. */
export const TAKES = [
  { fromMetres: 0, lowPassHertz: null, thinning: 1 },
  { fromMetres: 160, lowPassHertz: 3000, thinning: 1 },
  { fromMetres: 380, lowPassHertz: 1200, thinning: 2 },
  { fromMetres: 700, lowPassHertz: 500, thinning: 2 },
] as const;

/** Where a take lies in a file, and the playback rate that gives its true pitch. */
export interface Span {
  readonly startSeconds: number;
  readonly seconds: number;
  readonly rate: number;
}

/** Takes of equal length, end to end, without the samples that they do not need. */
export function thinned(
  joined: Samples,
  takes: number,
  sampleRate: number,
): { samples: Samples; spans: Span[] } {
  const length = joined.length / takes;
  const samples = new Float32Array(joined.length);
  let end = 0;
  const spans = TAKES.slice(0, takes).map(({ thinning }, take) => {
    const start = end;
    for (let at = 0; at < length; at += thinning) samples[end++] = joined[take * length + at];
    return { startSeconds: start / sampleRate, seconds: (end - start) / sampleRate, rate: 1 / thinning };
  });
  return { samples: samples.subarray(0, end), spans };
}

export function takesOf(samples: Samples, sampleRate: number): Samples[] {
  return TAKES.map(({ lowPassHertz }) => {
    const filter = new Filter(sampleRate);
    return lowPassHertz ? samples.map((sample) => filter.feed(sample, lowPassHertz).low) : samples;
  });
}
