/** The mixer's output, through howler. Until the browser allows sound, and where there is none, nothing starts. */
import { Howl, Howler } from "howler";
import type { ClipFile } from "../clips/clip-worker.ts";
import clipWorkerUrl from "../clips/clip-worker.ts?worker&url";
import type { ClipName } from "../clips/clips.ts";
import { LIMITER } from "./limiter.ts";
import type { Output, Tone, Voice } from "./mixer.ts";

/** Headroom, so that the limiter acts only on near blasts and crowded moments. */
const MASTER_VOLUME = 0.7;
/** howler gives a voice its panner up front only if this is not zero; adding one later restarts it with a click. */
const NEARLY_CENTRE = 1e-3;

/** Each call to howler sets timers, so a change smaller than the ear can tell is not passed on. */
const UNHEARD = { rate: 0.003, pan: 0.02 } as const;

interface Track {
  readonly howl: Howl;
  readonly kind: ClipFile["kind"];
  readonly takeSeconds: number;
  /** Of each voice that is playing, by howler's id. */
  readonly pans: Map<number, number>;
  /** Music goes on from where it was stopped. */
  resumeSeconds: number;
}

export class HowlerOutput implements Output {
  private readonly tracks = new Map<ClipName, Track>();
  private isOpened = false;
  private hasRequestedClips = false;

  get nowSeconds(): number {
    return Howler.ctx?.currentTime ?? 0;
  }

  /** Call from each key press or touch: only then may a page start its sound, or take it back after a phone call. */
  unlock(): void {
    if (!this.isOpened) this.open();
    if (!Howler.ctx) return;
    if (!this.hasRequestedClips) this.requestClips(Howler.ctx.sampleRate);
    // With no device this is refused or never settles, and the game goes on without.
    if (Howler.ctx.state !== "running") Howler.ctx.resume().catch(() => undefined);
  }

  start(sound: ClipName, take: number, tone: Tone): Voice | null {
    const track = this.tracks.get(sound);
    // howler queues calls that it cannot serve yet and then plays them all at once, so they must not be made.
    if (!track || Howler.ctx.state !== "running") return null;
    const { howl, kind, takeSeconds, pans } = track;
    const id = howl.play(String(take));
    // Whenever howler reuses a voice, it centres all the others of that sound.
    for (const [other, pan] of pans) {
      if (howl.playing(other)) howl.stereo(pan, other);
      else pans.delete(other);
    }
    if (track.resumeSeconds > 0) howl.seek(track.resumeSeconds, id);

    let lastRate = 0;
    const tune = ({ volume, pan, rate }: Tone): void => {
      howl.volume(volume, id);
      if (kind === "music") return;
      if (Math.abs(rate - lastRate) > UNHEARD.rate) {
        howl.rate(rate, id);
        lastRate = rate;
      }
      if (Math.abs(pan - (pans.get(id) ?? Infinity)) > UNHEARD.pan) {
        howl.stereo(pan, id);
        pans.set(id, pan);
      }
    };
    const stop = (): void => {
      if (kind === "music") track.resumeSeconds = howl.seek(id) % takeSeconds;
      howl.stop(id);
    };
    tune(tone);
    return {
      tune,
      stop,
      endSeconds: kind === "effect" ? this.nowSeconds + takeSeconds / tone.rate : Infinity,
    };
  }

  private open(): void {
    this.isOpened = true;
    Howler.autoSuspend = false;
    // howler's own unlocking would replace a context that is not at 44.1 kHz, and with it the limiter.
    Howler.autoUnlock = false;
    // Setting the volume makes the context, if there can be one.
    Howler.volume(MASTER_VOLUME);
    const { ctx, masterGain } = Howler;
    if (!ctx) return;
    // Nothing is played unless the context runs, so howler must never hold a call back to wait for it.
    Object.assign(Howler, { state: "running" });
    masterGain.disconnect();
    masterGain.connect(new DynamicsCompressorNode(ctx, LIMITER)).connect(ctx.destination);
  }

  private requestClips(sampleRate: number): void {
    this.hasRequestedClips = true;
    const worker = new Worker(clipWorkerUrl, { type: "module" });
    // Its script did not arrive, and the next key or touch asks again.
    worker.onerror = () => {
      this.hasRequestedClips = false;
    };
    worker.onmessage = ({ data }: MessageEvent<ClipFile>) => this.load(data);
    worker.postMessage(sampleRate);
  }

  private load({ name, kind, takes, takeSeconds, wav }: ClipFile): void {
    const src = URL.createObjectURL(wav);
    const milliseconds = takeSeconds * 1000;
    const spans = Array.from({ length: takes }, (_, take) => [take, [take * milliseconds, milliseconds]]);
    // A voice starts before it can be tuned, so it starts at no volume.
    const howl = new Howl({
      src,
      format: ["wav"],
      sprite: Object.fromEntries(spans),
      loop: kind !== "effect",
      volume: 0,
    });
    howl.once("load", () => {
      URL.revokeObjectURL(src);
      if (kind !== "music") howl.stereo(NEARLY_CENTRE);
      this.tracks.set(name, { howl, kind, takeSeconds, pans: new Map(), resumeSeconds: 0 });
    });
  }
}
