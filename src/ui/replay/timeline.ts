/** The replay's timeline: kills are marked above its track, and hits taken below. Clicking or dragging on it seeks. */

import { STEP_SECONDS } from "../../game/state/world.ts";
import { lerp } from "../../math/scalar.ts";
import { h, withAttributes } from "../dom.ts";
import { clockTime } from "../parts.ts";
import type { Playback } from "./playback.ts";

/** Positions are rounded to this many, so that most frames leave the page alone and a long flight has few marks. */
const POSITIONS = 500;

export interface Timeline {
  readonly root: HTMLElement;
  /** Call it for each frame. */
  refresh(): void;
}

export function timeline(playback: Playback): Timeline {
  const { startTick, endTick, killTicks, hitTicks } = playback;
  const positionOf = (tick: number): string =>
    String(Math.round((POSITIONS * (tick - startTick)) / Math.max(1, endTick - startTick)) / POSITIONS);
  const marks = (selector: string, ticks: readonly number[]): HTMLElement[] =>
    [...new Set(ticks.map(positionOf))].map((at) => withAttributes(h(selector), { style: `--at: ${at}` }));
  const playhead = h("i.playhead");
  const track = withAttributes(
    h("div.track", ...marks("i.kill", killTicks), ...marks("i.hit", hitTicks), playhead),
    {
      role: "progressbar",
      "aria-label": `Timeline: ${killTicks.length} kills, ${hitTicks.length} hits taken`,
      "aria-valuemax": String(Math.floor(endTick * STEP_SECONDS)),
    },
  );
  const time = h("span.time");
  const seekTo = ({ clientX }: PointerEvent): void => {
    const { left, width } = track.getBoundingClientRect();
    playback.seek(lerp(startTick, endTick, (clientX - left) / width));
  };

  let wasPlaying = false;
  track.addEventListener("pointerdown", (event) => {
    track.setPointerCapture(event.pointerId);
    wasPlaying = playback.isPlaying;
    playback.isPlaying = false;
    seekTo(event);
  });
  track.addEventListener("pointermove", (event) => track.hasPointerCapture(event.pointerId) && seekTo(event));
  track.addEventListener("lostpointercapture", () => {
    playback.isPlaying = wasPlaying && playback.tick < endTick;
  });

  return {
    root: h("div.timeline", time, track, h("span.time.aside", clockTime(endTick * STEP_SECONDS))),
    refresh() {
      const position = positionOf(playback.tick);
      if (track.style.getPropertyValue("--at") !== position) track.style.setProperty("--at", position);
      const seconds = playback.tick * STEP_SECONDS;
      const text = clockTime(seconds);
      if (time.textContent === text) return;
      time.textContent = text;
      withAttributes(track, { "aria-valuenow": String(Math.floor(seconds)), "aria-valuetext": text });
    },
  };
}
