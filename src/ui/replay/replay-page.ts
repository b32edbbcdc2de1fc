/** The timeline and the controls over a replay. While it plays, or the HUD is off, they fade out until the player next does something. */
import { STEPS_PER_SECOND } from "../../game/state/world.ts";
import type { Action } from "../../input/bindings.ts";
import { button, chooser } from "../controls.ts";
import { type Child, h } from "../dom.ts";
import type { Page } from "../page.ts";
import { shortcut } from "../parts.ts";
import { ClipSaver } from "./clip-saver.ts";
import { orbitControls } from "./orbit-controls.ts";
import type { ClipRecorder, Playback } from "./playback.ts";
import { timeline } from "./timeline.ts";
import "./replay.css";

/** Slowest first. */
const SPEEDS = [1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8];
const SKIP_SECONDS = 5;
const IDLE_MILLISECONDS = 3000;

export interface ReplayActions {
  readonly recordClip: ClipRecorder;
  leave(): void;
}

/** Refresh it for each frame. */
export function replayPage(playback: Playback, { recordClip, leave }: ReplayActions): Page {
  const clip = new ClipSaver(recordClip);
  const line = timeline(playback);
  const picture = h("div.picture");
  const playLabel = h("span.play-label");
  const viewLabel = h("span.view-label");
  const shortcuts: Partial<Record<Action, () => void>> = {};
  let lastInputTime = performance.now();

  const wake = (): void => {
    lastInputTime = performance.now();
  };
  /** The replay is not to be disturbed while a clip is being saved. */
  const guarded = (act: () => void) => (): void => {
    wake();
    if (clip.isSaving) return;
    clip.dismiss();
    act();
  };
  const command = (label: Child, action: Action, act: () => void): HTMLElement => {
    shortcuts[action] = guarded(act);
    return button(label, guarded(act), shortcut(action));
  };
  const skip = (seconds: number) => () => playback.seek(playback.tick + seconds * STEPS_PER_SECOND);
  const back = (): void => (clip.isSaving ? clip.cancel() : leave());

  const speed = chooser("Speed", {
    values: SPEEDS,
    get: () => playback.speed,
    set: (speed) => Object.assign(playback, { speed }),
    nameOf: (speed) => (speed < 1 ? `1/${1 / speed}x` : `${speed}x`),
    stopsAtEnds: true,
  });
  const steppers = orbitControls(playback, picture);
  const controls = h(
    "nav",
    h(
      "div",
      command(playLabel, "fire", () => playback.toggle()),
      speed.root,
      command(`-${SKIP_SECONDS}s`, "strafeLeft", skip(-SKIP_SECONDS)),
      command(`+${SKIP_SECONDS}s`, "strafeRight", skip(SKIP_SECONDS)),
      command("Last kill", "lower", () => playback.jumpToKill(-1)),
      command("Next kill", "higher", () => playback.jumpToKill(1)),
    ),
    h(
      "div",
      command(viewLabel, "view", () => playback.nextView()),
      ...steppers,
      command("HUD", "hook", () => Object.assign(playback, { showsHud: !playback.showsHud })),
      command("Save clip", "missile", () => clip.save()),
      button("Back", back, shortcut("pause")),
    ),
  );
  const root = h("section.replay.fine", picture, clip.root, h("div.bar", line.root, controls));
  for (const type of ["pointermove", "pointerdown", "focusin"]) root.addEventListener(type, wake);

  return {
    root,
    moves: {
      confirm: guarded(() => playback.toggle()),
      back,
      left: guarded(() => speed.turn(-1)),
      right: guarded(() => speed.turn(1)),
    },
    shortcuts,
    leave: () => clip.cancel(),
    refresh() {
      const { isPlaying, showsHud, view, orbit } = playback;
      line.refresh();
      setText(playLabel, isPlaying ? "Pause" : "Play");
      setText(viewLabel, view);
      if (!orbit && steppers.some((each) => each === document.activeElement))
        viewLabel.closest("button")?.focus();
      for (const stepper of steppers) stepper.toggleAttribute("hidden", !orbit);
      const isIdle = performance.now() - lastInputTime > IDLE_MILLISECONDS;
      root.classList.toggle("idle", isIdle && (isPlaying || !showsHud) && !clip.isSaving);
      root.classList.toggle("orbiting", orbit !== null);
      root.classList.toggle("saving", clip.isSaving);
    },
  };
}

function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}
