/** A worker. Sent the device's sample rate, it answers with each clip as a WAV file, and ends. */
import toWav from "audiobuffer-to-wav";
import { type Clip, makeClips } from "./clips.ts";

export interface ClipFile extends Pick<Clip, "name" | "kind" | "takes"> {
  readonly takeSeconds: number;
  readonly wav: Blob;
}

self.onmessage = ({ data: deviceRate }: MessageEvent<number>) => {
  for (const { name, kind, takes, sampleRate, channels } of makeClips(deviceRate)) {
    // A worker has no AudioBuffer, and this is all of one that the encoder reads.
    const buffer = {
      sampleRate,
      numberOfChannels: channels.length,
      getChannelData: (at: number) => channels[at],
    };
    const wav = new Blob([toWav(buffer as AudioBuffer)]);
    self.postMessage({
      name,
      kind,
      takes,
      takeSeconds: channels[0].length / takes / sampleRate,
      wav,
    } satisfies ClipFile);
  }
  self.close();
};
