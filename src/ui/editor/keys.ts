/** The editor's keys. While it is open they are all its own, and none reaches the game. */
import { type Clip, copy, move, paste, remove, turn } from "../../editor/edits.ts";
import { type Handle, handlesOf } from "../../editor/handles.ts";
import type { MissionFile } from "../../game/spec/mission-format.ts";
import { DEGREE } from "../../math/angle.ts";
import type { Viewport } from "./viewport.ts";
import type { Workbench } from "./workbench.ts";

// biome-ignore format: a table
export const KEY_HELP: readonly (readonly [keys: string, does: string])[] = [
  ["P", "Fly it, and P again comes back"], ["Shift+P", "Fly from the pointer"], ["O", "Let the autopilot try"],
  ["V", "Swap the map and the 3D view"], ["Arrows, or drag", "Move the view"], ["+ −, or wheel", "Zoom"],
  ["W A S D, or right drag", "Turn the 3D camera"], ["Enter", "Click at the crosshair. Hold it to drag"],
  ["Shift+drag", "Select many"], ["G, or double click", "Select a whole group"], ["N", "Select the next thing"],
  ["Shift+arrows", "Nudge"], ["Q E", "Turn"], ["Delete", "Remove"], ["Ctrl+C X V D", "Copy, cut, paste, duplicate"],
  ["Ctrl+Z Y", "Undo, redo"], ["1 2 3", "Go to the palette, the view, the forms"], ["Esc", "Stop, or select nothing"],
];

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const CAMERA: Readonly<Record<string, readonly [number, number]>> = {
  KeyA: [-1, 0],
  KeyD: [1, 0],
  KeyW: [0, 1],
  KeyS: [0, -1],
};
/** A held arrow starts slowly, for aiming, and speeds up. */
const PAN = { leastPixels: 130, mostPixels: 700, rampSeconds: 0.7 } as const;
const ORBIT_PER_SECOND = 80 * DEGREE;
const ZOOM_STEP = 1.25;
const TURN_DEGREES = 15;
const NUDGE_METRES = 5;
const DUPLICATE_METRES = 40;
/** For this long after the editor opens, the keys of flight change nothing. */
const SETTLING_MILLISECONDS = 700;
const REGIONS = [
  ".palette button[aria-pressed=true], .palette button",
  ".viewport",
  ".form-tabs [aria-pressed=true]",
];

/** It outlasts the mission, so that things can be copied into another. */
let clip: Clip | null = null;

export class Keys {
  /** How long each has been held. */
  private readonly held = new Map<string, number>();
  private lastPressed = "";
  private readonly settledAt = performance.now() + SETTLING_MILLISECONDS;

  constructor(
    private readonly workbench: Workbench,
    private readonly viewport: Viewport,
  ) {}

  listen(signal: AbortSignal, isShown: () => boolean): void {
    const options = { capture: true, signal };
    window.addEventListener("keydown", (event) => isShown() && this.press(event), options);
    window.addEventListener(
      "keyup",
      ({ code }) => this.held.delete(code) && /Enter|Space/.test(code) && this.viewport.release(),
      options,
    );
    const letGo = (): void => {
      this.held.clear();
      this.viewport.release();
    };
    window.addEventListener("blur", letGo, { signal });
  }

  frame(seconds: number): void {
    const { viewport } = this;
    for (const [code, heldSeconds] of this.held) {
      this.held.set(code, heldSeconds + seconds);
      if (code in CAMERA)
        viewport.orbit(
          ...(CAMERA[code].map((side) => side * ORBIT_PER_SECOND * seconds) as [number, number]),
        );
      if (!(code in ARROWS)) continue;
      const speed =
        PAN.leastPixels +
        (PAN.mostPixels - PAN.leastPixels) * Math.min(1, heldSeconds / PAN.rampSeconds) ** 2;
      viewport.pan(ARROWS[code][0] * speed * seconds, ARROWS[code][1] * speed * seconds);
      viewport.pointAt(null);
    }
  }

  private press(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    const { viewport } = this;
    event.stopPropagation();
    if (target.closest("dialog")) return;
    const isTyping = target.matches("input:not([type=checkbox], [type=range]), textarea");
    if (!event.repeat) this.lastPressed = event.code;
    if (!isTyping && this.isStray(event)) {
      event.preventDefault();
      return;
    }
    const isCommand = event.ctrlKey || event.metaKey;
    const isUndo = isCommand && /^[zy]$/i.test(event.key);
    if (event.key === "Escape" && (isTyping || target.matches("select"))) viewport.root.focus();
    else if (
      (isTyping && !isUndo) ||
      (target.matches("select") && !isUndo && event.code !== "KeyP") ||
      event.altKey
    )
      return;
    else if (isCommand ? !this.pressWithCtrl(event) : !this.pressPlain(event, target)) return;
    event.preventDefault();
  }

