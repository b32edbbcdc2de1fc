/** The focusable controls (button, chooser, scroller), and how each handles a menu move. */
import type { Move } from "../input/moves.ts";
import { cycled } from "../math/cycled.ts";
import { type Child, h, withAttributes } from "./dom.ts";

export const CONTROLS = "button, [tabindex]";
/** A move scrolls text by this share of what is in view. */
const SCROLL_SHARE = 0.5;

/** Each control's move handler. It returns whether it handled the move. */
const moveHandlers = new WeakMap<HTMLElement, (move: Move) => boolean>();

/** Dispatches a "menu" event on the document, which plays the menu sounds. */
export function emitMenuEvent(detail: "move" | "change" | "confirm" | "back"): void {
  document.dispatchEvent(new CustomEvent("menu", { detail }));
}

/** Sends a "padbutton" event to the focused control, as a key sends "keydown". Returns whether the control took it. */
export function offerPadButton(name: string): boolean {
  const event = new CustomEvent("padbutton", { detail: name, cancelable: true });
  document.activeElement?.dispatchEvent(event);
  return event.defaultPrevented;
}

export function handleMove(control: HTMLElement, move: Move): boolean {
  return moveHandlers.get(control)?.(move) ?? false;
}

/** Gives a control its own way with moves. `handler` returns whether it handled one. */
export function takeMoves(control: HTMLElement, handler: (move: Move) => boolean): void {
  moveHandlers.set(control, handler);
}

/** A scroller whose text all fits takes no focus. */
export function isFocusable(control: HTMLElement): boolean {
  if (control.classList.contains("scroller")) return control.scrollHeight > control.clientHeight;
  return !control.closest("[hidden]");
}

export function button(label: Child, onPress: () => void, ...more: Child[]): HTMLElement {
  const made = h("button.control", h("span.label", label), ...more);
  made.addEventListener("click", () => {
    emitMenuEvent("confirm");
    onPress();
  });
  moveHandlers.set(made, (move) => {
    if (move === "confirm") made.click();
    return move === "confirm";
  });
  return made;
}

export interface Choice<Value> {
  readonly values: readonly Value[];
  get(): Value;
  set(value: Value): void;
  /** The default is `String`. */
  nameOf?(value: Value): string;
  /** By default it wraps round. */
  readonly stopsAtEnds?: boolean;
  /** By default the page handles Confirm. */
  readonly turnsOnConfirm?: boolean;
}

export interface Chooser {
  readonly root: HTMLElement;
  turn(by: number): void;
  /** Shows a value that was changed from elsewhere. */
  refresh(): void;
}

/** One of several values. Left and right turn it, and so does a click on its arrows or on the value. */
export function chooser<Value>(label: string, choice: Choice<Value>): Chooser {
  const { nameOf = String } = choice;
  const previous = h("span.arrow.previous");
  const shown = h("span.value");
  const root = withAttributes(
    h("div.control.chooser", h("span.label", label), previous, shown, h("span.arrow")),
    {
      tabindex: "0",
      role: "spinbutton",
      "aria-label": label,
    },
  );
  const refresh = (): void => {
    const { values } = choice;
    const value = choice.get();
    shown.textContent = nameOf(value);
    withAttributes(root, {
      "aria-valuemin": "0",
      "aria-valuemax": String(values.length - 1),
      "aria-valuenow": String(values.indexOf(value)),
      "aria-valuetext": nameOf(value),
    });
  };
  const turn = (by: number): void => {
    const { values } = choice;
    if (choice.stopsAtEnds && !(values.indexOf(choice.get()) + by in values)) return;
    choice.set(cycled(values, choice.get(), by));
    refresh();
    emitMenuEvent("change");
  };
  root.addEventListener("click", ({ clientX }) => {
    // The arrows are too small for a finger, so a tap on the first third of the value counts as the Previous arrow.
    const { left, width } = shown.getBoundingClientRect();
    turn(clientX > previous.getBoundingClientRect().left - width / 3 && clientX < left + width / 3 ? -1 : 1);
  });
  moveHandlers.set(root, (move) => {
    const by =
      Number(move === "right" || (move === "confirm" && choice.turnsOnConfirm === true)) -
      Number(move === "left");
    if (by !== 0) turn(by);
    return by !== 0;
  });
  refresh();
  return { root, turn, refresh };
}

/** Text of any length. Up and down scroll it to its end before they move on. */
export function scroller(label: string, ...children: Child[]): HTMLElement {
  const root = withAttributes(h("div.scroller.fine", ...children), {
    tabindex: "0",
    role: "region",
    "aria-label": label,
  });
  moveHandlers.set(root, (move) => {
    const before = root.scrollTop;
    root.scrollTop += (Number(move === "down") - Number(move === "up")) * root.clientHeight * SCROLL_SHARE;
    return root.scrollTop !== before;
  });
  return root;
}
