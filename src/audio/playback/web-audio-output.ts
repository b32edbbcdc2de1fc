/** The mixer's output: a few Web Audio nodes for each voice. Until the browser allows sound, and where there is none, nothing starts. */

import type { ClipName } from "../clips/clips.ts";
import { ClipCache } from "./clip-cache.ts";
import { LIMITER } from "./limiter.ts";
import type { Output, Tone, Voice } from "./mixer.ts";
import { SAMPLE_RATE } from "./sample-rate.ts";

/** Headroom, so that the limiter acts only on near blasts and crowded moments. */
const MASTER_VOLUME = 0.7;
/** In decibels, as Web Audio takes it: a low-pass with no resonance. */
const FLAT_Q = -3;
/** A smaller change of volume, pan or rate is not heard, and is not worth a message to the audio thread. */
const LEAST_CHANGE = 0.002;

/** Null if the browser has no Web Audio, or refuses a context. */
function createMaster(): GainNode | null {
  try {
    const context = new AudioContext({ sampleRate: SAMPLE_RATE });
    const master = new GainNode(context, { gain: MASTER_VOLUME });
    master.connect(new DynamicsCompressorNode(context, LIMITER)).connect(context.destination);
    return master;
  } catch {
    return null;
  }
}

function adjust(parameter: AudioParam, value: number): void {
  if (Math.abs(parameter.value - value) > LEAST_CHANGE) parameter.value = value;
}

export class WebAudioOutput implements Output {
  private master: GainNode | null = null;
  private readonly clips = new ClipCache();
  /** Music goes on from where it was stopped. */
  private readonly resumeSeconds = new Map<ClipName, number>();
  private readonly playingMusic = new Set<ClipName>();

  get nowSeconds(): number {
    return this.master?.context.currentTime ?? 0;
  }

  /** Call from each key press or touch: only then may a page start its sound, or take it back after a phone call. */
  unlock(): void {
    this.master ??= createMaster();
    if (!this.master) return;
    this.clips.open();
    const context = this.master.context as AudioContext;
    // With no device this is refused or never settles, and the game goes on without.
    if (context.state !== "running") context.resume().catch(() => undefined);
  }

  start(sound: ClipName, tone: Tone, lowPassHertz?: number): Voice | null {
    const { master } = this;
    const track = this.clips.get(sound);
    // A suspended context would keep every sound, and play them all at once when it resumes.
    if (!track || master?.context.state !== "running") return null;

    const { context } = master;
    const { kind, buffer } = track;
    const source = new AudioBufferSourceNode(context, {
      buffer,
      loop: kind !== "effect",
      playbackRate: tone.rate,
    });
    const volume = new GainNode(context, { gain: tone.volume });
    const panner = new StereoPannerNode(context, { pan: tone.pan });
    const muffled = lowPassHertz
      ? source.connect(new BiquadFilterNode(context, { frequency: lowPassHertz, Q: FLAT_Q }))
      : source;
    muffled.connect(volume).connect(panner).connect(master);
    source.addEventListener("ended", () => panner.disconnect(), { once: true });

    const offsetSeconds = this.resumeSeconds.get(sound) ?? 0;
    const startSeconds = context.currentTime;
    source.start(0, offsetSeconds);
    if (kind === "music") this.noteMusic(sound, true);
    return {
      endSeconds: kind === "effect" ? startSeconds + buffer.duration / tone.rate : Infinity,
      tune(next) {
        adjust(volume.gain, next.volume);
        adjust(panner.pan, next.pan);
        adjust(source.playbackRate, next.rate);
      },
      stop: () => {
        source.stop();
        if (kind !== "music") return;
        this.resumeSeconds.set(sound, (offsetSeconds + context.currentTime - startSeconds) % buffer.duration);
        this.noteMusic(sound, false);
      },
    };
  }

  /** The theme is not kept in memory while only the combat loop plays. */
  private noteMusic(sound: ClipName, isPlaying: boolean): void {
    const { playingMusic } = this;
    if (isPlaying) playingMusic.add(sound);
    else playingMusic.delete(sound);
    if (playingMusic.has("combat") && !playingMusic.has("title")) this.clips.dropTheme();
  }
}
