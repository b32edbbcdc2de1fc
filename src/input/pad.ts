/** A standard gamepad as a source of Commands and presses. It has no events, so `poll` it once for each frame. */
import type { Action } from "./bindings.ts";
import { Levers } from "./levers.ts";
import { PAD_BUTTONS, type PadButton } from "./pad-layout.ts";
import { deflection, steer } from "./stick.ts";

/** A stick makes a move in a menu at the first, and must come back to the second before it makes another. */
const PUSH = { made: 0.6, released: 0.4 } as const;
const REPEAT = { firstSeconds: 0.4, nextSeconds: 0.11 } as const;
/** A button with two uses counts as held once it has been down this long. */
const HOLD_SECONDS = 0.2;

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
  /** It has been pressed or pushed, whether or not that meant anything. */
  onUse(): void;
  onUnplug(): void;
}

function isInUse({ buttons, axes }: Gamepad): boolean {
  return buttons.some(({ pressed }) => pressed) || axes.some((axis) => Math.abs(axis) > PUSH.released);
}

export class Pad {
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
    for (const [index, button] of PAD_BUTTONS.entries())
      this.follow(button, pad.buttons[index]?.pressed ?? false, seconds);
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
      if (undecided.delete(button)) this.press(button);
      return;
    }
    if (since === undefined) {
      down.set(button, seconds);
      this.repeating = { button, dueSeconds: seconds + REPEAT.firstSeconds };
      if (button.held && !this.isInMenu) undecided.add(button);
      else this.press(button);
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
    const lever = isHeld && button.held ? button.held : button.flight;
    if (lever) this.levers.hold(lever, 1);
  }

  private press({ flight, also, menu }: PadButton): void {
    for (const action of this.isInMenu ? [menu] : [flight, also]) {
      if (!action) continue;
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
