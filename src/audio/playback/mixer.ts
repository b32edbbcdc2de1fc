/** Allocates the limited voices. Effects are fire-and-forget. Loops are requested on every frame, and ease toward the request. */
import { ease } from "../../math/scalar.ts";
import type { ClipName, EffectName, LoopName } from "../clips/clips.ts";

export interface Tone {
  readonly volume: number;
  /** From -1, left, to 1, right. */
  readonly pan: number;
  /** The playback rate: 2 is an octave up. */
  readonly rate: number;
}

/** Voice stealing: when voices run out, a higher rank takes one from a lower. */
export const RANK = { world: 0, own: 1, news: 2, warning: 3 } as const;

export interface Cue extends Tone {
  readonly sound: EffectName;
  readonly rank: number;
  /** A distant sound has lost its treble above this. */
  readonly lowPassHertz?: number;
}

export interface Loop extends Tone {
  readonly sound: LoopName;
  /** The unit or shot that makes it, where several can make the same sound. */
  readonly sourceId?: number;
  /** How slowly it follows a change, and so fades in and out. */
  readonly lagSeconds: number;
}

export interface Voice {
  /** On the output's clock; Infinity for a loop. */
  readonly endSeconds: number;
  tune(tone: Tone): void;
  stop(): void;
}

export interface Output {
  readonly nowSeconds: number;
  /** Null when it cannot be played at present. */
  start(sound: ClipName, tone: Tone, lowPassHertz?: number): Voice | null;
}

export const MOST_VOICES = { effects: 16, ofOneSound: 4, loops: 14 } as const;
/** Copies of a sound that start closer together than this would only add up to a louder one. */
const TOGETHER_SECONDS = 0.03;
const INAUDIBLE_VOLUME = 0.004;

interface Effect {
  readonly cue: Cue;
  readonly voice: Voice;
  readonly startSeconds: number;
}

interface PlayingLoop {
  readonly voice: Voice;
  loop: Loop;
  tone: Tone;
}

export class Mixer {
  private effects: Effect[] = [];
  private readonly loops = new Map<string, PlayingLoop>();
  private heldSeconds = 0;

  constructor(private readonly output: Output) {}

  play(cue: Cue): void {
    if (cue.volume < INAUDIBLE_VOLUME) return;
    const now = this.output.nowSeconds;
    this.effects = this.effects.filter(({ voice }) => voice.endSeconds > now);
    const alike = this.effects.filter((effect) => effect.cue.sound === cue.sound);
    if (alike.some((each) => now - each.startSeconds < TOGETHER_SECONDS && each.cue.volume >= cue.volume))
      return;

    const isAtSoundLimit = alike.length >= MOST_VOICES.ofOneSound;
    if (isAtSoundLimit || this.effects.length >= MOST_VOICES.effects) {
      const least = (isAtSoundLimit ? alike : this.effects).reduce((a, b) =>
        keepScore(a, now) <= keepScore(b, now) ? a : b,
      );
      if (keepScore(least, now) > cue.rank + cue.volume) return;
      least.voice.stop();
      this.effects.splice(this.effects.indexOf(least), 1);
    }
    const voice = this.output.start(cue.sound, cue, cue.lowPassHertz);
    if (voice) this.effects.push({ cue, voice, startSeconds: now });
  }

  /** All the loops that should be heard, the most important first. Any other fades out. */
  hold(loops: readonly Loop[]): void {
    const seconds = this.output.nowSeconds - this.heldSeconds;
    this.heldSeconds += seconds;
    const wanted = new Map(loops.map((loop) => [`${loop.sound}:${loop.sourceId}`, loop]));
    for (const [key, playing] of this.loops) {
      playing.loop = wanted.get(key) ?? { ...playing.loop, volume: 0 };
      const glide = (name: keyof Tone): number =>
        ease(playing.tone[name], playing.loop[name], playing.loop.lagSeconds, seconds);
      playing.tone = { volume: glide("volume"), pan: glide("pan"), rate: glide("rate") };
      playing.voice.tune(playing.tone);
      if (Math.max(playing.tone.volume, playing.loop.volume) >= INAUDIBLE_VOLUME) continue;
      playing.voice.stop();
      this.loops.delete(key);
    }
    for (const [key, loop] of wanted) {
      if (this.loops.has(key) || this.loops.size >= MOST_VOICES.loops || loop.volume < INAUDIBLE_VOLUME)
        continue;
      const tone = { ...loop, volume: 0 };
      const voice = this.output.start(loop.sound, tone);
      if (voice) this.loops.set(key, { voice, loop, tone });
    }
  }

  silence(): void {
    for (const { voice } of [...this.effects, ...this.loops.values()]) voice.stop();
    this.effects = [];
    this.loops.clear();
  }
}

/** The effect with the lowest score is stolen first. Volume is at most 1, so it only breaks ties of rank, and it counts for less as the effect ends. */
function keepScore({ cue, voice, startSeconds }: Effect, nowSeconds: number): number {
  return cue.rank + (cue.volume * (voice.endSeconds - nowSeconds)) / (voice.endSeconds - startSeconds);
}
