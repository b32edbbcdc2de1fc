/** Has a worker synthesise the clips, and keeps them as audio buffers. Effects come first, and music when it is wanted. */

import type { Order } from "../clips/clip-worker.ts";
import clipWorkerUrl from "../clips/clip-worker.ts?worker&url";
import type { Clip, ClipName } from "../clips/clips.ts";
import { SAMPLE_RATE } from "./sample-rate.ts";

interface Track {
  readonly kind: Clip["kind"];
  readonly buffer: AudioBuffer;
}

export class ClipCache {
  private readonly tracks = new Map<ClipName, Track>();
  /** What a worker has been asked for, whether or not it has come. */
  private readonly ordered = new Set<Order["piece"]>();
  /** One worker runs at a time. If its script fails to arrive, the cache is off until the next `open`. */
  private state: "off" | "idle" | "busy" = "off";

  open(): void {
    if (this.state === "off") this.state = "idle";
    this.order(null);
  }

  /** Undefined until it has been made. */
  get(name: ClipName): Track | undefined {
    if (name === "title" || name === "combat") this.order(name);
    return this.tracks.get(name);
  }

  /** Frees the largest clip. It is made again when it is next wanted. */
  dropTheme(): void {
    if (this.tracks.delete("title")) this.ordered.delete("title");
  }

  private order(piece: Order["piece"]): void {
    if (this.state !== "idle" || this.ordered.has(piece)) return;
    this.ordered.add(piece);
    this.state = "busy";
    const worker = new Worker(clipWorkerUrl, { type: "module" });
    worker.onerror = () => {
      this.ordered.delete(piece);
      this.state = "off";
    };
    worker.onmessage = ({ data: clip }: MessageEvent<Clip | null>) => {
      if (clip) return this.store(clip);
      this.state = "idle";
      // The combat loop is made ahead of need, so that it starts with the first enemy.
      if (piece === "title") this.order("combat");
    };
    worker.postMessage({ sampleRate: SAMPLE_RATE, piece } satisfies Order);
  }

  private store({ name, kind, sampleRate, channels }: Clip): void {
    const buffer = new AudioBuffer({
      sampleRate,
      length: channels[0].length,
      numberOfChannels: channels.length,
    });
    for (const [channel, samples] of channels.entries()) buffer.copyToChannel(samples, channel);
    this.tracks.set(name, { kind, buffer });
  }
}
