/** The bar over a replay. */
import { button, chooser } from "../controls.ts";
import { h, withAttributes } from "../dom.ts";
import type { Page } from "../page.ts";
import { clockTime, shortcut } from "../parts.ts";

/** Slowest first. */
const SPEEDS = [1 / 4, 1 / 2, 1, 2, 4, 8];
/** The bar moves in this many steps, so that most frames leave the page alone. */
const BAR_STEPS = 400;

export interface Playback {
  speed: number;
  readonly isPlaying: boolean;
  readonly seconds: number;
  readonly lengthSeconds: number;
  /** Pauses or plays on. At the end, it starts again. */
  toggle(): void;
}

export interface ReplayActions {
  switchView(): void;
  leave(): void;
}

/** Refresh it for each frame. */
export function replayPage(playback: Playback, { switchView, leave }: ReplayActions): Page {
  const state = new Text();
  const time = new Text();
  const bar = withAttributes(document.createElement("progress"), {
    max: String(BAR_STEPS),
    "aria-label": "Replay",
  });
  const speed = chooser("Speed", {
    values: SPEEDS,
    get: () => playback.speed,
    set: (speed) => Object.assign(playback, { speed }),
    nameOf: (speed) => (speed < 1 ? `1/${1 / speed}x` : `${speed}x`),
    stopsAtEnds: true,
  });
  const toggle = (): void => playback.toggle();
  const controls = h(
    "nav",
    button(h("span.state", state), toggle, shortcut("fire")),
    speed.root,
    button("View", switchView, shortcut("view")),
    button("Back", leave, shortcut("pause")),
    h("span.aside", time),
  );
  return {
    screen: "replay",
    root: h("section.replay.fine", controls, bar),
    moves: { confirm: toggle, back: leave, left: () => speed.turn(-1), right: () => speed.turn(1) },
    shortcuts: { fire: toggle },
    refresh() {
      const { isPlaying, seconds, lengthSeconds } = playback;
      const steps = Math.round((BAR_STEPS * seconds) / lengthSeconds);
      if (bar.value !== steps) bar.value = steps;
      rewrite(state, isPlaying ? "Pause" : "Play");
      rewrite(time, `${clockTime(seconds)} / ${clockTime(lengthSeconds)}`);
    },
  };
}

function rewrite(node: Text, text: string): void {
  if (node.data !== text) node.data = text;
}
