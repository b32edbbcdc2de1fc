/** What the replay page needs of the replay that it controls. */
import type { Orbit } from "../../render/cameras/orbit.ts";
import type { View } from "../../render/cameras/viewpoint.ts";

export interface Playback {
  /** 1 is real time. */
  speed: number;
  isPlaying: boolean;
  showsHud: boolean;
  /** The playhead, from `startTick` to `endTick`. */
  readonly tick: number;
  readonly startTick: number;
  readonly endTick: number;
  readonly killTicks: readonly number[];
  readonly hitTicks: readonly number[];
  readonly view: View;
  /** The orbit camera's steering. Null in the other views. */
  readonly orbit: Orbit | null;
  /** Pauses or plays on. At the end, it starts again. */
  toggle(): void;
  /** A tick outside the flight means its nearer end. */
  seek(tick: number): void;
  /** Seeks to just before the next kill, or with -1 the previous one, if there is one. */
  jumpToKill(direction: 1 | -1): void;
  nextView(): void;
}

/** Makes a video of the seconds before the playhead. It rejects with an error whose message tells the player why not. */
export type ClipRecorder = (onProgress: (share: number) => void, signal: AbortSignal) => Promise<File>;