  /** A key that would change the mission under a drag, or that was meant for the flight that has just ended. */
  private isStray({ code, repeat, shiftKey }: KeyboardEvent): boolean {
    const isLooking =
      code in CAMERA || (code in ARROWS && !shiftKey) || /Escape|Equal|Minus|Shift/.test(code);
    if (repeat && code !== this.lastPressed) return true;
    if (this.viewport.isPressed) return !isLooking;
    return (
      performance.now() < this.settledAt &&
      (/KeyQ|KeyE|Backspace|Space/.test(code) || (code in ARROWS && shiftKey))
    );
  }

  /** Returns whether the key did anything. It goes by the letter, as Ctrl+C does in any program, and not by the key's place. */
  private pressWithCtrl({ key, shiftKey }: KeyboardEvent): boolean {
    const { editor } = this.workbench;
    const letter = key.toLowerCase();
    const copied = "cxd".includes(letter) ? copy(editor.file, editor.selected) : null;
    const pasted = letter === "d" ? copied : letter === "v" ? clip : null;
    if (letter === "z" && !shiftKey) editor.undo();
    else if (letter === "z" || letter === "y") editor.redo();
    else if (letter === "a") editor.select(handlesOf(editor.file).map(({ path }) => path));
    else if (letter === "s") editor.say("Every change is saved as you make it.");
    else if (pasted) {
      const beside = { x: pasted.middle.x + DUPLICATE_METRES, z: pasted.middle.z + DUPLICATE_METRES };
      editor.edit((file) => paste(file, pasted, (letter === "v" && this.viewport.cursor) || beside));
    } else if (copied) {
      clip = copied;
      if (letter === "x") editor.cut();
      else editor.say("Copied. Ctrl+V pastes it at the pointer.");
    } else return false;
    return true;
  }

  /** Returns whether the key did anything. */
  private pressPlain({ code, key, shiftKey, repeat }: KeyboardEvent, target: HTMLElement): boolean {
    const { viewport, workbench } = this;
    const { editor } = workbench;
    const isInViewport = target === viewport.root || target === document.body;
    const region = REGIONS[Number(code.replace("Digit", "")) - 1];
    if (code in ARROWS && target.closest(".palette, [type=range]"))
      return !target.matches("input") && stepFocus(target, ARROWS[code]);
    if (code in ARROWS && shiftKey)
      this.changeSelected(
        (file, handles) =>
          move(file, handles, NUDGE_METRES * ARROWS[code][0], NUDGE_METRES * ARROWS[code][1]),
        "nudge",
      );
    else if (code in ARROWS || code in CAMERA) this.held.set(code, this.held.get(code) ?? 0);
    else if (/Enter|Space/.test(code)) {
      if (!isInViewport) return false;
      if (!repeat) viewport.pressDown(shiftKey);
      this.held.set(code, 0);
    } else if (code === "KeyQ" || code === "KeyE")
      this.changeSelected(
        (file, handles) => turn(file, handles, code === "KeyQ" ? -TURN_DEGREES : TURN_DEGREES),
        "turn",
      );
    else if (key === "+" || key === "=" || key === "-")
      viewport.zoom(key === "-" ? ZOOM_STEP : 1 / ZOOM_STEP);
    else if (code === "KeyN") this.selectNext(shiftKey ? -1 : 1);
    else if (repeat) return false;
    else if (code === "Delete" || code === "Backspace") this.removeSelected();
    else if (code === "KeyP") workbench.fly(shiftKey ? (viewport.cursor ?? editor.outlook) : undefined);
    else if (code === "KeyO") workbench.startTrial();
    else if (code === "KeyV") viewport.swap();
    else if (code === "KeyG") viewport.selectKin();
    else if (code === "Escape") viewport.cancel() || editor.say("Leave, at the top left, closes the editor.");
    else if (region) document.querySelector<HTMLElement>(region)?.focus();
    else return false;
    return true;
  }

  private changeSelected(
    change: (file: MissionFile, handles: readonly Handle[]) => void,
    mergeKey: string,
  ): void {
    const { editor } = this.workbench;
    const { selected } = editor;
    if (selected.length > 0) editor.edit((file) => change(file, selected), mergeKey);
  }

  removeSelected(): void {
    const { editor } = this.workbench;
    const { selected } = editor;
    editor.edit((file) => {
      remove(file, selected);
      return [];
    });
  }

  private selectNext(by: number): void {
    const { editor } = this.workbench;
    const handles = handlesOf(editor.file);
    const next = handles.at(
      (handles.findIndex(({ key }) => editor.selection.has(key)) + by) % handles.length,
    );
    if (!next) return;
    editor.lookAt(next);
    editor.select([next.path]);
    this.viewport.pointAt(null);
    this.viewport.root.focus();
  }
}

/** Moves the focus over the palette as it is laid out. */
function stepFocus(from: HTMLElement, [across, down]: readonly [number, number]): boolean {
  const buttons = [...document.querySelectorAll<HTMLElement>(".palette button")];
  const { left, top } = from.getBoundingClientRect();
  const onward = down < 0 ? buttons.toReversed() : buttons;
  const below = onward.find((each) => {
    const box = each.getBoundingClientRect();
    return (box.top - top) * down > 1 && box.left <= left + 1 && box.right > left + 1;
  });
  (down === 0 ? buttons[buttons.indexOf(from) + across] : below)?.focus();
  return true;
}
