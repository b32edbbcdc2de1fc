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

/** The left thumb is busy with the stick, so the four that play the game are together under the right. */
const TRIGGERS: readonly Labelled[] = ["boost", "missile", "popUp", "fire"];
/** A thumb that slides onto one of these holds it too. Missile is not one, so that none is fired in passing. */
const SLID_ONTO: readonly Labelled[] = ["boost", "popUp", "fire"];
/** Over the picture, these are hidden until More is pressed, or a hint names them. */
// biome-ignore format: rows, as on the screen
const TRAY: readonly Labelled[] = [
  "map", "nightVision", "sendWingman",
  "hook", "faceThreat", "decoy",
  "nextWeapon", "nextTarget", "higher",
  "strafeLeft", "strafeRight", "lower",
];

export class TouchControls {
  readonly levers = new Levers();
  readonly root = h("div.touch");
  private readonly stick = h("div.stick", h("div.gate", h("div.knob")));
  private readonly buttons = new Map<Labelled, HTMLElement>();
  /** What each finger holds. */
  private readonly fingers = new Map<number, readonly Labelled[]>();
  /** The stick's centre is wherever the thumb came down. */
  private thumb: PointerEvent | null = null;
  private hint = "";

  constructor(private readonly onPress: (action: Action) => void) {
    const { root, stick } = this;
    const group = (selector: string, actions: readonly Labelled[]): HTMLElement =>
      h(selector, ...actions.map((action) => this.button(action)));
    const more = withAttributes(h("div", "More"), { role: "button", "aria-expanded": "false" });
    more.addEventListener("pointerdown", () => {
      more.setAttribute("aria-expanded", String(root.classList.toggle("open")));
    });
    root.append(
      stick,
      h("div.tabs", this.button("pause"), more),
      group("div.tray", TRAY),
      group("div.triggers", TRIGGERS),
    );
    stick.addEventListener("pointerdown", (event) => {
      this.thumb ??= event;
      this.move(event);
    });
    window.addEventListener("pointermove", (event) => this.move(event));
    for (const type of ["pointerup", "pointercancel"] as const)
      window.addEventListener(type, ({ pointerId }) => this.lift(pointerId));
    // Otherwise the tap that pauses would also click the pause menu's button under it.
    root.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  }

  /** Shows the buttons that a hint names, even while the tray is shut. */
  reveal(hint: string): void {
    if (hint === this.hint) return;
    this.hint = hint;
    for (const [action, button] of this.buttons)
      button.classList.toggle("named", hint.includes(`{${action}}`));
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
      if (action === "missile") this.levers.tap("decoy");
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
      const under = document.elementFromPoint(clientX, clientY);
      this.hold(pointerId, [first, ...SLID_ONTO.filter((action) => this.buttons.get(action) === under)]);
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
