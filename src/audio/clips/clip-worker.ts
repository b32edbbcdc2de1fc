/** A worker. Sent an order, it answers with each clip as a WAV file and then with null, and ends. */

import toWav from "audiobuffer-to-wav";
import type { PieceName } from "../../../assets/music/pieces.ts";
import { type Clip, makePiece, makeSounds } from "./clips.ts";
import { type Span, thinned } from "./takes.ts";

export interface ClipFile extends Pick<Clip, "name" | "kind"> {
  /** One for each take. */
  readonly spans: readonly Span[];
  readonly wav: Blob;
}

export interface Order {
  readonly sampleRate: number;
  /** One piece of music, or with null all the effects and loops. */
  readonly piece: PieceName | null;
}

self.onmessage = ({ data: { sampleRate, piece } }: MessageEvent<Order>) => {
  const clips = piece ? [makePiece(piece, sampleRate)] : makeSounds(sampleRate);
  for (const { name, kind, takes, channels } of clips) {
    const kept = channels.map((samples) => thinned(samples, takes, sampleRate));
    // A worker has no AudioBuffer, and this is all of one that the encoder reads.
    const buffer = {
      sampleRate,
      numberOfChannels: channels.length,
      getChannelData: (at: number) => kept[at].samples,
    };
    const wav = new Blob([toWav(buffer as AudioBuffer)]);
    self.postMessage({ name, kind, spans: kept[0].spans, wav } satisfies ClipFile);
  }
  self.postMessage(null);
  self.close();
};
