/** A worker. Sent an order, it answers with each clip and then with null, and ends. */

import type { PieceName } from "../../../assets/music/pieces.ts";
import { makePiece, makeSounds } from "./clips.ts";

export interface Order {
  readonly sampleRate: number;
  /** One piece of music, or with null all the effects and loops. */
  readonly piece: PieceName | null;
}

self.onmessage = ({ data: { sampleRate, piece } }: MessageEvent<Order>) => {
  for (const clip of piece ? [makePiece(piece, sampleRate)] : makeSounds(sampleRate))
    self.postMessage(clip, { transfer: clip.channels.map(({ buffer }) => buffer) });
  self.postMessage(null);
  self.close();
};
