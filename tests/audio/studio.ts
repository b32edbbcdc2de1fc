/** An output for the mixer that only takes notes, and a way to play those notes back into samples. */
import { PIECES } from "../../assets/music/pieces.ts";
import { makePiece, makeSounds } from "../../src/audio/clips/clips.ts";

export function clipsAt(sampleRate) {
  const pieces = Object.keys(PIECES).map((name) => makePiece(name, sampleRate));
  return Object.fromEntries([...makeSounds(sampleRate), ...pieces].map((clip) => [clip.name, clip]));
}

export class Studio {
  nowSeconds = 0;
  voices = [];

  /** `secondsOf` gives a sound's length, and Infinity for a loop. */
  constructor(secondsOf = () => 1) {
    this.secondsOf = secondsOf;
  }

  get playing() {
    return this.voices.filter(({ endSeconds }) => endSeconds > this.nowSeconds);
  }

  start(sound, tone) {
    const { nowSeconds } = this;
    const voice = {
      sound,
      tone,
      startSeconds: nowSeconds,
      endSeconds: nowSeconds + this.secondsOf(sound) / tone.rate,
      tune: (next) => Object.assign(voice, { tone: next }),
      stop: () => Object.assign(voice, { endSeconds: this.nowSeconds }),
    };
    this.voices.push(voice);
    return voice;
  }

  /** One ear's worth of all that was played, with every voice turned fully toward it. */
  mixDown(clips, sampleRate) {
    const mix = new Float32Array(this.nowSeconds * sampleRate);
    for (const { sound, tone, startSeconds, endSeconds } of this.voices) {
      const [samples] = clips[sound].channels;
      const stride = (tone.rate * clips[sound].sampleRate) / sampleRate;
      const first = Math.ceil(startSeconds * sampleRate);
      for (let at = first; at < Math.min(mix.length, endSeconds * sampleRate); at++)
        mix[at] += tone.volume * samples[Math.floor((at - first) * stride) % samples.length];
    }
    return mix;
  }
}
