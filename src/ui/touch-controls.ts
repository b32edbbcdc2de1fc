/** A stick and buttons over the flight, for any number of fingers. touch.css places them. */
import type { Action } from "../input/bindings.ts";
import { Levers } from "../input/levers.ts";
import { TOUCH_LABELS } from "../input/prompts.ts";
import { steer } from "../input/stick.ts";
import { clamp } from "../math/scalar.ts";
import { h, withAttributes } from "./dom.ts";

type Labelled = keyof typeof TOUCH_LABELS;

/** In CSS pixels, which follow the size of a thumb and not that of the screen. */
const STICK_REACH_PIXELS = 44;

/** The left thumb is busy with the stick, so all that is held or wanted in a hurry is on the right. */
const GROUPS: Readonly<Record<string, readonly Labelled[]>> = {
  aloof: ["pause"],
  "left.bank": ["map", "nightVision", "sendWingman", "hook", "faceThreat", "decoy"],
  "right.bank": ["higher", "nextTarget", "lower", "nextWeapon", "strafeLeft", "strafeRight"],
  triggers: ["popUp", "fire"],
};

export class TouchControls {
  readonly levers = new Levers();
  readonly root = h("div.touch");
  private readonly stick = h("div.stick", h("div.gate", h("div.knob")));
  private readonly buttons = new Map<Labelled, HTMLElement>();
  /** What each finger holds. */
  private readonly fingers = new Map<number, readonly Labelled[]>();
  /** The stick's centre is wherever the thumb came down. */
  private thumb: PointerEvent | null = null;

  constructor(private readonly onPress: (action: Action) => void) {
    const { root, stick } = this;
    root.append(stick);
    for (const [group, actions] of Object.entries(GROUPS))
      root.append(h(`div.${group}`, ...actions.map((action) => this.button(action))));
    stick.addEventListener("pointerdown", (event) => {
      this.thumb ??= event;
      this.move(event);
    });
    window.addEventListener("pointermove", (event) => this.move(event));
    for (const type of ["pointerup", "pointercancel"] as const)
      window.addEventListener(type, ({ pointerId }) => this.lift(pointerId));
    // Or the tap that pauses would go on to click whatever the pause puts under it.
    root.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  }

  releaseAll(): void {
    for (const id of this.fingers.keys()) this.lift(id);
    if (this.thumb) this.lift(this.thumb.pointerId);
    this.levers.releaseAll();
  }

  private button(action: Labelled): HTMLElement {
    const made = withAttributes(h("div", TOUCH_LABELS[action]), { role: "button", "data-action": action });
    made.addEventListener("pointerdown", ({ pointerId }) => {
      this.hold(pointerId, [action]);
      this.levers.tap(action);
      this.onPress(action);
    });
    this.buttons.set(action, made);
    return made;
  }

  private move({ pointerId, clientX, clientY }: PointerEvent): void {
    const { thumb } = this;
    const first = this.fingers.get(pointerId)?.[0];
    if (thumb?.pointerId === pointerId) {
      const share = (pixels: number): number => clamp(pixels / STICK_REACH_PIXELS, -1, 1);
      this.push(share(clientX - thumb.clientX), share(clientY - thumb.clientY));
    } else if (first) {
      // One thumb can pop up or strafe and also shoot, by sliding onto Fire.
      const isOnFire = document.elementFromPoint(clientX, clientY) === this.buttons.get("fire");
      this.hold(pointerId, isOnFire ? [first, "fire"] : [first]);
    }
  }

  private lift(id: number): void {
    if (this.fingers.delete(id)) this.follow();
    if (this.thumb?.pointerId !== id) return;
    this.thumb = null;
    this.push(0, 0);
  }

  private hold(id: number, actions: readonly Labelled[]): void {
    this.fingers.set(id, actions);
    this.follow();
  }

  private follow(): void {
    const held = [...this.fingers.values()].flat();
    for (const [action, button] of this.buttons)
      this.levers.hold(action, Number(button.classList.toggle("held", held.includes(action))));
  }

  private push(x: number, y: number): void {
    const { stick } = this;
    steer(this.levers, x, y);
    stick.classList.toggle("held", this.thumb !== null);
    stick.style.setProperty("--x", String(x));
    stick.style.setProperty("--y", String(y));
  }
}
