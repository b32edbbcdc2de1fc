/** The things on a page that take the focus, and what each does with a move. */
import type { Move } from "../input/moves.ts";
import { cycled } from "../math/cycled.ts";
import { type Child, h, withAttributes } from "./dom.ts";

export const CONTROLS = "button, [tabindex]";
/** A move scrolls text by this share of what is in view. */
const SCROLL_SHARE = 0.5;

/** Each returns whether it had a use for the move. */
const operators = new WeakMap<HTMLElement, (move: Move) => boolean>();

/** Says what has happened in the menus to whatever listens on the document, such as the sound. */
export function announce(detail: "move" | "change" | "confirm" | "back"): void {
  document.dispatchEvent(new CustomEvent("menu", { detail }));
}

export function operate(control: HTMLElement, move: Move): boolean {
  return operators.get(control)?.(move) ?? false;
}

/** Text that all fits has nothing to operate. */
export function isOperable(control: HTMLElement): boolean {
  if (control.classList.contains("scroller")) return control.scrollHeight > control.clientHeight;
  return !control.hidden;
}

export function button(label: Child, onPress: () => void, ...more: Child[]): HTMLElement {
  const made = h("button.control", h("span.label", label), ...more);
  made.addEventListener("click", () => {
    announce("confirm");
    onPress();
  });
  operators.set(made, (move) => {
    if (move === "confirm") made.click();
    return move === "confirm";
  });
  return made;
}

export interface Choice<Value> {
  readonly values: readonly Value[];
  get(): Value;
  set(value: Value): void;
  /** Left out, a value is its own name. */
  nameOf?(value: Value): string;
  /** If not, the first value follows the last. */
  readonly stopsAtEnds?: boolean;
  /** If not, confirming is left to the page. */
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
    announce("change");
  };
  root.addEventListener("click", ({ clientX }) => {
    // The arrows are too small for a finger, so the near third of the value counts as the first of them.
    const { left, width } = shown.getBoundingClientRect();
    turn(clientX > previous.getBoundingClientRect().left - width / 3 && clientX < left + width / 3 ? -1 : 1);
  });
  operators.set(root, (move) => {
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
  operators.set(root, (move) => {
    const before = root.scrollTop;
    root.scrollTop += (Number(move === "down") - Number(move === "up")) * root.clientHeight * SCROLL_SHARE;
    return root.scrollTop !== before;
  });
  return root;
}
