/** Encodes a canvas, frame by frame, as a video file: H.264 in MP4 where the browser can, and otherwise WebM. */
import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  type VideoCodec,
  WebMOutputFormat,
} from "mediabunny";

/** Best first. Every chat app plays H.264 ("avc"). */
const CODECS: VideoCodec[] = ["avc", "vp9", "vp8"];
/** Ten seconds come to about 7 MB, under the 10 MB that the strictest chat apps take. */
const BITS_PER_SECOND = 5_500_000;

export interface VideoWriter {
  /** Adds the canvas as it is now. */
  addFrame(): Promise<void>;
  /** `name` has no extension. */
  finish(name: string): Promise<File>;
  cancel(): Promise<void>;
}

/** Null if the browser can encode no video of the canvas's size. */
export async function startVideo(canvas: HTMLCanvasElement, frameRate: number): Promise<VideoWriter | null> {
  const { width, height } = canvas;
  const codec = await getFirstEncodableVideoCodec(CODECS, { width, height, bitrate: BITS_PER_SECOND });
  if (!codec) return null;
  // "Fast start" puts the index first, which lets a chat app preview the file as it downloads.
  const format = codec === "avc" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec, bitrate: BITS_PER_SECOND });
  output.addVideoTrack(source, { frameRate });
  await output.start();
  let frames = 0;
  return {
    addFrame: () => source.add(frames++ / frameRate, 1 / frameRate),
    async finish(name) {
      await output.finalize();
      return new File([output.target.buffer ?? ""], name + format.fileExtension, { type: format.mimeType });
    },
    cancel: () => output.cancel(),
  };
}
