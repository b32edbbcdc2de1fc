/** A standard gamepad as a source of Commands and presses. It has no events, so `poll` it once for each frame. */
import type { Action } from "./bindings.ts";
import { Levers } from "./levers.ts";
import {
  DEFAULT_PAD_BINDINGS,
  PAD_BUTTONS,
  type PadButton,
  padMeaningsOf,
  TAP_OR_HOLD,
} from "./pad-layout.ts";
import { deflection, steer } from "./stick.ts";

/** A stick makes a move in a menu at the first, and must come back to the second before it makes another. */
const PUSH = { made: 0.6, released: 0.4 } as const;
const REPEAT = { firstSeconds: 0.4, nextSeconds: 0.11 } as const;
/** A button with two uses counts as held once it has been down this long. */
const HOLD_SECONDS = 0.2;
const STICK_AXES = 4;
/** A trigger's axis rests at -1, but reads 0 until it is first moved, so a pull counts only past the middle. */
const TRIGGER_PULLED = 0.2;

/** In a menu, the left stick is four more buttons. */
const STICK_WAYS: readonly (PadButton & { readonly axis: number; readonly sign: number })[] = [
  { name: "Left", menu: "turnLeft", axis: 0, sign: -1 },
  { name: "Right", menu: "turnRight", axis: 0, sign: 1 },
  { name: "Up", menu: "forward", axis: 1, sign: -1 },
  { name: "Down", menu: "back", axis: 1, sign: 1 },
];

export interface PadListener {
  onPress(action: Action): void;
  onRepeat(action: Action): void;
  /** Offers a button that was pressed in a menu, by its name. One that is taken makes no move. */
  takesButton(name: string): boolean;
  /** It has been pressed or pushed, whether or not that meant anything. */
  onUse(): void;
  onUnplug(): void;
}

function isPressed({ buttons, axes }: Gamepad, index: number): boolean {
  const { triggerAxis } = PAD_BUTTONS[index];
  return buttons[index]?.pressed || (triggerAxis !== undefined && axes[triggerAxis] > TRIGGER_PULLED);
}

function isInUse(pad: Gamepad): boolean {
  const isPushed = pad.axes.slice(0, STICK_AXES).some((axis) => Math.abs(axis) > PUSH.released);
  return isPushed || PAD_BUTTONS.some((_, index) => isPressed(pad, index));
}

export class Pad {
  bindings = DEFAULT_PAD_BINDINGS;
  readonly levers = new Levers();
  /** When each button that is down was pressed. */
  private readonly down = new Map<PadButton, number>();
  /** Buttons with two uses that were pressed in flight, and may yet turn out to be taps. */
  private readonly undecided = new Set<PadButton>();
  /** Of several pads, the one that was used last. */
  private index: number | null = null;
  private isInMenu = false;
  private repeating: { readonly button: PadButton; dueSeconds: number } | null = null;

  constructor(private readonly listener: PadListener) {}

  poll(plugged: readonly (Gamepad | null)[], seconds: number): void {
    const pads = plugged.filter(
      (pad): pad is Gamepad => pad?.connected === true && pad.mapping === "standard",
    );
    const last = pads.find(({ index }) => index === this.index);
    if (this.index !== null && !last) this.unplug();
    const pad = last && isInUse(last) ? last : (pads.find(isInUse) ?? last);
    if (!pad) return;
    this.index = pad.index;
    if (isInUse(pad)) this.listener.onUse();

    const [leftX, leftY, rightX = 0, rightY = 0] = pad.axes;
    this.levers.releaseHeld();
    steer(this.levers, leftX, leftY);
    this.levers.lean("strafeLeft", "strafeRight", deflection(rightX));
    this.levers.lean("higher", "lower", deflection(rightY));
    for (const [index, button] of PAD_BUTTONS.entries()) this.follow(button, isPressed(pad, index), seconds);
    for (const way of STICK_WAYS) {
      const isStronger = Math.abs(pad.axes[way.axis]) >= Math.abs(pad.axes[1 - way.axis]);
      const push = way.sign * pad.axes[way.axis];
      this.follow(way, this.down.has(way) ? push > PUSH.released : isStronger && push > PUSH.made, seconds);
    }
  }

  /** What was pressed for the last screen does nothing on the next. */
  changeScreen(isInMenu: boolean): void {
    this.isInMenu = isInMenu;
    this.repeating = null;
    this.undecided.clear();
    this.levers.forgetTaps();
  }

  private follow(button: PadButton, isDown: boolean, seconds: number): void {
    const { repeating, down, undecided } = this;
    const since = down.get(button);
    if (!isDown) {
      down.delete(button);
      if (undecided.delete(button)) this.press(TAP_OR_HOLD.slice(0, 1));
      return;
    }
    const meanings = padMeaningsOf(this.bindings, button.name);
    const hasTwoUses = TAP_OR_HOLD.every((action) => meanings.includes(action));
    const atOnce = meanings.filter((action) => !hasTwoUses || !TAP_OR_HOLD.includes(action));
    if (since === undefined) {
      down.set(button, seconds);
      this.repeating = { button, dueSeconds: seconds + REPEAT.firstSeconds };
      if (hasTwoUses && !this.isInMenu) undecided.add(button);
      if (!this.isInMenu) this.press(atOnce);
      else if (this.listener.takesButton(button.name)) this.repeating = null;
      else if (button.menu) this.press([button.menu]);
    } else if (
      this.isInMenu &&
      button.menu &&
      repeating?.button === button &&
      seconds >= repeating.dueSeconds
    ) {
      repeating.dueSeconds = seconds + REPEAT.nextSeconds;
      this.listener.onRepeat(button.menu);
    }
    const isHeld = seconds - (since ?? seconds) >= HOLD_SECONDS;
    if (isHeld) undecided.delete(button);
    for (const action of isHeld ? meanings : atOnce) this.levers.hold(action, 1);
  }

  private press(actions: readonly Action[]): void {
    for (const action of actions) {
      this.levers.tap(action);
      this.listener.onPress(action);
    }
  }

  private unplug(): void {
    this.index = null;
    this.down.clear();
    this.undecided.clear();
    this.levers.releaseAll();
    this.listener.onUnplug();
  }
}
