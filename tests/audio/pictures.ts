/**
 * `npm run spectrograms -- out.png [name[:from-to] ...]` draws each clip's waveform over its spectrogram,
 * left to right and then down, and prints its levels. `from-to` is in seconds.
 */
import { writeFileSync } from "node:fs";
import { encode } from "fast-png";
import { SAMPLE_RATE } from "../../src/audio/playback/sample-rate.ts";
import { PITCHES, peakOf, rmsOf, spectrumAt } from "./measures.ts";
import { clipsAt } from "./studio.ts";

const WIDTH = 1600;
const WAVE_ROWS = 50;
const RANGE_DECIBELS = 60;

const [path, ...asked] = process.argv.slice(2);
const clips = new Map(Object.entries(clipsAt(SAMPLE_RATE)));
const names = asked.length > 0 ? asked : [...clips.keys()];
const across = Math.max(1, Math.floor(Math.sqrt(names.length / 2)));
const rowsPerPitch = across === 1 ? 3 : 1;
const tile = { width: Math.floor(WIDTH / across), height: WAVE_ROWS + PITCHES.length * rowsPerPitch + 4 };
const height = tile.height * Math.ceil(names.length / across);
const data = new Uint8ClampedArray(WIDTH * height * 3).fill(70);

for (const [index, each] of names.entries()) {
  const [name, from = 0, to = Infinity] = each.split(/[:-]/);
  const { channels, sampleRate } = clips.get(name);
  const samples = channels[0].subarray(from * sampleRate, to * sampleRate);
  const [left, top] = [(index % across) * tile.width, Math.floor(index / across) * tile.height];
  const paint = (x, y, colour) => data.set(colour, ((top + y) * WIDTH + left + x) * 3);
  const stride = samples.length / (tile.width - 4);
  for (let x = 0; x < tile.width - 4; x++) {
    const peak = peakOf(samples.subarray(x * stride, (x + 1) * stride));
    for (let y = 0; y < WAVE_ROWS; y++) paint(x, y, 1 - y / WAVE_ROWS < peak ? [90, 200, 130] : [0, 0, 0]);
    for (const [bin, power] of spectrumAt(samples, sampleRate, (x * stride) / sampleRate)
      .toReversed()
      .entries()) {
      const heat = 765 * (1 + (10 * Math.log10(power)) / RANGE_DECIBELS);
      for (let row = 0; row < rowsPerPitch; row++)
        paint(x, WAVE_ROWS + bin * rowsPerPitch + row, [heat, heat - 255, heat - 510]);
    }
  }
  console.log(each.padEnd(16), `peak ${peakOf(samples).toFixed(2)}  rms ${rmsOf(samples).toFixed(3)}`);
}
writeFileSync(path, encode({ width: WIDTH, height, data, channels: 3 }));
