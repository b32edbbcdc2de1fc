/** Save clip: plays the last ten seconds of a replay again, and films the game's canvases as it goes. */
import { STEPS_PER_SECOND } from "../../game/state/world.ts";
import { element } from "../../ui/dom.ts";
import { clockTime } from "../../ui/parts.ts";
import type { ClipRecorder } from "../../ui/replay/playback.ts";
import type { Replay } from "./replay.ts";

const CLIP_TICKS = 10 * STEPS_PER_SECOND;
const FRAME_RATE = 30;
const TICKS_PER_FRAME = STEPS_PER_SECOND / FRAME_RATE;
/** Video pixels for each of the HUD's. Video stores colour for 2 x 2 blocks, so only an even scale keeps edges crisp. */
const SCALE = { usual: 4, wide: 2 } as const;
const MOST_VIDEO_COLUMNS = 2048;

/** The clip ends at the playhead, where the replay is left paused. */
export function clipRecorder(replay: Replay): ClipRecorder {
  return async (onProgress, signal) => {
    const endTick = replay.tick;
    const startTick = Math.max(replay.startTick, endTick - CLIP_TICKS);
    if (endTick - startTick < STEPS_PER_SECOND)
      throw new Error("a clip ends at the playhead, so play on a little first");
    replay.isPlaying = false;
    const { startVideo } = await import("./video-encoder.ts").catch((cause: Error) => {
      throw new Error("the video encoder could not be downloaded", { cause });
    });
    const { canvas, capture } = screenCapture();
    const video = await startVideo(canvas, FRAME_RATE);
    if (!video) throw new Error(isSecureContext ? "this browser cannot encode video" : "video needs HTTPS");
    try {
      for (let tick = startTick + TICKS_PER_FRAME; tick <= endTick; tick += TICKS_PER_FRAME) {
        signal.throwIfAborted();
        replay.seek(tick);
        // The game's own frame callback is already waiting, so it draws before this one runs.
        await new Promise(requestAnimationFrame);
        capture();
        await video.addFrame();
        onProgress((tick - startTick) / (endTick - startTick));
      }
      const time = clockTime(endTick / STEPS_PER_SECOND).replace(":", "m");
      return await video.finish(`ridgeline-${replay.flightView.world.spec.seed}-${time}s`);
    } catch (error) {
      await video.cancel();
      throw error;
    } finally {
      replay.seek(endTick);
    }
  };
}

/** A canvas onto which `capture` copies the world and the HUD, enlarged without smoothing. */
function screenCapture(): { canvas: HTMLCanvasElement; capture(): void } {
  const [world, hud] = [element<HTMLCanvasElement>("world"), element<HTMLCanvasElement>("hud")];
  const scale = hud.width * SCALE.usual <= MOST_VIDEO_COLUMNS ? SCALE.usual : SCALE.wide;
  const size = { width: hud.width * scale, height: hud.height * scale };
  const canvas = Object.assign(document.createElement("canvas"), size);
  const context = canvas.getContext("2d", { alpha: false });
  if (!context) throw new Error("this browser cannot draw on a canvas");
  context.imageSmoothingEnabled = false;
  return {
    canvas,
    capture() {
      for (const layer of [world, hud]) context.drawImage(layer, 0, 0, size.width, size.height);
    },
  };
}
