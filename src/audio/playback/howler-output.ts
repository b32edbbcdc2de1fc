/** The mixer's output, through howler. Until the browser allows sound, and where there is none, nothing starts. */

import { Howl, Howler } from "howler";
import type { ClipFile, Order } from "../clips/clip-worker.ts";
import clipWorkerUrl from "../clips/clip-worker.ts?worker&url";
import type { ClipName } from "../clips/clips.ts";
import { LIMITER } from "./limiter.ts";
import type { Output, Tone, Voice } from "./mixer.ts";
import { SAMPLE_RATE } from "./sample-rate.ts";

/** Headroom, so that the limiter acts only on near blasts and crowded moments. */
const MASTER_VOLUME = 0.7;
/** howler gives a voice its panner up front only if this is not zero; adding one later restarts it with a click. */
const NEARLY_CENTRE = 1e-3;

/** Each call to howler sets timers, so a change smaller than the ear can tell is not passed on. */
const UNHEARD = { volumeShare: 0.03, rate: 0.005, pan: 0.02 } as const;

interface Track {
  readonly howl: Howl;
  readonly kind: ClipFile["kind"];
  readonly spans: ClipFile["spans"];
  /** Of each voice that is playing, by howler's id. */
  readonly pans: Map<number, number>;
}

/** howler would make its context at the device's rate, so it is given one. */
function createMix(): Pick<typeof Howler, "ctx" | "masterGain"> & { state: string } {
  const ctx = new AudioContext({ sampleRate: SAMPLE_RATE });
  const masterGain = new GainNode(ctx);
  masterGain.connect(new DynamicsCompressorNode(ctx, LIMITER)).connect(ctx.destination);
  // Nothing is played unless the context runs, so howler must never hold a call back to wait for it.
  return { ctx, masterGain, state: "running" };
}

export class HowlerOutput implements Output {
  private readonly tracks = new Map<ClipName, Track>();
  /** Music goes on from where it was stopped. */
  private readonly resumeSeconds = new Map<ClipName, number>();
  private isOpened = false;
  /** What a worker has been asked for, whether or not it has come. */
  private readonly ordered = new Set<Order["piece"]>();
  /** After a worker's script has failed to arrive, only a key or a touch asks again. */
  private mayOrder = false;
  /** No worker is running. */
  private isIdle = true;

  get nowSeconds(): number {
    return Howler.ctx?.currentTime ?? 0;
  }

  /** Call from each key press or touch: only then may a page start its sound, or take it back after a phone call. */
  unlock(): void {
    if (!this.isOpened) this.open();
    if (!Howler.ctx) return;
    this.mayOrder = true;
    this.order(null);
    // With no device this is refused or never settles, and the game goes on without.
    if (Howler.ctx.state !== "running") Howler.ctx.resume().catch(() => undefined);
  }

  start(sound: ClipName, take: number, tone: Tone): Voice | null {
    const track = this.tracks.get(sound);
    // Music is made when it is first wanted, and the effects come before it.
    if (!track && (sound === "title" || sound === "combat") && this.isIdle) this.order(sound);
    // howler queues calls that it cannot serve yet and then plays them all at once, so they must not be made.
    if (!track || Howler.ctx.state !== "running") return null;
    const { howl, kind, spans, pans } = track;
    const span = spans[take];
    const takeSeconds = span.seconds / span.rate;
    const id = howl.play(String(take));
    // Whenever howler reuses a voice, it centres all the others of that sound.
    for (const [other, pan] of pans) {
      if (howl.playing(other)) howl.stereo(pan, other);
      else pans.delete(other);
    }
    const resumeSeconds = this.resumeSeconds.get(sound);
    if (resumeSeconds) howl.seek(resumeSeconds, id);
    if (kind === "music") this.prepareForFight();

    let lastRate = 0;
    let lastVolume = 0;
    const tune = ({ volume, pan, rate }: Tone): void => {
      if (Math.abs(volume - lastVolume) > UNHEARD.volumeShare * volume) {
        howl.volume(volume, id);
        lastVolume = volume;
      }
      if (kind === "music") return;
      if (Math.abs(rate - lastRate) > UNHEARD.rate) {
        howl.rate(rate * span.rate, id);
        lastRate = rate;
      }
      if (Math.abs(pan - (pans.get(id) ?? Infinity)) > UNHEARD.pan) {
        howl.stereo(pan, id);
        pans.set(id, pan);
      }
    };
    const stop = (): void => {
      if (kind === "music") this.resumeSeconds.set(sound, howl.seek(id) % takeSeconds);
      howl.stop(id);
      if (kind === "music") this.prepareForFight();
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
    try {
      Object.assign(Howler, createMix());
    } catch {
      Howler.usingWebAudio = false;
    }
    Howler.volume(MASTER_VOLUME);
  }

  /** The combat loop is made ahead of need. The theme is a third of all the sound, so it is not kept while that plays. */
  private prepareForFight(): void {
    if (this.isIdle) this.order("combat");
    const theme = this.tracks.get("title")?.howl;
    if (!theme || theme.playing() || !this.tracks.get("combat")?.howl.playing()) return;
    theme.unload();
    this.tracks.delete("title");
    this.ordered.delete("title");
  }

  private order(piece: Order["piece"]): void {
    if (!this.mayOrder || this.ordered.has(piece)) return;
    this.ordered.add(piece);
    this.isIdle = false;
    const worker = new Worker(clipWorkerUrl, { type: "module" });
    worker.onerror = () => {
      this.ordered.delete(piece);
      this.mayOrder = false;
      this.isIdle = true;
    };
    worker.onmessage = ({ data }: MessageEvent<ClipFile | null>) => {
      if (data) this.load(data);
      else this.isIdle = true;
    };
    worker.postMessage({ sampleRate: Howler.ctx.sampleRate, piece } satisfies Order);
  }

  private load({ name, kind, spans, wav }: ClipFile): void {
    const src = URL.createObjectURL(wav);
    const sprites = spans.map(({ startSeconds, seconds }, take) => [
      take,
      [startSeconds * 1000, seconds * 1000],
    ]);
    // A voice starts before it can be tuned, so it starts at no volume.
    const howl = new Howl({
      src,
      format: ["wav"],
      sprite: Object.fromEntries(sprites),
      loop: kind !== "effect",
      volume: 0,
    });
    howl.once("load", () => {
      URL.revokeObjectURL(src);
      if (kind !== "music") howl.stereo(NEARLY_CENTRE);
      this.tracks.set(name, { howl, kind, spans, pans: new Map() });
    });
  }
}
